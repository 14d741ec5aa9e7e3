import type { Tree } from '../../../model/repo.js';
import { defineRule, fileExample, type PlacedProblem, type Problem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf, siblingOf } from '../../../text/paths.js';
import { mention } from '../../../text/phrases.js';
import { CONVENTIONS, SKILL_FILE } from '../read/conventions.js';
import { isInReach } from '../read/scan.js';
import { fieldsOf } from '../read/front-matter.js';
import { isSidePage, isSkill } from '../read/skills.js';
import { SKILL_TEXT } from './examples.js';

/** Pi also loads a skill that is one file. */
const needsDirectories = (skills: string): boolean =>
  skills === '.agents/skills' ||
  (skills !== '.pi/skills' && CONVENTIONS.some(({ globs }) => globs.includes(`**/${skills}/**/${SKILL_FILE}`)));

const isFlat = (path: string): boolean =>
  /^\.[\w-]+\/skills\/[^/]+\.md$/.test(path) && needsDirectories(directoryOf(path));

/** Other agents search subdirectories. */
const isNested = (path: string): boolean => /^\.claude\/skills\/[^/]+\/.+\/SKILL\.md$/.test(path);

const directoriesWithSkills = oncePer(
  ({ paths }: Tree) => new Set(paths.filter(isSkill).map((path) => directoryOf(directoryOf(path)))),
);

/** Source: brennhill/Kaboom-Browser-AI-Devtools-MCP#696. */
async function flatProblem(path: string, { repo }: Run): Promise<Problem | undefined> {
  const isSkillFile = baseName(path) === SKILL_FILE;
  if (isSidePage(path) && !isSkillFile) return undefined;
  const [tree, file] = await Promise.all([repo.tree(), repo.read(path)]);
  const settings = fieldsOf(file?.text ?? '');
  // Beside real skills, a plain page is likely one that they share. OpenHands loads a flat file by its triggers.
  const isMeantAsSkill =
    settings.has('name') || settings.has('description') || !directoriesWithSkills(tree).has(directoryOf(path));
  if (!isMeantAsSkill || settings.has('triggers')) return undefined;
  const ownName = /[\w-]{1,64}/.exec(settings.get('name')?.value ?? '')?.[0] ?? 'my-skill';
  const rename = `${isSkillFile ? ownName : baseName(path).replace(/(?:\.skill)?\.md$/i, '')}/${SKILL_FILE}`;
  if (tree.kindOf(siblingOf(path, rename)) !== undefined) return undefined;
  return { message: `this skill never loads: a skill is a directory with a ${SKILL_FILE} in it`, rename };
}

/** Sources: anthropics/claude-code#39138 and #88400. */
async function nestedProblem(path: string, { repo }: Run): Promise<Problem | undefined> {
  const tree = await repo.tree();
  const home = `.claude/skills/${baseName(directoryOf(path))}`;
  const owners = ['', ...ancestorsOf(directoryOf(path)).map((above) => `${above}/`)];
  // It may be part of another skill, be listed by a plugin, or have a link in the right place.
  const signs = owners.flatMap((owner) => [`${owner}.claude-plugin`, ...(owner ? [owner + SKILL_FILE] : [])]);
  if (tree.kindOf(home) === 'symlink' || signs.some((sign) => tree.kindOf(sign) !== undefined)) return undefined;
  return {
    message: 'this skill never loads: Claude Code looks only one directory deep in .claude/skills',
    recovery: `Move the directory of {file} to ${mention(home)}, or link it from there.`,
  };
}

export const skillLayout = defineRule<Run, PlacedProblem>({
  id: 'context/skill-layout',
  group: 'health',
  severity: 'warning',
  reason:
    'Agents look for skills/NAME/SKILL.md, and skip a flat skills/NAME.md. Claude Code also skips a skill in a deeper directory.',
  recovery: 'Move {file} to skills/NAME/SKILL.md.',
  bad: () => fileExample('.claude/skills/review.md', SKILL_TEXT, '.claude/skills/review.md'),
  good: () => fileExample('.claude/skills/review/SKILL.md', SKILL_TEXT, '.claude/skills/review/SKILL.md'),
  async check(run) {
    const suspects = run.repo.targets.filter(
      ({ path, kind }) => kind === 'file' && (isFlat(path) || isNested(path)) && isInReach(path, run),
    );
    const problems = suspects.map(async ({ path }) => {
      const problem = await (isFlat(path) ? flatProblem(path, run) : nestedProblem(path, run));
      return problem ? [{ ...problem, path, label: 'context file' }] : [];
    });
    return (await Promise.all(problems)).flat();
  },
});
