import { expect, test } from '@jest/globals';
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
  const { files } = await repository(before).stage(change).report('check');
  const warned = files.filter(({ findings }) => findings.some(({ rule }) => rule === 'context/copies-differ'));
  expect(warned.map(({ path }) => path)).toEqual(expected);
});
