import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { hoursAgo, stalePacket } from '../support/packets.js';
import { folder, repository } from '../support/scratch.js';
import { hook, wrote } from './support.js';

const ONE = { session_id: 'one' };
const RECORDS = '.git/handoff-gate/conversations';

const project = () =>
  repository({
    'src/search.js': 'export const search = 1;\n',
    'src/list.js': 'export const list = 2;\n',
    'CLAUDE.md': 'Search is in `src/search.js`.\n\nThe list is in `src/list.js`.\n',
  });

test('a finding is heard once, though its line moves, and a new one is heard alone', async () => {
  const repo = project().write({ 'src/search.js': null, 'handoff.json': stalePacket() });
  expect(await hook(repo, 'claude stop', ONE)).toMatch(/handoff\/stale.*src\/search\.js/);
  repo.write({ 'CLAUDE.md': `# Guide\n\n${repo.read('CLAUDE.md')}` });
  expect(await hook(repo, 'claude stop', ONE)).toBe('');
  expect(await hook(repo, 'claude stop', { session_id: '../two' })).toContain('src/search.js');
  const reply = await hook(repo.write({ 'src/list.js': null }), 'claude stop', ONE);
  expect([reply.includes('src/list.js'), /search\.js|stale/.test(reply)]).toEqual([true, false]);
});

test('a line to re-read is heard once, with its text, though its reason changes', async () => {
  const repo = repository({ 'AGENTS.md': '`retry_limit` defaults to 30.\n', 'settings.py': 'retry_limit = 30\n' });
  expect(await hook(repo.write({ 'settings.py': 'retry_limit = 60\n' }), 'codex stop', ONE)).toMatch(
    /Lines to re-read.*AGENTS\.md:1.*It says: .*defaults to 30/,
  );
  expect(await hook(repo.write({ 'settings.py': 'retry_limit = 90\n' }), 'codex stop', ONE)).toBe('');
});

test('a doubtful path that was heard when it was written is not heard again', async () => {
  const repo = project();
  repo.write({ 'CLAUDE.md': `${repo.read('CLAUDE.md')}\nRanking is in \`src/ranking.js\`.\n` });
  const write = () => hook(repo, 'claude write', { ...ONE, ...wrote('CLAUDE.md') });
  expect(await write()).toMatch(/Lines to re-read.*src\/ranking\.js/);
  expect([await write(), await hook(repo, 'claude stop', ONE)]).toEqual(['', '']);
});

test('what came up while the agent was planning, or was already sent back, is heard at a later stop', async () => {
  const repo = project().write({ 'src/search.js': null });
  for (const event of [{ permission_mode: 'plan' }, { stop_hook_active: true }])
    expect(await hook(repo, 'claude stop', { ...ONE, ...event })).toBe('');
  expect(await hook(repo, 'claude stop', ONE)).toContain('src/search.js');
});

test("Cursor's count of loops never goes down, and it is still sent back once in each turn", async () => {
  const repo = project().write({ 'src/search.js': null });
  const stop = (loops: number) => hook(repo, 'cursor stop', { conversation_id: 'one', loop_count: loops });
  expect(await stop(0)).toContain('src/search.js');
  repo.write({ 'src/list.js': null });
  expect(await stop(1)).toBe('');
  expect(await stop(1)).toContain('src/list.js');
});

test('a damaged record is replaced, an old one is removed, and the hook answers where none can be kept', async () => {
  const repo = project().write({ 'src/search.js': null, [`${RECORDS}/old.json`]: {} });
  utimesSync(repo.path(`${RECORDS}/old.json`), 1, 1);
  await hook(repo, 'claude stop', ONE);
  expect(existsSync(repo.path(`${RECORDS}/old.json`))).toBe(false);
  for (const name of readdirSync(repo.path(RECORDS))) repo.write({ [`${RECORDS}/${name}`]: '{ "heard' });
  expect(await hook(repo, 'claude stop', ONE)).toContain('src/search.js');
  expect(await hook(repo, 'claude stop', ONE)).toBe('');
  repo.write({ [RECORDS]: null }).write({ [RECORDS]: 'a file' });
  expect(await hook(repo, 'claude stop', ONE)).toContain('src/search.js');
});

describe('commits', () => {
  const BREAK = 'git mv src/search.js src/query.js && git commit -qm Rename';
  const MORE = 'echo 1 > more.txt && git add more.txt && git commit -qm More';

  /** The branch `theirs` has someone else's stale packet. */
  async function stopAfter(line: string) {
    const repo = project();
    repo.git('switch', '--quiet', '--create', 'theirs');
    repo.commit({ 'handoff.json': stalePacket() });
    repo.git('switch', '--quiet', 'main');
    await hook(repo, 'claude start', ONE);
    expect(await repo.shell(line)).toMatchObject({ code: 0 });
    await hook(repo, 'claude start', { ...ONE, source: 'compact' });
    return (await hook(repo, 'claude stop', ONE)).match(/reference\/removed-path|handoff\/stale/g);
  }

  test.each([
    `${BREAK} && ${MORE}`,
    `git switch -qc work && ${BREAK} && git commit -q --amend -m Again`,
    `git merge -q theirs && ${BREAK}`,
    `${BREAK} && git rebase -q theirs`,
    `${BREAK} && git merge -q --no-edit theirs && ${MORE}`,
    `git switch -qc work && ${BREAK} && git switch -q theirs && git merge -q --no-edit work`,
  ])("after %s, the agent's own count, and the others do not", async (line) => {
    expect(await stopAfter(line)).toEqual(['reference/removed-path']);
  });

  test.each(['git switch -q theirs', 'git merge -q --no-ff --no-edit theirs', `${BREAK} && git reset -q --hard HEAD~`])(
    'after %s, there is nothing to say',
    async (line) => {
      expect(await stopAfter(line)).toBeNull();
    },
  );

  test('those from before the conversation, or before it was resumed, do not count', async () => {
    const repo = project();
    await hook(repo, 'claude start', ONE);
    repo.commit({ 'handoff.json': stalePacket() }, `--date=${hoursAgo(1)}`);
    await hook(repo, 'claude start', { ...ONE, source: 'resume' });
    expect(await hook(repo, 'claude stop', ONE)).toBe('');
  });

  test("a repository's first commit counts", async () => {
    const repo = repository();
    await hook(repo, 'claude start', ONE);
    repo.commit({ 'handoff.json': stalePacket() });
    expect(await hook(repo, 'claude stop', ONE)).toMatch(/with its commits, fails the gate.*handoff\/stale/);
  });

  test('those in a worktree that the agent went to count', async () => {
    const [repo, worktree] = [project(), folder()];
    await hook(repo, 'claude start', ONE);
    repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
    await worktree.shell(BREAK);
    expect(await hook(worktree, 'claude stop', ONE)).toContain('src/query.js');
  });
});
