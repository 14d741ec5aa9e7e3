import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse } from 'yaml';
import { stalePacket } from '../support/packets.js';
import { pasted } from '../support/paste.js';
import { BUNDLE, GATE, repository } from '../support/scratch.js';
import { BAD_TASK } from '../support/tasks.js';
import { init } from './support.js';

async function afterPasting(name: string, config: string) {
  const repo = repository().write({ [name]: config });
  const text = pasted(config, await init(repo));
  expect([repo.read(name), existsSync(repo.path('.git/hooks/pre-commit'))]).toEqual([config, false]);
  return (
    name.endsWith('.jsonc') ? parseJsonc(text) : name.endsWith('.json') ? JSON.parse(text) : parse(text)
  ) as unknown;
}

const gate = { 'handoff-gate': { run: expect.stringContaining('check --staged') } };
const lint = { lint: { run: 'x' } };

test.each([
  ['lefthook.yml', '', { 'pre-commit': { commands: gate } }],
  [
    '.lefthook.yaml',
    'pre-push:\n  parallel: true\n',
    { 'pre-push': { parallel: true }, 'pre-commit': { commands: gate } },
  ],
  [
    'lefthook.yml',
    'pre-commit:\n    commands:\n        lint:\n            run: x\n',
    { 'pre-commit': { commands: { ...lint, ...gate } } },
  ],
  ['lefthook.yml', 'pre-commit:\n  jobs:\n    - run: x\n', { 'pre-commit': { jobs: [{ run: 'x' }], commands: gate } }],
  ['lefthook-local.yml', 'pre-commit:\n  commands:\n', { 'pre-commit': { commands: gate } }],
  [
    'lefthook.yml',
    'pre-commit: { commands: { lint: { run: x } } }\n',
    { 'pre-commit': { commands: { ...lint, ...gate } } },
  ],
  [
    '.config/lefthook.json',
    '{"pre-commit":{"commands":{"lint":{"run":"x"}}}}',
    { 'pre-commit': { commands: { ...lint, ...gate } } },
  ],
  ['lefthook.jsonc', '// Hooks\n{}\n', { 'pre-commit': { commands: gate } }],
])('the lines for %s holding %j keep the rest', async (name, config, expected) => {
  expect(await afterPasting(name, config)).toEqual(expected);
});

test.each([
  ['repos:\n  - repo: meta\nfail_fast: true\n', ['local', 'meta']],
  ['repos:\n-   repo: meta\n', ['local', 'meta']],
  ['repos: []\n', ['local']],
  ['', ['local']],
])('the lines for a pre-commit config holding %j keep the rest', async (config, repos) => {
  expect(await afterPasting('.pre-commit-config.yaml', config)).toMatchObject({
    repos: repos.map((repo) => ({ repo })),
  });
});

test('a config that already calls the gate is left at that', async () => {
  const repo = repository().write({ '.pre-commit-config.yaml': 'entry: handoff-gate check --discover --\n' });
  expect(await init(repo)).toContain('.pre-commit-config.yaml already calls the gate.');
});

test('under pre-commit, check takes the commit, a named range, or else everything', async () => {
  const repo = repository({ 'handoff.json': stalePacket() });
  repo.commit({ 'a.tsk.xml': BAD_TASK });
  repo.stage({ 'b.tsk.xml': BAD_TASK });
  const checked = async (env: Record<string, string>, ...args: string[]) => {
    const { stdout } = await repo.run(process.execPath, [BUNDLE, 'check', ...args], { PRE_COMMIT: '1', ...env });
    return [...new Set(stdout.match(/a\.tsk|b\.tsk|handoff\.json/g))];
  };
  expect(await checked({ GIT_INDEX_FILE: '.git/index' })).toEqual(['b.tsk']);
  expect(await checked({}, '--staged')).toEqual(['b.tsk']);
  expect(await checked({ PRE_COMMIT_FROM_REF: 'HEAD~', PRE_COMMIT_TO_REF: 'HEAD' })).toEqual(['a.tsk']);
  expect(await checked({})).toEqual(['a.tsk', 'b.tsk', 'handoff.json']);
});

test('pre-merge-commit and the commit after it agree: both judge what the merge made, and nothing else', async () => {
  const lines = (first: string, last: string) => `{\n${first}\n"a": 1,\n"b": 1,\n"c": 1,\n${last}\n"d": 1\n}\n`;
  const repo = repository({ 'both.handoff.json': lines('', '') }).withHook();
  repo.script('.git/hooks/pre-merge-commit', `#!/bin/sh\nexec ${GATE}\n`);
  const branch = (name: string, files: Record<string, string | object>) => {
    repo.git('switch', '--quiet', '--create', name, 'main');
    repo.commit(files);
  };
  branch('stale', { 'handoff.json': stalePacket() });
  branch('theirs', { 'both.handoff.json': lines('"x": 1,', '') });
  branch('ours', { 'both.handoff.json': lines('', '"y": 1,') });
  expect((await repo.run('git', ['merge', '--no-edit', 'stale'])).code).toBe(0);
  expect((await repo.run('git', ['merge', '--no-edit', 'theirs'])).output).toContain('OPERATIONAL');
  expect(await repo.tryCommit()).toMatchObject({ code: 1, output: expect.stringContaining('OPERATIONAL') });
});
