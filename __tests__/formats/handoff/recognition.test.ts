import { expect, test } from '@jest/globals';
import { FIELDS } from '../../../src/formats/handoff/read/fields.js';
import { pathsOf, rulesOf } from '../../support/assertions.js';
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
  const report = await repository()
    .stage({ ...packets, ...others })
    .report('check');
  expect(pathsOf(report.files.filter(({ kind }) => kind === 'handoff'))).toEqual(Object.keys(packets));
  expect(report.skipped).toEqual([]);
});

test('a packet that is broken beyond recognition is still one', async () => {
  const repo = repository({ 'handoffs/a.json': packet(), 'handoffs/b.md': markdown, 'handoffs/c.json': FOREIGN });
  const report = await repo
    .stage({ 'handoffs/a.json': '{', 'handoffs/b.md': '', 'handoffs/c.json': '{' })
    .report('check');
  expect(rulesOf(report)).toEqual(['file/unreadable', 'file/empty']);
});

test('a stand-in for content that is kept elsewhere is skipped', async () => {
  const files = {
    'a.tsk.xml': '\0GITCRYPT\0abc',
    'handoff.json': 'version https://git-lfs.github.com/spec/v1\nsize 3\n',
  };
  expect(pathsOf((await repository().stage(files).report('check')).skipped)).toEqual(Object.keys(files));
});

test("new --from keeps the source's text and time, and lists what is left", async () => {
  const dir = folder({ 'old.json': FOREIGN });
  const { stdout } = await dir.gate('new', '--from=old.json', '--risk=none');
  expect(JSON.parse(dir.read('handoff.json'))).toEqual({
    objective: 'Port the CSV writer',
    completed: ['Mapped fields'],
    unresolved: ['none'],
    assumptions: ['TODO'],
    next_action: 'TODO',
    risks: ['none'],
    updated_at: FOREIGN.ts,
    resume_token: expect.stringMatching(/^handoff-\d{8}-\w{12}$/),
  });
  expect(stdout).toContain('Replace TODO in: assumptions, next_action.');
  expect(stdout).toContain('Not carried over: "agent".');
});

test('new --from reads Markdown, and invents no time', async () => {
  const dir = folder({
    'HANDOFF.md': '# Notes\n\n## Goal\n\nPort the writer\n\n## Next steps\n\n1. Add quoting\n2. Add tests\n',
  });
  expect((await dir.gate('new', 'a.json', '--from=HANDOFF.md')).stdout).not.toContain('Not carried over');
  expect(JSON.parse(dir.read('a.json'))).toMatchObject({
    objective: 'Port the writer',
    next_action: ['Add quoting', 'Add tests'],
    updated_at: 'TODO',
  });
});

test('new --from reads everyday headings, and does not call unfinished work done', async () => {
  const notes =
    "**Date:** March 9, 2026 (day 4)\n\n## What's done\n\n- Parser\n\n## Open questions / blockers\n\n- Quoting\n\n## Risks & gotchas\n\n- Size\n";
  const dir = folder({
    'notes.md': notes,
    'old.json': { completed: [{ task: 'Parser', done: false }], unresolved: [{ issue: 12 }] },
  });
  await Promise.all([dir.gate('new', 'a.json', '--from=notes.md'), dir.gate('new', 'b.json', '--from=old.json')]);
  expect(JSON.parse(dir.read('a.json'))).toMatchObject({
    completed: ['Parser'],
    unresolved: ['Quoting'],
    risks: ['Size'],
    updated_at: 'March 9, 2026',
  });
  expect(JSON.parse(dir.read('b.json'))).toMatchObject({ completed: ['TODO'], unresolved: ['issue: 12'] });
});
