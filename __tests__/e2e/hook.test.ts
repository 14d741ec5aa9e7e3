import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { pathsOf, rulesOf, testOnUnix } from '../support/assertions.js';
import { KEYS, TELLTALE } from '../support/credentials.js';
import { check } from '../support/in-process.js';
import { packet, stalePacket } from '../support/packets.js';
import { BUNDLE, folder, GATE, PROJECT, repository, Scratch } from '../support/scratch.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';

test('a bad first commit is blocked with where, why and how, and a good one passes', async () => {
  const repo = repository().withHook();
  const { code, output } = await repo.stage({ 'a.tsk.xml': BAD_TASK }).tryCommit();
  expect(code).toBe(1);
  expect(output).toMatch(
    /a\.tsk\.xml:7:4 {2}error .* expected "%userName"[^]*check --fix a\.tsk\.xml && git add a\.tsk\.xml/,
  );
  expect((await repo.stage({ 'a.tsk.xml': GOOD_TASK }).tryCommit()).code).toBe(0);
});

test('the staged content decides, the report says when the working copy differs, and nothing is written', async () => {
  const repo = repository({}).stage({ 'a.tsk.xml': BAD_TASK }).write({ 'a.tsk.xml': GOOD_TASK });
  const state = () => [
    readFileSync(repo.path('.git/index')),
    repo.git('count-objects'),
    repo.git('ls-files', '--others'),
  ];
  const before = state();
  const { code, stdout } = await repo.bundle();
  expect([code, stdout]).toEqual([1, expect.stringContaining('the working copy differs')]);
  expect(state()).toEqual(before);
});

test.each([['--all'], ['a.tsk.xml']])('git commit %s is checked from its own index', async (argument) => {
  const repo = repository({ 'a.tsk.xml': GOOD_TASK }).withHook().write({ 'a.tsk.xml': BAD_TASK });
  expect((await repo.tryCommit(argument)).output).toContain('tasker/variable-prefix');
});

test('a hook in a worktree that changes directory still sees the whole change', async () => {
  const repo = repository({ 'sub/.keep': '', 'AGENTS.md': '' }).script(
    '.git/hooks/pre-commit',
    `#!/bin/sh\ncd sub && ${GATE}\n`,
  );
  const worktree = folder();
  repo.git('config', 'diff.relative', 'true');
  repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
  expect((await worktree.stage({ 'a.tsk.xml': BAD_TASK }).tryCommit()).output).toMatch(/^a\.tsk\.xml .*OPERATIONAL/m);
});

test('a commit with nothing relevant is silent, beside a stale packet and an intent to add', async () => {
  const repo = repository({ 'handoff.json': stalePacket() }).stage({ 'package.json': '{}', 'pom.xml': '<a>' });
  repo.write({ 'b.tsk.xml': '' }).git('add', '--intent-to-add', 'b.tsk.xml');
  expect(await repo.bundle()).toMatchObject({ code: 0, output: '' });
});

test('a packet that is resolved by hand in a merge is checked', async () => {
  const repo = repository({ 'handoff.json': packet() });
  repo.git('switch', '--quiet', '--create', 'other');
  repo.commit({ 'handoff.json': packet({ risks: ['Theirs is slow'] }), 'b.tsk.xml': BAD_TASK });
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'handoff.json': packet({ risks: ['Ours is slow'] }) });
  await repo.run('git', ['merge', 'other']);
  const report = await check(repo.stage());
  expect([pathsOf(report.files), report.files[0]?.findings[0]?.message]).toEqual([
    ['handoff.json'],
    expect.stringContaining('merge conflict'),
  ]);
});

testOnUnix('any file name is read, and printed so that it is inert and can be pasted', async () => {
  const names = ['0:a.tsk.xml', '::error::x.tsk.xml', 'a\nb\x1b[2J ##[x].tsk.xml', 'задача.tsk.xml'];
  const repo = repository().stage(Object.fromEntries(names.map((name) => [name, BAD_TASK])));
  expect(pathsOf((await check(repo)).files)).toEqual(names);
  const { stdout } = await repo.bundle();
  expect([stdout.includes('\x1b'), /^\s*::|##\[/m.test(stdout)]).toEqual([false, false]);
  for (const command of stdout.match(/(?<=^ +)node .*/gm) ?? []) await repo.shell(command);
  expect((await check(repo)).classification).toBe('CLEAN');
});

testOnUnix('a link that becomes a file is checked, and a link is never followed out', async () => {
  const outside = folder({ 'handoff.json': packet() });
  const repo = repository()
    .link('a.handoff.json', 'nowhere')
    .link('b.handoff.json', outside.path('handoff.json'))
    .link('out', outside.root);
  repo.commit();
  expect(
    rulesOf(await check(repo.write({ 'a.handoff.json': null }).stage({ 'a.handoff.json': stalePacket() }))),
  ).toEqual(['handoff/stale']);
  expect(pathsOf((await check(repo, '--all')).skipped)).toEqual(['b.handoff.json']);
  expect(rulesOf(await check(repo, 'b.handoff.json', 'out/handoff.json'))).toEqual([
    'file/unreadable',
    'file/unreadable',
  ]);
});

test('a directory outside the repository is searched when it is named', async () => {
  expect(rulesOf(await repository().report('check', folder({ 'a.tsk.xml': BAD_TASK }).root))).toEqual([
    'tasker/variable-prefix',
  ]);
});

test('a SHA-256 repository works', async () => {
  const repo = folder();
  repo.git('init', '--quiet', '--object-format=sha256');
  expect(rulesOf(await check(repo.stage({ 'a.tsk.xml': BAD_TASK })))).toEqual(['tasker/variable-prefix']);
});

test("--discover treats a hook manager's files as a change", async () => {
  const repo = repository({ 'handoff.json': stalePacket() });
  repo.git('mv', 'handoff.json', 'old.handoff.json');
  expect(await check(repo, '--discover', 'old.handoff.json', 'gone.tsk.xml')).toMatchObject({
    classification: 'CLEAN',
    files: [{ findings: [{ severity: 'warning' }] }],
  });
});

test("the pre-commit framework's call checks the commit, whatever its files are named", async () => {
  const [hook] = parse(new Scratch(PROJECT).read('.pre-commit-hooks.yaml')) as [{ entry: string }];
  const files = { '-x.txt': 'text', '--all': 'text', '-a.tsk.xml': BAD_TASK };
  const call = hook.entry.split(' ').slice(1);
  const { code, stdout } = await repository()
    .stage(files)
    .bundle(...call);
  expect([code, stdout]).toEqual([1, expect.stringContaining('OPERATIONAL (1 checked)')]);
});

test("a hook that another Action's commit fires is not taken for the Action", async () => {
  const env = { GITHUB_ACTIONS: 'true', 'INPUT_GITHUB-TOKEN': 'theirs' };
  expect(await repository().run(process.execPath, [BUNDLE], env)).toMatchObject({ code: 0, output: '' });
});

test('--discover leaves out what a merge brings in, and sees a packet that was gutted', async () => {
  const repo = repository({ 'handoff.json': packet(), '.handoff-gate.json': {} });
  repo.git('switch', '--quiet', '--create', 'other');
  repo.commit({ 'theirs.handoff.json': stalePacket() });
  repo.git('switch', '--quiet', 'main');
  expect((await repo.bundle('check', '--discover', '.handoff-gate.json')).output).toBe('');
  repo.git('merge', '--no-commit', '--no-ff', 'other');
  repo.stage({ 'handoff.json': { status: 'paused' } });
  expect(pathsOf((await check(repo, '--discover', 'handoff.json', 'theirs.handoff.json')).files)).toEqual([
    'handoff.json',
  ]);
});

test('a file that is not on disk is read from git: in a sparse checkout, and by --fix on another branch', async () => {
  const repo = repository({ 'b/.keep': '' });
  repo.commit({ 'a/a.tsk.xml': BAD_TASK });
  repo.git('sparse-checkout', 'set', 'b');
  for (const args of [['--all'], ['--fix', '--base=HEAD~']])
    expect(rulesOf(await repo.report('check', ...args))).toEqual(['tasker/variable-prefix']);
});

test('a clean commit is two lines, and --verbose has the whole report', async () => {
  const repo = repository().stage({ 'a.tsk.xml': GOOD_TASK });
  expect((await repo.bundle()).stdout).toBe('a.tsk.xml  Tasker export  CLEAN\nClassification: CLEAN (1 checked)\n');
  expect((await repo.bundle('check', '--verbose')).stdout).toMatch(/Check summary[^]*None required/);
});

test("a credential in a file's name is in no output", async () => {
  const repo = repository().stage({ [`${KEYS.GitHub}.tsk.xml`]: BAD_TASK });
  for (const format of ['text', 'json', 'markdown', 'sarif']) {
    const { code, output } = await repo.bundle('check', `--format=${format}`);
    expect([code, TELLTALE.test(output), output.includes('git add')]).toEqual([1, false, false]);
  }
});
