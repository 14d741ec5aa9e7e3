import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, utimesSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { packet, stalePacket } from '../support/packets.js';
import { BUNDLE, ENV, type Env, folder, repository, type Scratch } from '../support/scratch.js';
import { action, GOOD_TASK, taskElement, taskerData } from '../support/tasks.js';

const elsewhere = folder();

/** Starts outside the repository, and leaves stdin open as some agents do. */
async function send(call: string, input: string, env: Env = {}) {
  const child = spawn(process.execPath, [BUNDLE, 'hook', ...call.split(' ')], {
    cwd: elsewhere.root,
    env: { ...ENV, ...env },
  });
  child.stdin.on('error', () => undefined).write(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code: child.exitCode, stdout, stderr };
}

async function hook(place: Scratch, call: string, event: object = {}, env: Env = {}) {
  const { code, stdout, stderr } = await send(call, JSON.stringify({ cwd: place.root, ...event }), env);
  expect([code, stderr]).toEqual([0, '']);
  expect(Buffer.byteLength(stdout)).toBeLessThan(9000);
  return stdout;
}

const wrote = (path: string) => ({ tool_input: { file_path: path } });
const STALE = expect.stringMatching(/handoff\.json:\d+:\d+ error: updated_at[^]*stamp handoff\.json/);

describe('write', () => {
  const repo = repository({ 'src/a.js': '', 'good.handoff.json': packet({ resume_token: 'good-7c1f09d2b6a84e53' }) });
  repo.write({ 'handoff.json': stalePacket() });
  const patch = '*** Begin Patch\n*** Update File: old.json\n*** Move to: handoff.json\n*** End Patch\n';
  const nested = (hookEventName: string) => ({ hookSpecificOutput: { hookEventName, additionalContext: STALE } });

  test.each([
    ['claude', wrote(repo.path('handoff.json')), nested('PostToolUse')],
    ['codex', { tool_input: { command: patch } }, nested('PostToolUse')],
    ['gemini', wrote('handoff.json'), nested('AfterTool')],
    ['cursor', { cwd: '', workspace_roots: [repo.root], ...wrote('handoff.json') }, { additional_context: STALE }],
    ['copilot', { toolArgs: JSON.stringify({ path: 'handoff.json' }) }, { additionalContext: STALE }],
    ['copilot', { toolArgs: patch }, { additionalContext: STALE }],
  ])('%s gets the findings in its own dialect', async (agent, event, reply) => {
    expect(JSON.parse(await hook(repo, `${agent} write`, event))).toEqual(reply);
  });

  test.each(['good.handoff.json', 'gone.json', 'src', '../outside.json'])('%s gets no reply', async (path) => {
    expect(await hook(repo, 'claude write', wrote(path))).toBe('');
  });

  test('a file that is written through a link is checked', async () => {
    expect(await hook(repo.link('latest', 'handoff.json'), 'claude write', wrote('latest'))).toContain('handoff/stale');
  });

  test('an unrelated file needs no git, in a worktree too', async () => {
    const worktree = folder();
    repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
    expect(await hook(worktree, 'claude write', wrote('src/a.js'), { PATH: '' })).toBe('');
    worktree.write({ 'handoff.json': stalePacket() });
    expect(await hook(repo, 'claude write', wrote(worktree.path('handoff.json')))).toEqual(
      expect.stringContaining('handoff/stale'),
    );
  });

  test("warnings count, and so do the config's globs and a file that git ignores", async () => {
    const config = { rules: { 'handoff/stale': 'warning' }, handoff: { include: ['state.txt'] } };
    const own = repository({ '.gitignore': 'state.txt', '.handoff-gate.json': config }).write({
      'state.txt': stalePacket(),
    });
    expect(await hook(own, 'claude write', wrote('state.txt'))).toMatch(/would not block[^]*warning: updated_at/);
  });

  test('a reply has no credential, and a long one is cut', async () => {
    const token = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
    const names = Array.from({ length: 80 }, (_, index) => `${'計画'.repeat(20)}${index}.handoff.json`);
    const own = repository().write(Object.fromEntries(names.map((name) => [name, packet({ risks: [token] })])));
    const reply = await hook(own, 'claude stop');
    expect(reply).toMatch(/critical[^]*And \d+ more findings/);
    expect(reply).not.toContain(token.slice(-20));
  });
});

describe('stop', () => {
  const broken = () => repository({}).write({ 'handoff.json': stalePacket() });

  test('it sends the agent back once, and not after an abort', async () => {
    const repo = broken();
    expect(JSON.parse(await hook(repo, 'codex stop'))).toEqual({ decision: 'block', reason: STALE });
    expect(JSON.parse(await hook(repo, 'cursor stop', { loop_count: 0 }))).toEqual({ followup_message: STALE });
    expect(await hook(repo, 'codex stop', { stop_hook_active: true })).toBe('');
    for (const event of [{ loop_count: 1 }, { status: 'aborted' }])
      expect(await hook(repo, 'cursor stop', event)).toBe('');
    expect(await hook(repo.write({ '.handoff-gate.json': { failOn: 'critical' } }), 'codex stop')).toBe('');
  });

  test('a session that changed nothing is not asked for a required packet', async () => {
    const repo = repository({ '.handoff-gate.json': { handoff: { require: ['handoff.json'] } } });
    expect(await hook(repo, 'claude stop')).toBe('');
    expect(await hook(repo.write({ 'a.js': '' }), 'claude stop')).toContain('handoff.require');
  });

  test('it sees a rename made in the shell, and leaves the index as it is', async () => {
    const repo = repository({ 'src/search.js': 'export {};\n', 'CLAUDE.md': 'Search is in `src/search.js`.\n' });
    await repo.shell('mv src/search.js "src/a query.js"');
    utimesSync(repo.path('CLAUDE.md'), 1, 1);
    const index = readFileSync(repo.path('.git/index'));
    expect(await hook(repo, 'claude stop')).toMatch(
      /CLAUDE\.md:1:\d+ warning: .*src\/a query\.js.*reference\/removed-path/,
    );
    expect(readFileSync(repo.path('.git/index')).equals(index)).toBe(true);
  });

  test('it sees that a Tasker task which another export runs is gone', async () => {
    const caller = taskerData(taskElement([action(130, '<Str sr="arg0">Sample</Str>')], 8, 'Caller'));
    const repo = repository({ 'a.tsk.xml': GOOD_TASK, 'b.tsk.xml': caller });
    await repo.shell('rm a.tsk.xml');
    expect(await hook(repo, 'claude stop')).toMatch(/reference untrue[^]*b\.tsk\.xml.*tasker\/lost-task/);
  });

  test.each([
    ['left alone', 'echo a > a.txt'],
    ['only moved', 'mv handoff.json old.handoff.json'],
    ['edited, staged and put back', 'echo >> handoff.json && git add . && git show HEAD:handoff.json > handoff.json'],
    ['taken out of the index', 'git rm --cached handoff.json'],
    ['replaced by a directory', 'rm handoff.json && mkdir handoff.json && touch handoff.json/a'],
    ['brought in by a merge', 'git switch -c work HEAD~ && git merge --no-ff --no-commit main'],
  ])("a stale packet that was %s is not the agent's fault", async (_, line) => {
    const repo = repository({});
    repo.commit({ 'handoff.json': stalePacket() });
    expect((await repo.shell(line)).code).toBe(0);
    expect(await hook(repo, 'claude stop')).toBe('');
  });

  test.each([
    ['cursor', { cursor_version: '3.8' }, {}, 'followup_message'],
    ['copilot', { timestamp: 1 }, { COPILOT_CLI: '1' }, 'decision'],
  ])("%s hears Claude Code's hook only if it has none of its own", async (agent, event, env, key) => {
    const repo = broken();
    expect(JSON.parse(await hook(repo, 'claude stop', event, env))).toHaveProperty(key);
    await repo.gate('init', '--agent', agent);
    expect(await hook(repo, 'claude stop', event, env)).toBe('');
    expect(await hook(repo, 'claude stop', {}, env)).toContain('handoff/stale');
  });
});

describe('start', () => {
  test('it gives the briefing and consumes nothing', async () => {
    const repo = repository({ 'handoff.json': packet(), 'src/a.js': '' });
    expect(JSON.parse(await hook(repo.sub('src'), 'gemini start'))).toEqual({
      hookSpecificOutput: {
        hookEventName: 'SessionStart',
        additionalContext: expect.stringContaining('Copy the index to staging'),
      },
    });
    expect((await repo.gate('resume', 'handoff.json')).code).toBe(0);
  });

  test('a briefing of many-byte characters is cut to fit', async () => {
    const risks = Array.from({ length: 90 }, (_, index) => `${index} ${'検索結果の順位が変わる'.repeat(8)}`);
    expect(await hook(repository({ 'handoff.json': packet({ risks }) }), 'claude start')).toMatch(
      /Copy the index[^]*did not fit/,
    );
  });

  test('with no handoff it is silent', async () => {
    expect(await hook(repository({}), 'claude start')).toBe('');
  });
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

test('at a stop, every directory that Cursor has open is checked', async () => {
  const [clean, broken] = [repository({}), repository({}).write({ 'handoff.json': stalePacket() })];
  const event = { cwd: '', workspace_roots: [clean.root, broken.root] };
  expect(await hook(clean, 'cursor stop', event)).toContain('handoff/stale');
});
