import { expect, test } from '@jest/globals';
import { findingsOf, pathsOf, rulesOf, testOnUnix } from '../../support/assertions.js';
import { type Files, folder, repository } from '../../support/scratch.js';

const skill = (text: string | Buffer) => ({ '.agents/skills/review/SKILL.md': text });
const frontMatter = (lines: string) => `---\n${lines}\n---\nBody\n`;
const cursor = (lines: string) => ({ '.cursor/rules/a.mdc': frontMatter(lines), 'web/src/a.ts': '' });
const described = (description: string) => skill(frontMatter(`name: review\ndescription: ${description}`));
const named = (name: string) => skill(frontMatter(`name: ${name}\ndescription: Reviews code`));
const subagent = (text: string) => ({ '.claude/agents/checker.md': text });
const whole = frontMatter('name: review\ndescription: Reviews code');
const hinted = frontMatter('name: review\ndescription: Reviews code\nargument-hint: [folder]');

test.each<[string, Files, string]>([
  ['mattpocock/skills#908 and pbakaus/impeccable#102', described('Checks two things: style'), 'skill-front-matter'],
  [
    'cobusgreyling/loop-engineering#452',
    skill(`<!-- note -->\n${frontMatter('name: a\ndescription: b')}`),
    'skill-front-matter',
  ],
  ['smnandre/symfony-ux-skills#16', described('é'.repeat(1025)), 'skill-metadata'],
  ['anthropics/claude-code#88813', { 'CLAUDE.md': '@missing.md' }, 'dead-import'],
  ['anthropics/claude-code#86060', { 'CLAUDE.md': 'See @flow.md: details', 'flow.md': '' }, 'dead-import'],
  [
    'langchain-ai/openwiki#777',
    { 'CLAUDE.md': 'See [AGENTS.md](AGENTS.md)', 'AGENTS.md': 'Rules' },
    'agents-not-imported',
  ],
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
  ['c9s/rockhopper#43', { '.claude/skills/a/SKILL.md': hinted }, 'argument-hint'],
  ['google-labs-code/stitch-skills#39', named('web:review'), 'skill-metadata'],
  ['Dicklesworthstone/jeffreysprompts.com#5', named('a'.repeat(65)), 'skill-metadata'],
  ['a shared skill with no name', named(''), 'skill-metadata'],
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
])('%s is reported, and does not block', async (_, files, rule) => {
  const report = await repository().stage(files).report('check');
  expect([report.code, rulesOf(report)]).toEqual([0, [`context/${rule}`]]);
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
  ['a page beside RULE.md', { '.cursor/rules/a/RULE.md': '', '.cursor/rules/a/more.md': '' }],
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
])('%s raises nothing', async (_, files) => {
  expect(findingsOf(await repository().stage(files).report('check'))).toEqual([]);
});

testOnUnix.each([
  ['rolldown/rolldown#10451', 'CLAUDE.md', 'README.md\n', 1],
  ['mitsuhiko/minijinja#928', 'AGENTS.md', 'CLAUDE.md', 1],
  ['a loop', 'AGENTS.md', './AGENTS.md', 1],
  ["Tessl's link into its cache", '.claude/skills/tessl__a', '../../elsewhere', 0],
])('%s', async (_, name, target, count) => {
  const report = await repository().link(name, target).stage({ 'README.md': '' }).report('check');
  expect(rulesOf(report)).toEqual(Array(count).fill('context/broken-symlink'));
});

test('a change hears of what it broke, and not of what was broken before', async () => {
  const repo = repository({
    'CLAUDE.md': '@a.md\n@old.md\n',
    'a.md': '',
    'GEMINI.md': '@old.md',
    ...cursor('globs: **/*.ts'),
  });
  const report = await repo.stage({ 'a.md': null, 'web/src/a.ts': null }).report('check');
  expect(findingsOf(report).map(({ message }) => message)).toEqual([
    expect.stringContaining('no file matches'),
    expect.stringContaining('"a.md"'),
  ]);
});

test('the file that pushes a chain over its budget is told', async () => {
  const repo = repository({ 'pkg/AGENTS.md': 'x'.repeat(20_000) }).stage({ 'AGENTS.md': 'x'.repeat(20_000) });
  expect([pathsOf((await repo.report('check')).files), pathsOf((await repo.report('context')).files)]).toEqual([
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
  expect(await Promise.all(repos.map(async (repo) => rulesOf(await repo.report('context'))))).toEqual([[], both, both]);
});

testOnUnix("a linked AGENTS.md has its target's size", async () => {
  const repo = repository().link('AGENTS.md', 'CLAUDE.md');
  repo.commit({ 'CLAUDE.md': 'x'.repeat(32_768) });
  expect(rulesOf(await repo.report('context'))).toEqual([]);
  const report = await repo.stage({ 'CLAUDE.md': 'x'.repeat(32_769) }).report('check');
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
