// Files that are no context files, and are checked because they reach an agent.
import { expect, test } from '@jest/globals';
import { pathsOf, rulesOf } from '../../support/assertions.js';
import { check } from '../../support/in-process.js';
import { type Files, repository } from '../../support/scratch.js';

const SCRIPTS = { 'scripts/release.sh': 'release', 'scripts/test.sh': 'test' };
const LINE = 'Release with `scripts/release.sh`.\n';
const SKILL = `---\nname: a\ndescription: Ships\n---\n${LINE}`;

test.each<[string, Files, string[]]>([
  ['an import of an import', { 'CLAUDE.md': '@a.md', 'a.md': '@b.md', 'b.md': LINE }, ['b.md']],
  ['a linked page', { 'AGENTS.md': 'We have a [guide](docs/a.md).', 'docs/a.md': LINE }, ['docs/a.md']],
  ['a list of pages to read', { 'AGENTS.md': 'Read these:\n\n- `a.md`\n', 'a.md': LINE }, ['a.md']],
  ["a project's own skill", { '.claude/skills/a/SKILL.md': SKILL }, ['.claude/skills/a/SKILL.md']],
  ['a page two steps away', { 'AGENTS.md': 'Read a.md', 'a.md': 'Read b.md', 'b.md': LINE }, []],
  ['a page that is only mentioned', { 'AGENTS.md': 'The site is built from a.md', 'a.md': LINE }, []],
  [
    'a changelog and a plan',
    { 'AGENTS.md': 'See CHANGELOG.md and plans/a.md', 'CHANGELOG.md': LINE, 'plans/a.md': LINE },
    [],
  ],
  ['the page of a manual rule', { '.cursor/rules/a.mdc': 'Read docs/a.md', 'docs/a.md': LINE }, []],
  ['an import in a code span', { 'CLAUDE.md': 'Type `@a.md`', 'a.md': LINE }, []],
  ['a published skill', { 'skills/a/SKILL.md': SKILL }, []],
  ["a third party's skill", { '.claude/skills/a/SKILL.md': SKILL, 'skills-lock.json': { skills: { a: {} } } }, []],
])('a deleted script, and %s', async (_, files, expected) => {
  const report = await check(repository({ ...SCRIPTS, ...files }).stage({ 'scripts/release.sh': null }));
  expect(pathsOf(report.files)).toEqual(expected);
});

test('a published skill is told of its own missing page', async () => {
  const repo = repository({ 'skills/a/SKILL.md': `${SKILL}See [more](more.md).`, 'skills/a/more.md': 'More' });
  expect(pathsOf((await check(repo.stage({ 'skills/a/more.md': null }))).files)).toEqual(['skills/a/SKILL.md']);
});

test('a named file is checked as what it is', async () => {
  const repo = repository({ ...SCRIPTS, 'README.md': LINE, 'skills/a/SKILL.md': SKILL, '.mcp.json': {} });
  repo.commit({ 'scripts/release.sh': null });
  const { files } = await check(repo, '.mcp.json', 'README.md', 'skills/a/SKILL.md');
  expect(files.map((file) => [file.label, ...rulesOf(file)])).toEqual([
    ['agent settings'],
    ['page', 'reference/removed-path'],
    ['skill or plugin file'],
  ]);
});

test.each([
  ['state.json', '{}'],
  ['notes.md', '## Objective\n\nShip it\n\n## Next action\n\nTest it\n'],
  ['packet.md', '# Work\n'],
])('a named %s that may be a broken packet does not pass as a page', async (path, text) => {
  expect(rulesOf(await check(repository({ [path]: text }), path))).toContain('handoff/missing-field');
});
