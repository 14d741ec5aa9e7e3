import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { COMMANDS } from '../../src/cli/commands/table.js';
import { testOnUnix } from '../support/assertions.js';
import { packet, stalePacket } from '../support/packets.js';
import { BUNDLE, folder, GATE, repository } from '../support/scratch.js';
import { flash, GOOD_TASK, task } from '../support/tasks.js';

const repo = repository({ 'a.tsk.xml': GOOD_TASK, 'package.json': { name: 'a' } });

test.each([
  ['chekc', 'did you mean check?'],
  ['a.tsk.xml', 'put check before it'],
  ['check --formt json', 'did you mean --format?'],
  ['check --format xml', 'must be one of text, json, markdown, sarif'],
  ['check --base', '--base needs a value'],
  ['check --base --all', '--base needs a value'],
  ['check --all=yes', '--all takes no value'],
  ['check --all --staged', 'cannot be used together'],
  ['check --head main', '--head needs --base'],
  ['check --base nope', 'unknown ref "nope"'],
  ['check --now soon', '--now "soon" is not a time'],
  ['check --config gone.json', 'cannot read gone.json'],
  ['check --consumed package.json', 'one token a line, or only a JSON array'],
  ['check --all --output a.tsk.xml/out', 'cannot write'],
  ['show --fix a.tsk.xml', 'show has no option --fix'],
  ['show gone.tsk.xml', 'does not exist'],
  ['brief gone.md', 'does not exist'],
  ['brief .', 'is a directory'],
  ['status --format sarif', 'no SARIF form'],
  ['stamp', 'stamp needs a file'],
  ['resume .', 'not a directory'],
  ['stamp package.json', 'is not a handoff packet'],
  ['new notes.txt', 'must end in .json'],
  ['new package.json', 'already exists'],
  ['explain handoff/stael', 'did you mean handoff/stale?'],
  ['init --action acme', 'OWNER/REPO@REF'],
])('%s is exit 2 and one line', async (line, cause) => {
  const { code, stdout, stderr } = await repo.gate(...line.split(' '));
  expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
});

test('every command has help with an example', async () => {
  const names = (await repo.gate('--help')).stdout.match(/(?<=^ {2})(?!handoff-gate)[a-z]+/gm) ?? [];
  expect(names).toEqual(Object.keys(COMMANDS));
  for (const name of names)
    expect((await repo.gate(name, '-h')).stdout).toMatch(
      new RegExp(`^Usage: handoff-gate ${name}[^]*Examples:\n  handoff-gate ${name}`),
    );
  for (const word of ['--version', 'version']) expect((await repo.bundle(word)).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('colour is off in a pipe, FORCE_COLOR turns it on, and NO_COLOR wins', async () => {
  const isColoured = async (env: Record<string, string>) =>
    (await repo.run(process.execPath, [BUNDLE, 'check', '--all'], env)).stdout.includes('\x1b[');
  expect([
    await isColoured({}),
    await isColoured({ FORCE_COLOR: '1' }),
    await isColoured({ FORCE_COLOR: '1', NO_COLOR: '1' }),
  ]).toEqual([false, true, false]);
});

test('without git it says so, and outside a repository it needs none', async () => {
  const withoutGit = { PATH: folder().root, Path: undefined };
  expect(await repo.run(process.execPath, [BUNDLE], withoutGit)).toMatchObject({
    code: 2,
    output: 'handoff-gate: git was not found; install it, or put it on PATH\n',
  });
  expect(
    (await folder({ 'handoff.json': packet() }).run(process.execPath, [BUNDLE, 'check', '.'], withoutGit)).code,
  ).toBe(0);
});

testOnUnix.each(['', '.', 'bin', '$PWD/node_modules/.bin'])(
  'a git that PATH finds by "%s" in the repository is not run',
  async (entry) => {
    const made = repository({}).stage({ 'handoff.json': packet() });
    for (const name of ['git', 'bin/git', 'node_modules/.bin/git']) made.script(name, '#!/bin/sh\n: > ran\n');
    const { stdout } = await made.shell(`PATH="${entry}:$PATH" ${GATE}`);
    expect([stdout.includes('CLEAN'), existsSync(made.path('ran'))]).toEqual([true, false]);
  },
);

testOnUnix.each([
  ['2.25.1', 'git 2.25.1 is too old; install git 2.29 or later'],
  ['2.29.0', 'usage: git'],
])('when git %s refuses an option, the message has: %s', async (version, message) => {
  const refuse = `case "$*" in *--version) echo git version ${version};; *) echo usage: git >&2; exit 129;; esac`;
  const old = folder().script('git', `#!/bin/sh\n${refuse}\n`);
  expect(await repo.run(process.execPath, [BUNDLE], { PATH: old.root })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a closed pipe ends in silence', async () => {
  const dir = folder({ 'a.tsk.xml': task(flash('line\n'.repeat(100_000))) });
  expect((await dir.shell(`${GATE} show a.tsk.xml | head -n 1`)).output).toBe('Task "Sample"\n');
});

(existsSync('/dev/full') ? test : test.skip)('output to a full disk is a clear message', async () => {
  expect(await repo.shell(`${GATE} check --all > /dev/full`)).toMatchObject({
    code: 2,
    stderr: 'handoff-gate: cannot write the output: the disk is full\n',
  });
});

testOnUnix('a write that fails part of the way leaves the file as it was, and nothing beside it', async () => {
  const dir = folder({ 'handoff.json': stalePacket({ notes: 'x'.repeat(5000) }) });
  const before = dir.read('handoff.json');
  expect(await dir.shell(`ulimit -f 1; ${GATE} stamp handoff.json`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot write'),
  });
  expect([dir.read('handoff.json'), readdirSync(dir.root)]).toEqual([before, ['handoff.json']]);
});

testOnUnix('Ctrl-C ends in silence', async () => {
  const slowGit = folder().script('git', '#!/bin/sh\nkill -INT $PPID\n');
  expect(await repo.run(process.execPath, [BUNDLE], { PATH: slowGit.root })).toMatchObject({ code: null, output: '' });
});

test('stamp writes nothing unless it can stamp every file', async () => {
  const dir = folder({ 'a.json': stalePacket(), 'b.json': '{' });
  const before = dir.read('a.json');
  expect([(await dir.gate('stamp', 'a.json', 'b.json')).code, dir.read('a.json')]).toEqual([2, before]);
});
