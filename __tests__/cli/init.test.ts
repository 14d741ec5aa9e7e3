import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, PROJECT, repository, type Scratch } from '../support/scratch.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';

const WORKFLOW = '.github/workflows/handoff-gate.yml';

async function expectGuarded(dir: Scratch) {
  const commit = (xml: string) => {
    dir.write({ 'a.tsk.xml': xml }).git('add', 'a.tsk.xml');
    return dir.tryCommit();
  };
  expect(await commit(BAD_TASK)).toMatchObject({ code: 1, output: expect.stringContaining('tasker/variable-prefix') });
  expect((await commit(GOOD_TASK)).code).toBe(0);
}

test.each([
  ['a shell hook that ends in exit 0', '#!/bin/sh\ntouch ran\nexit 0\n'],
  ['a hook in another language', "#!/usr/bin/env node\nrequire('fs').writeFileSync('ran', '');\n"],
])('%s keeps working, and a second run changes nothing', async (_, hook) => {
  const repo = repository({}).script('.git/hooks/pre-commit', hook);
  await repo.gate('init');
  const first = repo.read('.git/hooks/pre-commit');
  expect((await repo.gate('init')).stdout).toMatch(/already calls the gate[^]*already there/);
  expect(repo.read('.git/hooks/pre-commit')).toBe(first);
  await expectGuarded(repo);
  expect(existsSync(repo.path('ran'))).toBe(true);
});

test('run in a worktree, it guards every worktree', async () => {
  const [repo, worktree] = [repository({}), folder()];
  repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
  await worktree.gate('init');
  await expectGuarded(worktree);
  await expectGuarded(repo);
});

test('with husky, it adds to its hook', async () => {
  const repo = repository({ '.husky/pre-commit': 'touch ran\nexit 0\n' });
  expect((await repo.gate('init')).stdout).toContain('npx husky');
  await repo.run(process.execPath, [join(PROJECT, 'node_modules/husky/bin.js')]);
  await expectGuarded(repo);
  expect([existsSync(repo.path('ran')), existsSync(repo.path('.git/hooks/pre-commit'))]).toEqual([true, false]);
});

test.each([
  ['lefthook.yml', 'check --staged'],
  ['.pre-commit-config.yaml', 'check --discover'],
])('with %s, it prints the lines to add', async (config, command) => {
  const repo = repository({ [config]: '' });
  expect((await repo.gate('init')).stdout).toContain(command);
  expect([repo.read(config), existsSync(repo.path('.git/hooks/pre-commit'))]).toEqual(['', false]);
});

test('the Action comes from the option, then package.json, and else the line to fill in is named', async () => {
  const manifest = { 'package.json': { devDependencies: { 'handoff-gate': 'github:acme/gate#v2' } } };
  const [given, inferred, unknown] = [repository(manifest), repository(manifest), repository()];
  await Promise.all([given.gate('init', '--action=me/gate@v1'), inferred.gate('init')]);
  const line = Number(/On line (\d+)/.exec((await unknown.gate('init')).stdout)?.[1]);
  expect([given, inferred, unknown].map((repo) => repo.read(WORKFLOW).split('\n')[line - 1]?.trim())).toEqual([
    '- uses: me/gate@v1',
    '- uses: acme/gate@v2',
    '- uses: OWNER/handoff-gate@main',
  ]);
});

test("run in a subdirectory that has husky, it edits husky's own file, which only mentions the config", async () => {
  const repo = repository({ 'web/.husky/pre-commit': 'echo .handoff-gate.json\n' });
  const husky = () => repo.run(process.execPath, [join(PROJECT, 'node_modules/husky/bin.js'), 'web/.husky']);
  await husky();
  await repo.sub('web').gate('init');
  await husky();
  await expectGuarded(repo);
});
