import { expect, test } from '@jest/globals';
import { findingsOf, pathsOf, rulesOf, testOnUnix } from '../../support/assertions.js';
import { check } from '../../support/in-process.js';
import { type Files, folder, repository } from '../../support/scratch.js';
import { checkAdded } from './support.js';

const skill = (text: string | Buffer) => ({ '.agents/skills/review/SKILL.md': text });
const frontMatter = (lines: string) => `---\n${lines}\n---\nBody\n`;
const cursor = (lines: string) => ({ '.cursor/rules/a.mdc': frontMatter(lines), 'web/src/a.ts': '' });
const described = (description: string) => skill(frontMatter(`name: review\ndescription: ${description}`));
const named = (name: string) => skill(frontMatter(`name: ${name}\ndescription: Reviews code`));
const subagent = (text: string) => ({ '.claude/agents/checker.md': text });
const whole = frontMatter('name: review\ndescription: Reviews code');
const hinted = frontMatter('name: review\ndescription: Reviews code\nargument-hint: [folder]');
const COPILOT = { '.github/copilot-instructions.md': 'Rules' };
const PLUGIN = { '.claude-plugin/plugin.json': { name: 'kit' } };
const claudeSkill = (text: string) => ({ '.claude/skills/review/SKILL.md': text });
const checker = (lines: string) => subagent(frontMatter(`name: checker\ndescription: Checks\n${lines}`));
const gemini = (lines: string) => ({ '.gemini/agents/checker.md': frontMatter(lines) });
const hooks = (events: unknown) => ({ '.claude/settings.json': { hooks: events } });
const onStop = (handler: object, matcher?: unknown) => hooks({ Stop: [{ matcher, hooks: [handler] }] });
const RUNS = { type: 'command', command: 'true' };
const server = (docs: object) => ({ '.mcp.json': { mcpServers: { docs } } });
const marketplace = (plugin: object) => ({
  '.claude-plugin/marketplace.json': { name: 'a', owner: {}, plugins: [plugin] },
});

const gradesOf = async (files: Files) =>
  findingsOf(await checkAdded(files)).map(({ severity, rule }) => `${severity} ${rule}`);

test.each<[string, Files, string]>([
  [
    'mattpocock/skills#908',
    { 'skills/a/SKILL.md': frontMatter('name: a\ndescription: Two things: style') },
    'skill-front-matter',
  ],
  [
    'cobusgreyling/loop-engineering#452',
    skill(`<!-- note -->\n${frontMatter('name: a\ndescription: b')}`),
    'skill-front-matter',
  ],
  [
    'smnandre/symfony-ux-skills#16',
    { 'skills/a/SKILL.md': frontMatter(`name: a\ndescription: ${'é'.repeat(1025)}`) },
    'skill-metadata',
  ],
  ['anthropics/claude-code#88813', { 'CLAUDE.md': '@missing.md' }, 'dead-import'],
  ['anthropics/claude-code#86060', { 'CLAUDE.md': 'See @flow.md: details', 'flow.md': '' }, 'import-punctuation'],
  ['openai/codex#7138', { 'AGENTS.md': 'x'.repeat(32_769) }, 'over-budget'],
  ['affaan-m/ECC#1340', { '.cursor/rules/a.md': '' }, 'misnamed'],
  ['erigontech/erigon#22508', { 'agents.md': '' }, 'misnamed'],
  ['anthropics/claude-code#45587', { '.claude/rules/a.md': frontMatter('globs: "**/*.md"') }, 'wrong-scope-key'],
  ['openai/codex#13918', skill(`\ufeff${whole}`), 'byte-order-mark'],
  ['anthropics/claude-code#73158', subagent(`\ufeff${whole}`), 'byte-order-mark'],
  ['a skill saved as UTF-16', skill(Buffer.from(`\ufeff${whole}`, 'utf16le')), 'byte-order-mark'],
  ['brennhill/Kaboom-Browser-AI-Devtools-MCP#696', { '.claude/skills/tidy.md': '# Tidy' }, 'skill-layout'],
  ['a flat skill beside a real one', { ...skill(whole), '.agents/skills/tidy.md': whole }, 'skill-layout'],
  ['anthropics/claude-code#39138', { '.claude/skills/web/review/SKILL.md': whole }, 'skill-layout'],
  ['Yeachan-Heo/oh-my-claudecode#33', subagent(frontMatter('model: opus')), 'subagent-metadata'],
  ['anthropics/claude-code#50522', subagent(frontMatter('name: checker')), 'subagent-metadata'],
  ['a subagent with no front matter', subagent('# Checker'), 'subagent-metadata'],
  ['c9s/rockhopper#43', { ...claudeSkill(hinted), ...COPILOT }, 'argument-hint'],
  ['google-labs-code/stitch-skills#39', { ...named('web:review'), ...COPILOT }, 'skill-metadata'],
  ['Dicklesworthstone/jeffreysprompts.com#5', named('a'.repeat(65)), 'skill-metadata'],
  ['a shared skill with no name', { ...named(''), 'GEMINI.md': 'Rules' }, 'skill-metadata'],
  ['a description that is a list', described('[to be written]'), 'skill-metadata'],
  ['a skill that is never closed', skill('---\nname: review\n'), 'skill-front-matter'],
  ['a skill with no front matter', skill('# Review'), 'skill-front-matter'],
  ['icanbwell/fhir-server#2332', { 'copilot-instructions.md': 'Rules', 'AGENTS.md': 'Rules' }, 'misnamed'],
  ['microsoft/fluentui#35100', { '.github/copilot.instructions.md': 'Rules' }, 'misnamed'],
  ['juju/juju#22005', { '.github/instructions/a.instructions.md': frontMatter('globs: "*.md"') }, 'wrong-scope-key'],
  [
    'a comment above the front matter of a Cursor rule',
    { '.cursor/rules/a.mdc': `<!-- generated -->\n${frontMatter('alwaysApply: true')}` },
    'mdc-front-matter',
  ],
  ['a Cursor rule that is never closed', { '.cursor/rules/a.mdc': '---\nalwaysApply: true\n' }, 'mdc-front-matter'],
  ['a Copilot file with no suffix', { '.github/instructions/a.md': '' }, 'misnamed'],
  ['a long Windsurf rule', { '.windsurf/rules/a.md': 'x'.repeat(12_001) }, 'over-budget'],
  ['an import written from the root', { 'pkg/CLAUDE.md': '@docs/a.md', 'docs/a.md': '' }, 'dead-import'],
  ['an import of source', { 'CLAUDE.md': '@src/gone.ts', 'src/a.ts': '' }, 'dead-import'],
  ['a skill in lower case', { '.claude/skills/a/skill.md': '' }, 'misnamed'],
  ['a quoted alwaysApply', cursor('alwaysApply: "true"'), 'mdc-front-matter'],
  ['zauberzeug/nicegui#5310', { '.cursor/rules': 'Use tabs.' }, 'misnamed'],
  ['hass-energy/haeo#176', { '.cursor/rules/a/RULE.md': '', '.cursor/rules/a/more.md': '' }, 'misnamed'],
  ["a Cursor rule among Claude Code's", { '.claude/rules/a.mdc': '' }, 'misnamed'],
  ['hooks in a file of their own', { '.claude/hooks.json': {} }, 'misnamed'],
  ['a command beside the manifest', { ...PLUGIN, '.claude-plugin/commands/ship.md': 'Go' }, 'misnamed'],
  ['a flat skill in a package', { 'web/.claude/skills/tidy.md': whole }, 'skill-layout'],
  ["a plugin's skill with no front matter", { ...PLUGIN, 'skills/a/SKILL.md': '# A' }, 'skill-front-matter'],
  [
    'a description that Claude Code cuts',
    claudeSkill(frontMatter(`description: ${'x'.repeat(1537)}`)),
    'skill-metadata',
  ],
  ["a colon in a subagent's name", subagent(frontMatter('name: "a:b"\ndescription: Checks')), 'subagent-metadata'],
  ['a subagent whose YAML is beyond repair', checker('<example>\nuser: hello'), 'subagent-metadata'],
  ['a Gemini subagent with a missing pair of quotes', gemini('name: a\ndescription: Use: always'), 'subagent-metadata'],
  ['a Gemini subagent with a title for a name', gemini('name: The Checker\ndescription: b'), 'subagent-metadata'],
  [
    "a Gemini subagent with Claude Code's tools",
    gemini('name: a\ndescription: b\ntools: Read, Grep'),
    'subagent-metadata',
  ],
  ["a plugin's subagent that is never closed", { ...PLUGIN, 'agents/a.md': '---\nname: a\n' }, 'front-matter'],
  ['a rule whose YAML is beyond repair', { '.claude/rules/a.md': frontMatter('description: "Types') }, 'front-matter'],
  [
    'a skill that a subagent lacks',
    { ...claudeSkill(whole), ...checker('skills:\n  - review\n  - tidy') },
    'missing-skill',
  ],
  [
    'an anchor on an import that Gemini follows',
    { 'GEMINI.md': '@a.md', 'a.md': '@b.md#top', 'b.md': '' },
    'import-punctuation',
  ],
  ["Copilot's key in a Cursor rule", cursor('applyTo: "**"'), 'wrong-scope-key'],
  ['a key with underscores', claudeSkill(frontMatter('description: a\nallowed_tools: Read')), 'misspelled-key'],
  ['a Cursor key in lower case', cursor('alwaysapply: true'), 'misspelled-key'],
  [
    'a skill that nobody may start',
    described('a\ndisable-model-invocation: true\nuser-invocable: false'),
    'skill-metadata',
  ],
  ['a Kiro rule with no pattern', { '.kiro/steering/a.md': frontMatter('inclusion: fileMatch') }, 'never-applies'],
  ['an empty applyTo', { '.github/instructions/a.instructions.md': frontMatter('applyTo: ""') }, 'never-applies'],
  ['a glob that is never closed', cursor('globs: src/*.{ts'), 'never-applies'],
  ["a glob on its author's disk", cursor('globs: /Users/ada/shop/**'), 'never-applies'],
  ["a comment in Claude Code's settings", { '.claude/settings.json': '// ours\n{}' }, 'settings-syntax'],
  ['TOML that does not parse', { '.codex/config.toml': 'model = \n' }, 'settings-syntax'],
  ['a hook with no type', onStop({ command: 'true' }), 'hook-entry'],
  ['a type in capitals', onStop({ ...RUNS, type: 'Command' }), 'hook-entry'],
  ['a prompt hook with no prompt', onStop({ type: 'prompt' }), 'hook-entry'],
  ['a hook outside a group', hooks({ Stop: [RUNS] }), 'hook-entry'],
  ['an event that is no list', hooks({ Stop: RUNS }), 'hook-entry'],
  ["an event in Cursor's spelling", hooks({ stop: [{ hooks: [RUNS] }] }), 'hook-entry'],
  ['a matcher that is a list', onStop(RUNS, ['Edit']), 'hook-entry'],
  ['a matcher that is a glob', onStop(RUNS, '*.ts'), 'hook-entry'],
  ["a plugin's events at the top", { ...PLUGIN, 'hooks/hooks.json': { Stop: [{ hooks: [RUNS] }] } }, 'hook-entry'],
  ['a Cursor hook with no command', { '.cursor/hooks.json': { version: 1, hooks: { stop: [{}] } } }, 'hook-entry'],
  ['a server with nothing to start', server({ env: {} }), 'mcp-server'],
  ['arguments in one string', server({ command: 'npx', args: '-y docs' }), 'mcp-server'],
  ["VS Code's key in .mcp.json", { '.mcp.json': { servers: { docs: { command: 'docs' } } } }, 'mcp-server'],
  ['servers in the settings', { '.claude/settings.json': { mcpServers: { docs: { command: 'docs' } } } }, 'mcp-server'],
  ['a plugin with no name', { '.claude-plugin/plugin.json': {} }, 'plugin-manifest'],
  ['a path with no ./', { '.claude-plugin/plugin.json': { name: 'a', skills: 'lib' }, 'lib/a': '' }, 'plugin-manifest'],
  ['a listed plugin that is not there', marketplace({ name: 'a', source: './plugins/a' }), 'plugin-manifest'],
])('%s is a warning', async (_, files, rule) => {
  expect(await gradesOf(files)).toEqual([`warning context/${rule}`]);
});

test.each<[string, Files, string]>([
  [
    'langchain-ai/openwiki#777',
    { 'CLAUDE.md': 'See [AGENTS.md](AGENTS.md)', 'AGENTS.md': 'Rules' },
    'agents-not-imported',
  ],
  [
    '.claude/CLAUDE.md beside AGENTS.md',
    { '.claude/CLAUDE.md': 'Be brief', 'AGENTS.md': 'Rules' },
    'agents-not-imported',
  ],
  ['pbakaus/impeccable#102, which Codex now repairs', described('Checks two things: style'), 'skill-front-matter'],
  ['a long description for Codex', described('x'.repeat(1025)), 'skill-metadata'],
  ['another name than the directory, for Copilot', { ...named('other'), ...COPILOT }, 'skill-metadata'],
  ['no name for Codex', named(''), 'skill-metadata'],
  ['no description for Claude Code', claudeSkill(frontMatter('name: review')), 'skill-metadata'],
  ['no front matter for Claude Code', claudeSkill('# Review'), 'skill-front-matter'],
  ["a skill that may be the user's own", checker('skills: tidy'), 'missing-skill'],
  ['a Copilot rule that is attached by hand', { '.github/instructions/a.instructions.md': 'Rules' }, 'never-applies'],
])('%s is a notice', async (_, files, rule) => {
  expect(await gradesOf(files)).toEqual([`notice context/${rule}`]);
});

test.each<[string, Files]>([
  ['stbenjam/skillsaw#500', cursor('globs: **/*.ts')],
  ['sanity-io/agent-toolkit#15', cursor('globs: "**/*.ts"')],
  ['a BOM where no loader minds it', { 'CLAUDE.md': '\ufeff# Rules' }],
  ['a name of 64 characters', named('a'.repeat(64))],
  ['a subagent that is not strict YAML', subagent(frontMatter('name: a\ndescription:\n  Use it: always'))],
  [
    'pages among subagents, and the subagent of another tool',
    {
      '.claude/agents/README.md': '# Agents',
      '.claude/agents/shared/style.md': '# Style',
      '.github/agents/a.agent.md': frontMatter('description: Checks'),
    },
  ],
  [
    'pages among skills, a skill inside a skill, and flat skills that do load',
    {
      '.claude/skills/a/SKILL.md': whole,
      '.claude/skills/a/templates/b/SKILL.md': whole,
      '.claude/skills/style.md': '# Style',
      '.cursor/skills/INDEX.md': '# Skills',
      '.pi/skills/a.md': whole,
      '.agents/skills/a.md': frontMatter('name: a\ntriggers: [deploy]'),
    },
  ],
  [
    'front matter shown in a manual rule',
    { '.cursor/rules/a.mdc': `Start a rule with:\n\n${frontMatter('alwaysApply: true')}` },
  ],
  [
    'a budget that the project has raised',
    { 'AGENTS.md': 'x'.repeat(40_000), '.codex/config.toml': 'project_doc_max_bytes = 65_536\n' },
  ],
  ['copies with their own titles', { 'CLAUDE.md': '# Claude\nBe brief.', 'AGENTS.md': '# Agents\r\nBe brief.' }],
  [
    'a full CLAUDE.md that says what AGENTS.md is for',
    { 'CLAUDE.md': `${'Be brief.\n'.repeat(100)}AGENTS.md is for our users.`, 'AGENTS.md': 'Rules' },
  ],
  ['braces, lists and a package-relative glob', cursor('globs:\n  - "*.py"\n  - src/*.{js,ts}')],
  ['an unmatched glob on a rule that always applies', cursor('globs: *.py\nalwaysApply: true')],
  ['a hyphenated key', cursor('alwaysApply: true\nlast-updated: 2026-01-01')],
  ['a route group', { ...cursor('globs: app/(auth)/**'), 'app/(auth)/page.tsx': '' }],
  [
    'an import by way of another file',
    { 'CLAUDE.md': '@docs/a.md\n\n    @code.md', 'docs/a.md': '@../AGENTS.md', 'AGENTS.md': 'Rules' },
  ],
  ['a page beside RULE.mdc', { '.cursor/rules/a/RULE.mdc': '', '.cursor/rules/a/more.md': '' }],
  ['a manual rule', cursor('description:\nglobs:\nalwaysApply: false')],
  [
    'a folded description of 1,024 characters, with CRLF',
    skill(frontMatter(`name: a\ndescription: >\n  ${'x'.repeat(1000)}\n  ${'y'.repeat(23)}`).replaceAll('\n', '\r\n')),
  ],
  [
    'things that are not imports',
    { 'CLAUDE.md': '@ada @scope/pkg a@b.md `@a.md` @~/a.md @/lib/a.md @../up.md\n```\n@b.md\n```\n<!-- @c.md -->' },
  ],
  ['an import of an ignored file', { 'CLAUDE.md': '@private/notes.md', '.gitignore': 'private/\n' }],
  ['a README among the rules, and a page about agents', { '.cursor/rules/README.md': '', 'docs/agents.md': '' }],
  [
    'siblings that are each within the budget',
    { 'a/AGENTS.md': 'x'.repeat(30_000), 'b/AGENTS.md': 'x'.repeat(30_000) },
  ],
  ['a name that is not ASCII', { '.github/skills/révision/SKILL.md': frontMatter('name: révision\ndescription: a') }],
  [
    'a hint and a long description that Claude Code takes',
    claudeSkill(frontMatter(`description: ${'x'.repeat(1536)}\nargument-hint: [a]`)),
  ],
  ['a hint of two words for Claude Code', claudeSkill(frontMatter('description: a\nargument-hint: [a] [b]'))],
  ['a BOM that Gemini allows', { '.gemini/skills/a/SKILL.md': `\ufeff${whole}` }],
  [
    'values that Claude Code puts in quotes',
    { ...checker('model: a: b'), '.claude/commands/a.md': frontMatter('argument-hint: [a] [b]') },
  ],
  ['unquoted globs in a Claude Code rule', { '.claude/rules/a.md': frontMatter('paths:\n  - **/*.ts'), 'a.ts': '' }],
  ["a plugin's subagent with no name", { ...PLUGIN, 'agents/a.md': frontMatter('description: Checks') }],
  ['a remote Gemini subagent', gemini('kind: remote\nname: a\nagent_card_url: https://example.com')],
  [
    "skills by their declared name, and a plugin's",
    { '.claude/skills/a/SKILL.md': whole, ...checker('skills: [a, "review", kit:tidy]') },
  ],
  ['a full stop that Claude Code allows', { 'CLAUDE.md': 'See @a.md.', 'a.md': '' }],
  ['imports in a cycle', { 'CLAUDE.md': '@a.md', 'a.md': '@b.md', 'b.md': '@a.md @CLAUDE.md' }],
  [
    'comments where they are allowed',
    { '.gemini/settings.json': '// ours\n{}', '.vscode/mcp.json': '{"servers": {},}' },
  ],
  ['a type of hook that is newer than the gate', onStop({ type: 'telepathy' }, '*')],
  [
    "Copilot's flat hooks",
    { '.github/hooks/a.json': { version: 1, hooks: { agentStop: [{ type: 'command', bash: 'true' }] } } },
  ],
  ['a url with no type, for Cursor', { '.cursor/mcp.json': { mcpServers: { docs: { url: 'https://example.com' } } } }],
  ['a plugin from elsewhere', marketplace({ name: 'a', source: { source: 'github', repo: 'acme/a' } })],
  ["a program's own hooks.json, and a sample skill", { 'src/hooks/hooks.json': '[', 'examples/a/SKILL.md': '# A' }],
])('%s raises nothing', async (_, files) => {
  expect(await gradesOf(files)).toEqual([]);
});

test('two subagents with one name are both told', async () => {
  const twins = { ...checker(''), '.claude/agents/web/other.md': frontMatter('name: checker\ndescription: Too') };
  expect(await gradesOf(twins)).toEqual(Array(2).fill('warning context/subagent-metadata'));
});

test.each<[string, Files, string, string]>([
  [
    "a subagent's skill",
    { ...claudeSkill(whole), ...checker('skills: [review, personal]') },
    '.claude/skills',
    'missing-skill',
  ],
  ['a listed plugin', { ...marketplace({ name: 'a', source: './a' }), 'a/README.md': '' }, 'a', 'plugin-manifest'],
])('deleting %s is reported in the file that names it', async (_, files, path, rule) => {
  const findings = findingsOf(await check(repository(files).stage({ [path]: null })));
  expect(findings).toMatchObject([{ severity: 'warning', rule: `context/${rule}` }]);
});

test.each<[string, string, string[]]>([
  ['.claude/', '.claude/rules/a.md', ['warning']],
  ['.claude/', '.claude/skills/a/SKILL.md', ['notice']],
  ['CLAUDE.md', 'CLAUDE.md', ['notice']],
  ['*.local.md', 'CLAUDE.local.md', []],
  ['.claude/', '.claude/worktrees/a/CLAUDE.md', []],
])('an audit where .gitignore has %s, and the disk has %s', async (pattern, path, expected) => {
  const repo = repository({ '.gitignore': `${pattern}\n` }).write({ [path]: whole });
  expect(findingsOf(await check(repo, '--all')).map(({ severity }) => severity)).toEqual(expected);
  repo.write({ '.gitignore': `${pattern}\ndist/\n` }).git('add', '.gitignore');
  expect(findingsOf(await check(repo))).toEqual([]);
});

testOnUnix.each([
  ['rolldown/rolldown#10451', 'CLAUDE.md', 'README.md\n', 1],
  ['mitsuhiko/minijinja#928', 'AGENTS.md', 'CLAUDE.md', 1],
  ['a loop', 'AGENTS.md', './AGENTS.md', 1],
  ["Tessl's link into its cache", '.claude/skills/tessl__a', '../../elsewhere', 0],
])('%s', async (_, name, target, count) => {
  const report = await check(repository().link(name, target).stage({ 'README.md': '' }));
  expect(rulesOf(report)).toEqual(Array(count).fill('context/broken-symlink'));
});

test('a change hears of what it broke, and not of what was broken before', async () => {
  const repo = repository({
    'CLAUDE.md': '@a.md\n@old.md\n',
    'a.md': '',
    'GEMINI.md': '@old.md',
    ...cursor('globs: **/*.ts'),
  });
  const report = await check(repo.stage({ 'a.md': null, 'web/src/a.ts': null }));
  expect(findingsOf(report).map(({ message }) => message)).toEqual([
    expect.stringContaining('no file matches'),
    expect.stringContaining('"a.md"'),
  ]);
});

test('the file that pushes a chain over its budget is told', async () => {
  const repo = repository({ 'pkg/AGENTS.md': 'x'.repeat(20_000) }).stage({ 'AGENTS.md': 'x'.repeat(20_000) });
  expect([pathsOf((await check(repo)).files), pathsOf((await check(repo, '--all')).files)]).toEqual([
    ['AGENTS.md'],
    ['pkg/AGENTS.md'],
  ]);
});

test('a flat skill is put right by the command that is printed', async () => {
  const repo = repository().stage({ '.claude/skills/tidy.md': whole });
  const [finding] = findingsOf(await repo.report('check'));
  await repo.shell(finding?.command ?? '');
  expect([repo.git('ls-files'), rulesOf(await repo.report('check'))]).toEqual(['.claude/skills/tidy/SKILL.md', []]);
});

testOnUnix("what Claude Code allows is reported once another agent shares Claude's skills", async () => {
  const files = {
    '.claude/skills/a/SKILL.md': frontMatter('description: Reviews code\nargument-hint: [folder]'),
    '.github/workflows/CLAUDE.md': 'Rules',
  };
  const repos = [
    repository(files),
    repository({ ...files, '.github/copilot-instructions.md': 'Rules' }),
    repository(files).link('.agents/skills', '../.claude/skills').stage(),
  ];
  const both = ['context/skill-metadata', 'context/argument-hint'];
  expect(await Promise.all(repos.map(async (repo) => rulesOf(await check(repo, '--all'))))).toEqual([
    [],
    both,
    ['context/skill-metadata'],
  ]);
});

testOnUnix("a linked AGENTS.md has its target's size", async () => {
  const repo = repository().link('AGENTS.md', 'CLAUDE.md');
  repo.commit({ 'CLAUDE.md': 'x'.repeat(32_768) });
  expect(rulesOf(await check(repo, '--all'))).toEqual([]);
  const report = await check(repo.stage({ 'CLAUDE.md': 'x'.repeat(32_769) }));
  expect([pathsOf(report.files), rulesOf(report)]).toEqual([['CLAUDE.md'], ['context/over-budget']]);
});

test('outside git, a directory that is too large to search is no failure', async () => {
  const many = Object.fromEntries([...Array(20_001).keys()].map((index) => [`many/${index}`, '']));
  const dir = folder({ ...many, 'CLAUDE.md': '# Rules\n' });
  expect(await dir.report('check', '--discover', 'CLAUDE.md')).toMatchObject({
    code: 0,
    notes: [expect.stringContaining('was not searched')],
  });
});
