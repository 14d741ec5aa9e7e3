// What a hook prints, and what only the whole report has.
import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { packet, stalePacket } from '../support/packets.js';
import { BUNDLE, folder, repository, type Scratch } from '../support/scratch.js';

test('six placeholders are one entry with one recovery step, and JSON keeps each finding with its own', async () => {
  const repo = repository({});
  await repo.gate('new');
  const { stdout } = await repo.stage().gate();
  expect(stdout.match(/handoff\/placeholder|^ {2}\d\. |✓|✗ \w+/gm)).toEqual([
    '✗ Replay',
    'handoff/placeholder',
    '  1. ',
  ]);
  expect(stdout.match(/\w+(?= holds the placeholder)/g)).toHaveLength(6);
  expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(16);

  const { recovery, files } = await repo.report('check');
  expect(recovery).toEqual([expect.stringMatching(/^Fill in each reported field.*\ngit add handoff\.json$/)]);
  expect(new Set(files[0]?.findings.map((each) => each.recovery)).size).toBe(6);
});

test.each([['--verbose'], ['handoff.json'], ['handoff.json', '--format=markdown']])(
  'check %s has the whole report',
  async (...args) => {
    const { stdout } = await repository()
      .stage({ 'handoff.json': packet() })
      .gate('check', ...args);
    expect(stdout).toMatch(
      /Check summary[^]*8 required fields[^]*48 h limit[^]*continuity marker[^]*Next immediate action[^]*None required[^]*Escalation[^]*Context files/,
    );
  },
);

test.each(['check', 'check --verbose', 'check --format=markdown', 'context', 'context --format=markdown'])(
  '%s explains OPERATIONAL where it first appears',
  async (command) => {
    const repo = repository({ '.handoff-gate.json': { rules: { 'context/dead-import': 'error' } } });
    const { stdout } = await repo
      .stage({ 'handoff.json': stalePacket(), 'CLAUDE.md': '@gone.md' })
      .gate(...command.split(' '));
    expect(/OPERATIONAL.*\n*.*/.exec(stdout)?.[0]).toContain('must be fixed');
  },
);

/** By V8's coverage: whether the code that sets up the text renderer's colours ran. */
async function loadsRenderer(repo: Scratch) {
  const coverage = folder();
  await repo.run(process.execPath, [BUNDLE], { NODE_V8_COVERAGE: coverage.root });
  const scripts = readdirSync(coverage.root)
    .flatMap((name) => (JSON.parse(coverage.read(name)) as Profiler.TakePreciseCoverageReturnType).result)
    .filter(({ url }) => url.startsWith('file:'));
  return scripts.some(({ url, functions }) => {
    const at = readFileSync(fileURLToPath(url), 'utf8').search(/OPERATIONAL: ?33/);
    const around = functions
      .flatMap(({ ranges }) => ranges)
      .filter(({ startOffset, endOffset }) => startOffset <= at && at < endOffset);
    return around.length > 0 && around.every(({ count }) => count > 0);
  });
}

test('a commit with nothing to check loads no renderer', async () => {
  const repo = repository({ 'AGENTS.md': '# Rules\n' });
  expect(await loadsRenderer(repo.stage({ 'src/a.ts': '' }))).toBe(false);
  expect(await loadsRenderer(repo.stage({ 'handoff.json': packet() }))).toBe(true);
});

test('a file that was only touched has no note about its working copy, and the index is left alone', async () => {
  const repo = repository({
    '.handoff-gate.json': { handoff: { clock: 'commit' } },
    'old.handoff.json': stalePacket(),
  });
  repo.stage({ 'handoff.json': packet({ risks: [], resume_token: 'other-token-1' }) });
  for (const name of ['handoff.json', 'old.handoff.json']) utimesSync(repo.path(name), 1e9, 1e9);
  const index = readFileSync(repo.path('.git/index'));
  expect(await repo.gate()).toMatchObject({ code: 1, stdout: expect.not.stringContaining('working copy') });
  expect((await repo.gate('check', '--all')).stdout).toContain('already stale when it was committed');
  expect(readFileSync(repo.path('.git/index')).equals(index)).toBe(true);
});

test('a warning says that the commit goes through, and the whole report where its step is', async () => {
  const repo = repository({ 'AGENTS.md': 'See `src/a.ts`.\n', 'src/a.ts': 'a' }).stage({ 'src/a.ts': null });
  expect((await repo.gate()).stdout).toContain('A warning does not stop the commit.');
  expect((await repo.gate('check', '--all')).stdout).toContain('Each warning has its own step');
});

test('a context file with no finding is counted as checked, unless it is only an untouched file', async () => {
  const repo = repository({ 'AGENTS.md': 'Run the `a.ts` tests.\n', 'src/a.ts': 'a', 'lib/a.ts': 'b' });
  expect((await repo.gate('check', '--all')).stdout).toMatch(
    /CLEAN \(1 context file checked\)[^]*Context files: 1 \(1 checked with no finding\)/,
  );
  expect((await repo.stage({ 'lib/a.ts': null }).gate('check', '--verbose')).stdout).toContain('nothing to check');
});

test('an edit to the config is pointed out, and not called a fault', async () => {
  const { stdout } = await repository({})
    .stage({ '.handoff-gate.json': { failOn: 'critical' } })
    .gate();
  expect(stdout).toMatch(/config\/changed[^]*A warning does not stop the commit\.\n$/);
});

test('--fix after the commit says how to reach what is committed', async () => {
  const repo = repository({ 'AGENTS.md': 'See `src/a.ts`.\n', 'src/a.ts': 'a' });
  repo.commit({ 'src/a.ts': null, 'src/b.ts': 'a' });
  expect(await repo.gate('check', '--fix')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('add --all'),
  });
  await repo.gate('check', '--fix', '--all');
  expect(repo.read('AGENTS.md')).toBe('See `src/b.ts`.\n');
});

test("a check's name can be explained, and a briefing says what OPERATIONAL means", async () => {
  const repo = repository({ 'handoff.json': stalePacket() });
  expect((await repo.gate('explain', 'Replay')).stdout).toContain('handoff/placeholder');
  expect((await repo.gate('brief')).stdout).toContain('is OPERATIONAL (must be fixed), updated');
});
