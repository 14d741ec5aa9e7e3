// --output replaces a report, and nothing that the gate knows.
import { expect, test } from '@jest/globals';
import { guardOutput } from '../../src/workspace/output-guard.js';
import { testOnUnix } from '../support/assertions.js';
import '../support/in-process.js';
import { packet } from '../support/packets.js';
import { folder, repository } from '../support/scratch.js';
import { GOOD_TASK } from '../support/tasks.js';

const NOTES = '# Where we are\n\n## Next steps\n\n- Copy the index to staging\n';
const KNOWN = {
  'HANDOFF.md': '',
  'SESSION_NOTES.md': 'One line.\n',
  'docs/handoffs/2026-01-05.md': NOTES,
  'NEXT.md': NOTES,
  'handoff.json': '{',
  'state.json': packet(),
  'legacy/state.json': packet(),
  'a.tsk.xml': '<',
  'backup.xml': GOOD_TASK,
  'fixtures/backup.xml': GOOD_TASK,
  'web/AGENTS.md': 'Rules.\n',
  'CLAUDE.md': '@docs/imported.md\n',
  'docs/imported.md': 'Rules.\n',
  '.claude/settings.json': { hooks: {} },
  '.mcp.json': { mcpServers: {} },
  '.cursor/rules/ignored.mdc': 'Rules.\n',
  '.claude/skills/chart/SKILL.md': 'Draw it.\n',
  '.claude/skills/chart/cities.csv': 'Oslo\n',
  'STYLE.md': 'Rules.\n',
  'used.txt': 'a-token\n',
  [`.handoff/consumed/${'0'.repeat(64)}.json`]: '{}',
  '.handoff-gate.json': {
    ignore: ['legacy/**'],
    handoff: { consumed: 'used.txt', freeform: { include: ['NEXT.md'] } },
    context: { include: ['STYLE.md'] },
  },
};
const OTHERS = { 'out.txt': 'Earlier.\n', 'out.json': { a: 1 }, 'report.md': '# Report\n', 'handoff-report.md': '' };
const repo = repository({ '.gitignore': 'ignored.mdc\n' }).write({ ...KNOWN, ...OTHERS });

test.each(Object.keys(KNOWN))('it spares %s', async (path) => {
  await expect(guardOutput('--output', repo.path(path))).rejects.toThrow('would overwrite');
});

test.each([...Object.keys(OTHERS), 'new/CLAUDE.md'])('it may write %s', async (path) => {
  await expect(guardOutput('--output', repo.path(path))).resolves.toBeUndefined();
});

test('it spares a file in no repository', async () => {
  const dir = folder(KNOWN).write({ '.handoff-gate.json': null });
  for (const path of ['SESSION_NOTES.md', 'state.json', 'backup.xml', '.cursor/rules/ignored.mdc'])
    await expect(guardOutput('--output', dir.path(path))).rejects.toThrow('would overwrite');
});

testOnUnix('it spares the file behind a link, whichever name it is given', async () => {
  const linked = repository({ 'docs/guide.md': 'Rules.\n', 'state.json': packet() });
  linked.link('CLAUDE.md', 'docs/guide.md').link('out.txt', 'state.json').commit();
  for (const path of ['docs/guide.md', 'CLAUDE.md', 'out.txt'])
    await expect(guardOutput('--output', linked.path(path))).rejects.toThrow('would overwrite');
});

test('a glob after --output costs no export, and a file that the run is given is spared', async () => {
  const dir = folder({ 'a.tsk.xml': GOOD_TASK, 'b.tsk.xml': GOOD_TASK, 'own.json': '{}' });
  expect(await dir.gate('show', '--output', 'a.tsk.xml', 'b.tsk.xml')).toMatchObject({
    code: 2,
    stderr: 'handoff-gate: --output would overwrite a.tsk.xml, which is a Tasker export; choose another file\n',
  });
  expect((await dir.gate('check', '.', '--config=own.json', '--output=./own.json')).code).toBe(2);
  expect([dir.read('a.tsk.xml'), dir.read('own.json')]).toEqual([GOOD_TASK, '{}']);
});

test.each([
  ['check --all', 'text markdown json sarif gitlab'],
  ['check --verbose', 'text gitlab'],
  ['context', 'text markdown'],
  ['status', 'text markdown json'],
  ['brief', 'text markdown json'],
  ['resume', 'text'],
  ['scenario --repo=a/b --prs=1', 'text'],
])("what %s wrote is replaced, even under a handoff's name", async (command, formats) => {
  const made = repository({ 'handoff.json': packet(), 'CLAUDE.md': '@gone.md\n' });
  for (const format of formats.split(' ')) {
    const { code } = await made.gate(...command.split(' '), `--format=${format}`, '--output=handoff-report.md');
    expect([code, made.read('handoff-report.md').length > 0]).toEqual([0, true]);
    await expect(guardOutput('--output', made.path('handoff-report.md'))).resolves.toBeUndefined();
    made.write({ 'handoff-report.md': null });
  }
});
