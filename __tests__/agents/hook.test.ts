import { readFileSync, utimesSync } from 'node:fs';
import { afterEach, describe, expect, test } from '@jest/globals';
import { REPLIES } from '../../src/agents/dialects.js';
import { KEYS } from '../support/credentials.js';
import { packet, stalePacket } from '../support/packets.js';
import { folder, repository } from '../support/scratch.js';
import { action, GOOD_TASK, taskElement, taskerData } from '../support/tasks.js';
import { hook, wrote } from './support.js';
import { init } from '../cli/support.js';

afterEach(() => {
  delete process.env.COPILOT_CLI;
});

const VS_CODE = { hook_event_name: 'PostToolUse', timestamp: '2026-01-01T00:00:00Z' };
const STALE = expect.stringMatching(/handoff\.json:\d+:\d+ error: updated_at[^]*stamp \S*handoff\.json/);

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
    [
      'copilot',
      { toolName: 'str_replace_editor', toolArgs: { command: 'str_replace', path: 'handoff.json' } },
      { additionalContext: STALE },
    ],
    [
      'copilot',
      { ...VS_CODE, tool_name: 'create_file', tool_input: { filePath: 'handoff.json' } },
      nested('PostToolUse'),
    ],
    [
      'copilot',
      { ...VS_CODE, tool_name: 'editFiles', tool_input: { files: ['src/a.js', 'handoff.json'] } },
      nested('PostToolUse'),
    ],
    ['copilot', { ...VS_CODE, tool_input: { replacements: [{ filePath: 'handoff.json' }] } }, nested('PostToolUse')],
  ] as const)('%s gets the findings in its own dialect', async (agent, event, reply) => {
    expect(JSON.parse(await hook(repo, `${agent} write`, event))).toEqual(reply);
  });

  test.each(['good.handoff.json', 'gone.json', 'src', '../outside.json'])('%s gets no reply', async (path) => {
    expect(await hook(repo, 'claude write', wrote(path))).toBe('');
  });

  test.each([
    { ...VS_CODE, tool_name: 'read_file', tool_input: { filePath: 'handoff.json' } },
    { toolName: 'str_replace_editor', toolArgs: { command: 'view', path: 'handoff.json' } },
  ])('a tool that only reads gets no reply: %j', async (event) => {
    expect(await hook(repo, 'copilot write', event)).toBe('');
  });

  test('Gemini CLI, which escapes angle brackets, is told the ignore marker in words', () => {
    const told = (text: string) => JSON.stringify(REPLIES.gemini(text, 'write'));
    expect(told('Add <!-- handoff-gate-ignore --> to it.')).toMatch(
      /"Add an HTML comment [^<>]*handoff-gate-ignore to it."/,
    );
    expect(told('Add <code>.')).toContain('stand for plain angle brackets');
  });

  test('a file that is written through a link is checked', async () => {
    expect(await hook(repo.link('latest', 'handoff.json'), 'claude write', wrote('latest'))).toContain('handoff/stale');
  });

  test('a file in another worktree is checked there', async () => {
    const worktree = folder();
    repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
    expect(await hook(worktree, 'claude write', wrote('src/a.js'))).toBe('');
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

  test('a path or a script that was just invented is reported', async () => {
    const own = repository({ 'src/shop/tools/refund.js': '', 'package.json': { scripts: { test: 'jest' } } });
    own.write({ 'AGENTS.md': 'Tools are in `src/tools/`.\n\nFinish with `npm run verify`.\n' });
    expect(await hook(own, 'claude write', wrote('AGENTS.md'))).toMatch(
      /src\/shop\/tools.*unknown-path.*unknown-script/,
    );
  });

  test('a reply has no credential, and a long one is cut', async () => {
    const token = KEYS.GitHub;
    const names = Array.from({ length: 80 }, (_, index) => `${'計画'.repeat(20)}${index}.handoff.json`);
    const own = repository().write(Object.fromEntries(names.map((name) => [name, packet({ risks: [token] })])));
    const reply = await hook(own, 'claude stop');
    expect(reply).toMatch(/\\n- .* critical: [^]*And \d+ more findings/);
    expect(reply).not.toContain(token.slice(-20));
  });
});

describe('stop', () => {
  const broken = () => repository({}).write({ 'handoff.json': stalePacket() });

  test('it sends the agent back once, and not after an abort or a plan', async () => {
    const repo = broken();
    expect(JSON.parse(await hook(repo, 'codex stop'))).toEqual({ decision: 'block', reason: STALE });
    expect(JSON.parse(await hook(repo, 'cursor stop', { loop_count: 0 }))).toEqual({ followup_message: STALE });
    expect(JSON.parse(await hook(repo, 'claude stop'))).toEqual({
      hookSpecificOutput: { hookEventName: 'Stop', additionalContext: STALE },
    });
    for (const event of [{ stop_hook_active: true }, { permission_mode: 'plan' }])
      expect(await hook(repo, 'claude stop', event)).toBe('');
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
    ['copilot', VS_CODE, {}, 'hookSpecificOutput.decision'],
  ] as const)(
    "%s, with %j, hears Claude Code's hook only if it has none of its own",
    async (agent, event, env, key) => {
      const repo = broken();
      Object.assign(process.env, env);
      expect(JSON.parse(await hook(repo, 'claude stop', event))).toHaveProperty(key);
      await init(repo, '--agent', agent);
      expect(await hook(repo, 'claude stop', event)).toBe('');
      expect(await hook(repo, 'claude stop')).toContain('handoff/stale');
    },
  );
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

  test('an outdated handoff is named in one line, without its next step', async () => {
    const repo = repository({});
    const old = { GIT_AUTHOR_DATE: '2020-01-01T00:00:00Z', GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' };
    repo.stage({ 'HANDOFF.md': '# Handoff\n\n## Done\n\n- The index\n\n## Next steps\n\n1. Copy the index\n' });
    await repo.shell('git commit -qm Pause', old);
    await repo.shell('for n in $(seq 21); do echo $n > a.js && git add a.js && git commit -qm Work; done');
    const reply = await hook(repo, 'claude start');
    expect(reply).toMatch(/HANDOFF\.md is outdated: .* brief \S*HANDOFF\.md/);
    expect(reply).not.toMatch(/Copy the index|\\n/);
  });

  describe('with untrue lines', () => {
    const line = 'Search is in `src/search.js`.\n';
    const repo = repository({
      'src/search.js': 'export {};\n',
      'CLAUDE.md': '@docs/guide.md\n',
      'docs/guide.md': line,
      'GEMINI.md': line,
      'src/CLAUDE.md': line,
      'handoff.json': packet(),
    });
    repo.commit({ 'src/search.js': null, 'src/query.js': 'export {};\n' });
    const places = (reply: string) => reply.match(/(?<=- )\S+\.md:\d+/g);

    test.each([
      ['claude', ['docs/guide.md:1']],
      ['gemini', ['GEMINI.md:1']],
      ['codex', null],
    ] as const)('%s hears of those that it always loads: %j', async (agent, expected) => {
      expect(places(await hook(repo, `${agent} start`))).toEqual(expected);
    });

    test('after a compaction it hears of them again, but not of the handoff', async () => {
      const reply = await hook(repo, 'claude start', { source: 'compact' });
      expect([places(reply), reply.includes('Copy the index')]).toEqual([['docs/guide.md:1'], false]);
    });

    test('with no time to find them, it still gets the handoff', async () => {
      const reply = await hook(repo, 'claude start', {}, 0);
      expect([places(reply), reply.includes('Copy the index')]).toEqual([null, true]);
    });
  });

  test('with no handoff it is silent', async () => {
    expect(await hook(repository({}), 'claude start')).toBe('');
  });
});

test('at a stop, every directory that Cursor has open is checked', async () => {
  const [clean, broken] = [repository({}), repository({}).write({ 'handoff.json': stalePacket() })];
  const event = { cwd: '', workspace_roots: [clean.root, broken.root] };
  expect(await hook(clean, 'cursor stop', event)).toContain('handoff/stale');
});
