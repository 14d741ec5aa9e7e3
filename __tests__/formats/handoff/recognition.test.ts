import { expect, test } from '@jest/globals';
import { FIELDS } from '../../../src/formats/handoff/packet/fields.js';
import { findingsOf, pathsOf, rulesOf } from '../../support/assertions.js';
import { KEYS } from '../../support/credentials.js';
import { check } from '../../support/in-process.js';
import { FORMS, packet } from '../../support/packets.js';
import { folder, repository } from '../../support/scratch.js';

const markdown = FORMS['headings.md']?.(packet()) ?? '';
const { objective, completed, risks, next_action } = packet();
const FOREIGN = {
  goal: 'Port the CSV writer',
  done: [{ id: 1, name: 'Mapped fields', status: 'done' }],
  blockers: [],
  agent: 'a',
  ts: '2026-01-05T08:00:00+01:00',
};

test('packets are known by name and by content, and nothing else is', async () => {
  const packets = {
    'a.handoff.yaml': 'owner: me\n',
    'broken.json': JSON.stringify(packet()).slice(0, -1),
    'empty/HANDOFF.JSON': '{}',
    'few/handoff.json': { objective },
    'handoffs/notes.md': markdown,
    'handoffs/token.json': { objective, risks, resume_token: 'some-token-1', other: 1 },
    'helm-work.yaml':
      FORMS['block.yaml']?.(packet({ risks: ['{{ .Values.tag }} is unset'], resume_token: 'helm-token' })) ?? '',
    'state.yml': FORMS['block.yaml']?.(packet({ resume_token: 'other-token' })) ?? '',
  };
  const others = {
    '.claude/commands/handoff.md': markdown,
    'docs/handoff.md': `# Handoffs\n\n\`\`\`md\n${markdown}\`\`\`\n`,
    'four.json': { objective, completed, risks, next_action },
    'handoff.example.json': packet({ risks: [] }),
    'handoff.config.json': '{ broken',
    'handoff.schema.json': { type: 'object', properties: packet() },
    'handoffs/state.json': { updatedAt: '2024-01-01T00:00:00Z' },
    'messages/fr.json': {
      objective: 'Objectif',
      completed: 'Terminé',
      unresolved: 'En attente',
      risks: 'Risques',
      updatedAt: 'Mis à jour le {date}',
      resumeToken: 'Jeton',
    },
    'lang/fr.json': {
      objective: 'Objectif de la session en cours',
      completed: 'Terminé',
      unresolved: 'Questions encore non résolues',
      nextAction: 'Prochaine action à effectuer',
      updatedAt: 'Mis à jour le {date}',
      resumeToken: 'Jeton de reprise',
    },
    'docs/handoff-table.md': `| Field | Holds |\n|-|-|\n${FIELDS.slice(0, 6)
      .map((field) => `| ${field} | Text |\n`)
      .join('')}| updated_at | ISO-8601 |\n| resume_token | Identifier |\n`,
    'chart/handoff.yaml': '{{- with .Values.handoff }}\nkind: Job\n{{- end }}\n',
    'jinja/handoff.yml': FIELDS.map((field) => `${field}: "{{ ${field} }}"\n`).join(''),
    'docs/handoff-fields.md': FIELDS.map(
      (field) => `## ${field}\n\nSays what a reader needs, such as \`some-example\`.\n\n`,
    ).join(''),
    'list/handoff.json': '["a"]',
    'locales/handoff.json': { completed: 'Done' },
    'docs/handoff/README.md': markdown,
    'nested.json': { packet: packet() },
    'plan.md': markdown,
    'templates/handoff.json': packet({ risks: [] }),
  };
  const report = await check(repository().stage({ ...packets, ...others }));
  expect(pathsOf(report.files.filter(({ kind }) => kind === 'handoff'))).toEqual(Object.keys(packets));
  expect(report.skipped).toEqual([]);
});

test('a packet that is broken beyond recognition is still one', async () => {
  const repo = repository({ 'handoffs/a.json': packet(), 'handoffs/b.md': markdown, 'handoffs/c.json': FOREIGN });
  const report = await check(repo.stage({ 'handoffs/a.json': '{', 'handoffs/b.md': '', 'handoffs/c.json': '{' }));
  expect(rulesOf(report)).toEqual(['file/unreadable', 'file/empty']);
});

test('a stand-in for content that is kept elsewhere is skipped', async () => {
  const files = {
    'a.tsk.xml': '\0GITCRYPT\0abc',
    'handoff.json': 'version https://git-lfs.github.com/spec/v1\nsize 3\n',
  };
  expect(pathsOf((await check(repository().stage(files))).skipped)).toEqual(Object.keys(files));
});

test('a packet that is overwritten is one finding, and its step restores it', async () => {
  const repo = repository({ 'HANDOFF.md': markdown }).stage({ 'HANDOFF.md': '# Installed\n\nThe toolkit is ready.\n' });
  const report = await repo.report('check');
  expect(rulesOf(report)).toEqual(['handoff/missing-field']);
  await repo.shell(report.files[0]?.findings[0]?.command ?? 'false');
  expect([repo.read('HANDOFF.md'), repo.git('status', '--porcelain')]).toEqual([markdown, '']);
});

test('a slip in the front matter, or a conflict, does not hide a Markdown packet', async () => {
  const slipped = `---\ntitle: Handoff: search\n---\n${markdown}\nDeploy with ${KEYS.GitHub}\n`;
  const conflicted = `${markdown}${'<'.repeat(7)} ours\na\n${'='.repeat(7)}\nb\n${'>'.repeat(7)} theirs\n`;
  const report = await check(repository().stage({ 'a/HANDOFF.md': slipped, 'b/HANDOFF.md': conflicted }));
  expect(rulesOf(report)).toEqual(['safety/secret', 'handoff/front-matter', 'file/unreadable']);
});

test('a Markdown packet may show a conflict in a code fence', async () => {
  const shown = ['```', `${'<'.repeat(7)} ours`, 'a', '='.repeat(7), 'b', `${'>'.repeat(7)} theirs`, '```'].join('\n');
  const report = await check(folder({ 'HANDOFF.md': `${markdown}\n## Notes\n\n${shown}\n` }), 'HANDOFF.md');
  expect(report.files).toMatchObject([{ kind: 'handoff', findings: [] }]);
});

test('a named Markdown file is a packet if it has a token or four fields', async () => {
  const some = FORMS['headings.md']?.({ objective, completed, risks, next_action }) ?? '';
  const dir = folder({ 'four.md': some, 'token.md': '**Resume token:** some-token-1\n', 'AGENTS.md': some });
  const { files } = await check(dir, 'AGENTS.md', 'four.md', 'token.md');
  expect(files.map(({ kind }) => kind)).toEqual(['context', 'handoff', 'handoff']);
});

test("a staged packet may not have a committed packet's token, but may have an ignored one's", async () => {
  const repo = repository({
    'Hand-Offs/old.md': markdown,
    'fixtures/a.handoff.json': packet({ resume_token: 'fixture-token' }),
  });
  repo.stage({ 'a.handoff.json': packet(), 'b.handoff.json': packet({ resume_token: 'fixture-token' }) });
  expect(findingsOf(await check(repo))).toMatchObject([{ message: 'resume_token is the same as in Hand-Offs/old.md' }]);
});

test.each([
  ['', 'file/empty'],
  ['objective: [Port the', 'file/unreadable'],
])('a handoff.yaml that was cut off at %j is CRITICAL', async (text, rule) => {
  expect(rulesOf(await check(repository().stage({ 'handoff.yaml': text })))).toEqual([rule]);
});
