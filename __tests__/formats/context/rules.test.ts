import { expect, test } from '@jest/globals';
import { findingsOf, pathsOf, rulesOf, testOnUnix } from '../../support/assertions.js';
import { type Files, repository } from '../../support/scratch.js';

const skill = (text: string) => ({ '.agents/skills/review/SKILL.md': text });
const frontMatter = (lines: string) => `---\n${lines}\n---\nBody\n`;
const cursor = (lines: string) => ({ '.cursor/rules/a.mdc': frontMatter(lines), 'web/src/a.ts': '' });
const described = (description: string) => skill(frontMatter(`name: review\ndescription: ${description}`));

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
