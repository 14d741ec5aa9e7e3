import { expect, test } from '@jest/globals';
import { findingsOf } from '../../support/assertions.js';
import { check } from '../../support/in-process.js';
import { type Files, repository } from '../../support/scratch.js';

const RULES = '# Rules\n\nKeep functions short.\n';
const MORE = `${RULES}Use tabs.\n`;
const SKILL = '---\nname: a\ndescription: Reviews code\n---\nRead it.\n';
const COPIES = { 'AGENTS.md': RULES, 'CLAUDE.md': RULES };

test.each<[string, Files, Files, string[]]>([
  ['aaddrick/claude-desktop-debian#797', COPIES, { 'CLAUDE.md': MORE }, ['CLAUDE.md']],
  ['the other copy is edited', COPIES, { 'AGENTS.md': MORE }, ['AGENTS.md']],
  ['each gets a different edit', COPIES, { 'AGENTS.md': MORE, 'CLAUDE.md': `${RULES}Use spaces.` }, ['AGENTS.md']],
  [
    'copies with their own titles, comments and line ends',
    { 'AGENTS.md': RULES, '.github/copilot-instructions.md': '# Copilot\r\n<!-- a copy -->\r\nKeep functions short.' },
    { 'AGENTS.md': MORE },
    ['AGENTS.md'],
  ],
  [
    'a skill that is copied for two agents',
    { '.claude/skills/a/SKILL.md': SKILL, '.agents/skills/a/SKILL.md': SKILL },
    { '.claude/skills/a/SKILL.md': `${SKILL}Twice.` },
    ['.claude/skills/a/SKILL.md'],
  ],
  ['both get the same edit', COPIES, { 'AGENTS.md': MORE, 'CLAUDE.md': MORE }, []],
  ['one becomes an import', COPIES, { 'AGENTS.md': MORE, 'CLAUDE.md': '@AGENTS.md' }, []],
  ['one is deleted', COPIES, { 'AGENTS.md': MORE, 'CLAUDE.md': null }, []],
  ['they differed already', { ...COPIES, 'CLAUDE.md': 'Be brief.' }, { 'AGENTS.md': MORE }, []],
  ['they serve different packages', { 'a/AGENTS.md': RULES, 'b/AGENTS.md': RULES }, { 'a/AGENTS.md': MORE }, []],
  [
    'both only pointed at a third',
    { 'AGENTS.md': RULES, 'CLAUDE.md': '@AGENTS.md', 'GEMINI.md': '@AGENTS.md' },
    { 'CLAUDE.md': '@AGENTS.md\nUse plan mode.' },
    [],
  ],
])('%s', async (_, before, change, expected) => {
  const { files } = await check(repository(before).stage(change));
  const warned = files.filter(({ findings }) => findings.some(({ rule }) => rule === 'context/copies-differ'));
  expect(warned.map(({ path }) => path)).toEqual(expected);
});

const LONG = 'abcdefgh'.replace(/./g, 'Rule $&.\n');
const pair = (agents: string, gemini: string) => ({ 'AGENTS.md': agents, 'GEMINI.md': gemini });

test.each<[string, Files[], string[]]>([
  ['copies that drifted', [pair(RULES, RULES), { 'AGENTS.md': MORE }, { 'a.txt': '' }], ['warning']],
  ['near copies that were never the same', [pair(`${LONG}Use tabs.`, `${LONG}Use spaces.`)], ['notice']],
  ['copies that were brought together again', [pair(RULES, RULES), { 'AGENTS.md': MORE }, { 'GEMINI.md': MORE }], []],
  ['a copy that was written anew', [pair(LONG, LONG), { 'AGENTS.md': 'Be brief.\nTest it.' }], []],
  ['files that share a line', [pair(`${RULES}Use tabs.`, `${RULES}Use spaces.`)], []],
])('an audit of %s', async (_, commits, expected) => {
  const repo = repository();
  for (const files of commits) repo.commit(files);
  expect(findingsOf(await check(repo, '--all')).map(({ severity }) => severity)).toEqual(expected);
});
