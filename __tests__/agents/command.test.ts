// What only the real process shows: its input, its exit code, and the directory that it words commands for.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { stalePacket } from '../support/packets.js';
import { BUNDLE, ENV, folder, repository, type Scratch } from '../support/scratch.js';

const elsewhere = folder();

/** Starts outside the repository, and leaves stdin open as some agents do. */
async function send(call: string, input: string) {
  const child = spawn(process.execPath, [BUNDLE, 'hook', ...call.split(' ')], {
    cwd: elsewhere.root,
    env: ENV,
  });
  child.stdin.on('error', () => undefined).write(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code: child.exitCode, stdout, stderr };
}

test("it answers while stdin is open, with commands for the agent's directory", async () => {
  const repo = repository({ 'src/a.js': '' }).write({ 'handoff.json': stalePacket() });
  const { code, stdout, stderr } = await send('codex stop', JSON.stringify({ cwd: repo.path('src') }));
  expect([code, stderr, JSON.parse(stdout)]).toEqual([
    0,
    '',
    { decision: 'block', reason: expect.stringContaining('stamp ../handoff.json') },
  ]);
});

describe('it never breaks a session', () => {
  const at = (place: Scratch) => JSON.stringify({ cwd: place.root });

  test.each([
    ['nothing on stdin', () => '', 'JSON object on stdin'],
    ['text that is not JSON', () => '{ oops }', 'JSON object on stdin'],
    ['no repository', () => `\ufeff\ufeff${at(folder())}`, 'not in a git repository'],
    ['a broken config', () => at(repository({ '.handoff-gate.json': '{' })), '.handoff-gate.json'],
    ['a broken index', () => at(repository({}).write({ '.git/index': 'x' })), 'git status failed'],
  ])('with %s', async (_, input, cause) => {
    const { code, stdout, stderr } = await send('gemini stop', input());
    expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([0, '', [expect.stringContaining(cause)]]);
  });

  test.each(['claud start', 'claude end', 'claude'])('but "hook %s" is a usage error', async (call) => {
    expect(await send(call, '{}')).toMatchObject({ code: 2, stderr: expect.stringContaining('use one of') });
  });
});
