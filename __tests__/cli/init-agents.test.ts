import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'jsonc-parser';
import { testWrittenCommands } from '../agents/written-commands.js';
import { findingsOf } from '../support/assertions.js';
import { check } from '../support/in-process.js';
import { packet, stalePacket } from '../support/packets.js';
import { BUNDLE, type Files, folder, repository } from '../support/scratch.js';
import { init } from './support.js';

const CLAUDE = '.claude/settings.json';

test("the user's settings, comments, hooks and layout stay, and a second run changes nothing", async () => {
  const own = '{ "hooks": [{ "type": "command", "command": "say done" }] }';
  const settings = `\ufeff{\r\n\t// Ours\r\n\t"env": { "A": "1" },\r\n\t"hooks": {\r\n\t\t"Stop": [${own}]\r\n\t}\r\n}\r\n`;
  const repo = repository({ [CLAUDE]: settings, 'CLAUDE.md': '# Rules\r\n\r\nBe brief.' });
  await init(repo, '--agent=all');
  const text = repo.read(CLAUDE);
  expect(text).toMatch(/^\ufeff\{\r\n\t\/\/ Ours\r\n\t"env": \{ "A": "1" \},\r\n/);
  expect(text + repo.read('CLAUDE.md')).not.toMatch(/[^\r]\n|^ /m);
  expect(parse(text.slice(1))).toMatchObject({
    hooks: { Stop: [JSON.parse(own), { hooks: [{ command: expect.stringContaining('hook claude stop') }] }] },
  });
  expect(repo.read('CLAUDE.md')).toMatch(/^# Rules\r\n\r\nBe brief.\r\n\r\n<!-- handoff-gate:start -->/);
  expect((await check(repo, '--all')).classification).toBe('CLEAN');
  repo.commit();
  expect(await init(repo, '--agent=all')).not.toContain('To renew');
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each(['', ','])('the last setting keeps its line and its comment, with %j after it', async (comma) => {
  const repo = repository({ [CLAUDE]: `{\n  "env": { "A": "1" }${comma} // Ours\n}\n` });
  await init(repo, '--agent=claude');
  const text = repo.read(CLAUDE);
  const added = JSON.stringify({ hooks: (parse(text) as { hooks: object }).hooks }, null, 2).slice(2);
  expect(text).toBe(`{\n  "env": { "A": "1" }, // Ours\n${added}\n`);
});

test.each([
  ['{\n  "model": \n}', `${CLAUDE}:3:1: not valid JSON`],
  ['{ "hooks": { "Stop": {} } }', `${CLAUDE}:1:22: hooks.Stop must be a JSON array`],
  ['[]', `${CLAUDE}:1:1: the top level must be a JSON object`],
])('settings that hold %j are left alone, and so is all else', async (settings, error) => {
  const repo = repository({ [CLAUDE]: settings });
  expect(await repo.gate('init', '--agent=codex,claude')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(error),
  });
  expect([repo.git('status', '--porcelain'), existsSync(repo.path('.git/hooks/pre-commit'))]).toEqual(['', false]);
});

test('nothing is written through a link that leads out of the repository', async () => {
  const home = folder();
  const { stderr } = await repository().link('.claude', home.root).gate('init', '--agent=claude');
  expect([stderr, existsSync(home.path('settings.json'))]).toEqual([expect.stringContaining('leads out'), false]);
});

test('plain init names the agents that it sees, and an unknown one is refused', async () => {
  const repo = repository({ 'CLAUDE.md': '', '.cursor/rules/a.mdc': '' });
  repo.link('node_modules/.bin/handoff-gate', BUNDLE);
  expect(await init(repo)).toContain('\n  npx --no handoff-gate init --agent claude,cursor\n');
  expect(await repo.gate('init', '--agent=claud')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"claud"'),
  });
});

test('the section goes once into an AGENTS.md that the other files lead to', async () => {
  const repo = repository({ 'AGENTS.md': '', 'CLAUDE.md': '@AGENTS.md\n' }).link('GEMINI.md', 'AGENTS.md');
  await init(repo, '--agent=all');
  expect([repo.read('AGENTS.md').match(/## Handing off/g)?.length, repo.read('CLAUDE.md')]).toEqual([
    1,
    '@AGENTS.md\n',
  ]);
});

test('the files that it writes beside a CLAUDE.md get no finding, until AGENTS.md says more', async () => {
  const repo = repository({ 'CLAUDE.md': '# Rules\n\nBe brief.\n' });
  const rules = async () =>
    (await check(repo, '--all')).files.flatMap(({ findings }) => findings.map(({ rule }) => rule));
  await init(repo, '--agent=all');
  expect(await rules()).toEqual([]);
  repo.write({ 'AGENTS.md': `${repo.read('AGENTS.md')}\nUse tabs.\n` });
  expect(await rules()).toEqual(['context/agents-not-imported']);
});

test.each([
  [{}, true],
  [{ 'GEMINI.md': '@./AGENTS.md\n', 'AGENTS.md': '' }, false],
  [{ '.gemini/settings.json': { context: { fileName: ['AGENTS.md'] } } }, false],
])('beside %j, it says that Gemini CLI would not read the section: %s', async (files, isSaid) => {
  const repo = repository(files);
  expect((await init(repo, '--agent=gemini')).includes('create GEMINI.md')).toBe(isSaid);
  expect(repo.read('AGENTS.md')).toContain('## Handing off');
});

test('hooks and guidance that differ from its own stay, and it says how to renew them', async () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'tools/gate hook claude stop' }] }] };
  const guide = '<!-- handoff-gate:start -->\nOurs\n<!-- handoff-gate:end -->\n';
  const repo = repository({ [CLAUDE]: { hooks }, 'CLAUDE.md': guide });
  expect((await init(repo, '--agent=claude')).match(/To renew/g)).toHaveLength(2);
  expect([JSON.parse(repo.read(CLAUDE)), repo.read('CLAUDE.md')]).toMatchObject([{ hooks }, guide]);
});

test('--no-guidance writes only the hooks', async () => {
  const repo = repository({ 'CLAUDE.md': '' });
  await init(repo, '--agent=claude,codex', '--no-guidance');
  expect(repo.git('status', '--porcelain')).toBe('?? .claude/\n?? .codex/\n?? .github/');
});

/** A repository whose commits must have no finding at all. */
async function guided(files: Files) {
  const repo = repository({ ...files, 'CLAUDE.md': '# Rules\n' });
  await init(repo, '--agent=claude');
  const commit = async (change: Files = {}) => {
    expect(findingsOf(await check(repo.stage(change)))).toEqual([]);
    repo.commit();
  };
  await commit();
  return { repo, commit, guidance: repo.read('CLAUDE.md') };
}

test('without packets, the guidance names none, and following it gets no finding', async () => {
  const { repo, commit, guidance } = await guided({});
  expect(guidance).not.toMatch(/packet|token|stamp|resume/);
  const sections = [
    'Goal\n\nFaster search',
    'Done\n\n- The index',
    'Blockers\n\nNone',
    'Next step\n\nCopy the index to staging',
  ];
  await commit({ 'HANDOFF.md': `# Handoff\n\n${sections.map((section) => `## ${section}\n`).join('\n')}` });
  expect(await repo.gate('brief')).toMatchObject({ code: 0, stdout: expect.stringContaining('Copy the index') });
  await commit({ 'HANDOFF.md': null });
});

test('with a packet that has waited, no command in the guidance is refused', async () => {
  const { repo, commit, guidance } = await guided({ 'handoff.json': stalePacket() });
  expect(guidance.match(/(?<=`handoff-gate )\w+/g)).toEqual(['brief', 'new', 'stamp']);
  expect((await repo.gate('brief')).code).toBe(0);
  repo.write({ 'handoff.json': stalePacket({ next_action: 'Run the import on staging' }) });
  expect((await repo.gate('stamp', 'handoff.json')).code).toBe(0);
  await commit();
  await commit({ 'handoff.json': null });
});

test('a required packet is not to be deleted', async () => {
  const { guidance } = await guided({
    '.handoff-gate.json': { handoff: { require: ['handoff.json'] } },
    'handoff.json': packet(),
  });
  expect(guidance).not.toContain('Delete');
});

// The commands differ only in the agent's name, but for Claude Code's.
testWrittenCommands(['sh', '-c'], { claude: 'command', copilot: 'bash' });
