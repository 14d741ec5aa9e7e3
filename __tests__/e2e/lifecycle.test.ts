import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { findingsOf } from '../support/assertions.js';
import { KEYS, LOOK_ALIKES } from '../support/credentials.js';
import { hoursAgo, packet, stalePacket } from '../support/packets.js';
import { folder, repository, type Scratch } from '../support/scratch.js';
import { BAD_TASK } from '../support/tasks.js';

/** Pastes every command that the output printed. */
async function paste(dir: Scratch, output: string) {
  const commands = output.match(/(?<=^ +)(?:node|git add|git mv) .*/gm) ?? [];
  expect(commands).not.toEqual([]);
  for (const command of commands) expect(await dir.shell(command)).toMatchObject({ code: 0 });
}

async function expectCommit(dir: Scratch) {
  const { code, output } = await dir.tryCommit();
  expect([code, output]).toEqual([0, expect.not.stringMatching(/OPERATIONAL|CRITICAL/)]);
}

test("a packet's whole life, through a real hook", async () => {
  const main = repository({ 'notes.txt': 'start' }).withHook();
  const fields = [
    '--objective=Port the CSV writer',
    '--completed=none',
    '--unresolved=none',
    '--assumption=none',
    '--risk=none',
  ];
  await main.bundle('new', 'HANDOFF.md', ...fields, '--next-action=Add quoting to csv.ts');
  await expectCommit(main.stage());

  const other = folder();
  main.git('worktree', 'add', '--quiet', '-b', 'work', other.root);
  const resumed = await other.bundle('resume', 'HANDOFF.md');
  expect(resumed.stdout).toContain('Add quoting to csv.ts');
  await paste(other, resumed.stdout);
  await expectCommit(other);

  other.stage({ 'HANDOFF.md': other.read('HANDOFF.md').replace('Add quoting', 'Add escaping') });
  const blocked = await other.tryCommit();
  expect(blocked.output).toMatch(/token-not-rotated[^]*Classification: OPERATIONAL/);
  await paste(other, blocked.output);
  await expectCommit(other);

  await other.bundle('stamp', 'HANDOFF.md', `--now=${hoursAgo(300)}`);
  other.commit();
  other.git('mv', 'HANDOFF.md', 'done.handoff.md');
  await expectCommit(other);

  other.commit({ 'notes.txt': 'theirs' });
  main.commit({ 'notes.txt': 'ours' });
  expect((await main.run('git', ['merge', 'work'])).output).toContain('CONFLICT');
  await expectCommit(main.stage({ 'notes.txt': 'both' }));
});

test.each([
  ['a stale packet', { 'sub/a.handoff.json': stalePacket() }],
  ['an invented time', { 'handoff.json': packet({ updated_at: hoursAgo(-9) }) }],
  ['an ambiguous time', { 'handoff.json': packet({ updated_at: '03/04/2026' }) }],
  ['no time and no token', { 'handoff.json': packet({ updated_at: undefined, resume_token: null }) }],
  ['a JWT for a token', { 'handoff.json': packet({ resume_token: LOOK_ALIKES.JWT }) }],
  ['a key for a token', { 'handoff.json': packet({ resume_token: KEYS.GitHub }) }],
  ['a shared token', { 'a.handoff.json': packet(), 'b.handoff.json': packet() }],
  ['an awkward name', { "-it's $HOME & more.handoff.json": stalePacket() }],
  ['a fixable task under the wrong name', { 'sub/a.xml': BAD_TASK }],
  ['a fixable task', { 'my tasks/a.tsk.xml': BAD_TASK }],
])('the commands printed for %s end in CLEAN, from a subdirectory too', async (_, files) => {
  const sub = repository({ 'sub/.keep': '' }).withHook().stage(files).sub('sub');
  const blocked = await sub.tryCommit();
  expect(blocked.code).toBe(1);
  await paste(sub, blocked.output);
  await expectCommit(sub);
});

test('a printed git add stages that file alone, though its path reads as a glob', async () => {
  const repo = repository({}).stage({ 'app/[id]/handoff.json': stalePacket() }).write({ 'app/i/handoff.json': '{}' });
  await paste(repo, (await repo.bundle('check')).stdout);
  expect(repo.git('status', '--porcelain', '-uall')).toBe('A  app/[id]/handoff.json\n?? app/i/handoff.json');
});

test('by the commit clock, a move keeps a packet green, and a shallow clone says why it cannot tell', async () => {
  const repo = repository({ '.handoff-gate.json': { handoff: { clock: 'commit' } } });
  repo.commit({ 'handoff.json': stalePacket() }, `--date=${hoursAgo(99)}`);
  repo.commit({ 'handoff.json': null, 'search.handoff.json': repo.read('handoff.json') });
  const shallow = folder();
  shallow.git('clone', '--quiet', '--depth=1', pathToFileURL(repo.root).href, '.');
  expect(findingsOf(await repo.report('check', '--all'))).toMatchObject([
    { rule: 'handoff/stale', severity: 'warning' },
  ]);
  expect(findingsOf(await shallow.report('check', '--all'))).toMatchObject([
    { message: expect.stringContaining('git fetch --unshallow') },
  ]);
});
