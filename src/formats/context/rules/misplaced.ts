// Files that were meant for an agent, and lie where none finds them.
import type { Tree } from '../../../model/repo.js';
import { defineRule, fileExample, type PlacedProblem, type Problem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import type { Clone, Entry } from '../../../model/snapshot.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf, siblingOf } from '../../../text/paths.js';
import { mention } from '../../../text/phrases.js';
import { CONVENTIONS, isLoadedUnasked, SKILL_FILE } from '../read/conventions.js';
import { isSidePage } from '../read/definitions.js';
import { fieldsOf } from '../read/front-matter.js';
import { contextPathsOf } from '../read/listing.js';
import { installedSkills } from '../read/published.js';
import { isInReach, scanContext } from '../read/scan.js';
import { SKILL_TEXT } from './examples.js';

const LABEL = 'context file';
const COPILOT_PATH = '.github/copilot-instructions.md';

interface Mistake {
  readonly paths: RegExp;
  readonly why: string;
  /** The name that the file needs, or else where it has to go. */
  readonly fix: ((name: string) => string) | string;
}

/** The first that matches counts. */
const MISTAKES: readonly Mistake[] = [
  // Sources: hass-energy/haeo#176 and zauberzeug/nicegui#5310.
  {
    paths: /(?:^|\/)\.cursor\/rules\/[^/]+\/RULE\.md$/,
    why: 'Cursor loads only .mdc files, and no RULE.md',
    fix: (name) => `${name}c`,
  },
  {
    paths: /(?:^|\/)\.cursor\/rules$/,
    why: 'Cursor expects a directory at .cursor/rules',
    fix: 'an .mdc file in a directory .cursor/rules',
  },
  {
    paths: /(?:^|\/)\.cursor\/rules\/.*\.md$/,
    why: 'Cursor loads only .mdc files from .cursor/rules',
    fix: (name) => `${name}c`,
  },
  {
    paths: /(?:^|\/)\.claude\/rules\/.*\.mdc$/,
    why: 'Claude Code loads only .md files from .claude/rules',
    fix: (name) => name.slice(0, -1),
  },
  { paths: /(?:^|\/)skills\/[^/]+\/skill\.md$/i, why: `a skill's file is ${SKILL_FILE}`, fix: () => SKILL_FILE },
  {
    paths: /(?:^|\/)\.github\/instructions\/.*(?<!\.instructions)\.md$/,
    why: 'Copilot loads only files that end in .instructions.md',
    fix: (name) => name.replace(/(?:[-_.]instructions?)?\.md$/, '.instructions.md'),
  },
  // Sources: icanbwell/fhir-server#2332 and microsoft/fluentui#35100.
  { paths: /^copilot[-_.]instructions\.md$/i, why: `Copilot looks only for ${COPILOT_PATH}`, fix: () => COPILOT_PATH },
  {
    paths: /^\.github\/copilot[-_.]instructions?\.md$/i,
    why: `Copilot looks only for ${COPILOT_PATH}`,
    fix: () => baseName(COPILOT_PATH),
  },
  // Below the root, agents.md is as likely to be a page of the docs.
  {
    paths: /^(?:agents|claude|gemini)\.md$/i,
    why: 'where case matters, agents look only for the name in capitals',
    fix: (name) => `${name.slice(0, -3).toUpperCase()}.md`,
  },
  // Sources: code.claude.com/docs/en/debug-your-config and /plugins-reference.
  {
    paths: /^\.claude\/hooks\.json$/,
    why: 'Claude Code reads hooks only from its settings',
    fix: 'the "hooks" key of .claude/settings.json',
  },
  {
    paths: /^\.claude\/\.mcp\.json$/,
    why: 'Claude Code looks for .mcp.json only in the root',
    fix: '.mcp.json in the root',
  },
  {
    paths: /(?:^|\/)\.claude-plugin\/(?:skills\/[^/]+\/SKILL\.md|(?:agents|commands)\/[^/]+\.md|hooks\/hooks\.json)$/,
    why: 'only the manifest belongs in .claude-plugin',
    fix: "the same place under the plugin's root",
  },
];

/** A manifest may point into `.claude-plugin`, and so make a file there load. */
async function isNamedByManifest(path: string, { repo }: Run): Promise<boolean> {
  const [, directory, inside] = /^(.*\.claude-plugin)\/([^/]+)/.exec(path) ?? [];
  const manifest = directory === undefined ? undefined : await repo.read(`${directory}/plugin.json`);
  return manifest?.text.includes(`.claude-plugin/${inside ?? ''}`) ?? false;
}

async function misnaming({ path, kind }: Entry, { why, fix }: Mistake, run: Run): Promise<Problem | undefined> {
  if (/^readme\./i.test(baseName(path)) || !isInReach(path, run)) return undefined;
  const message = `no agent loads this file: ${why}`;
  if (typeof fix === 'string') {
    // A link may stand for a directory.
    const isFine = kind !== 'file' || (await isNamedByManifest(path, run));
    return isFine ? undefined : { message, recovery: `Move what {file} says to ${fix}.` };
  }
  const [rename, tree, context] = [fix(baseName(path)), await run.repo.tree(), await contextPathsOf(run)];
  if (rename === baseName(path) || (context.has(path) && !/^(?:skill|RULE)\.md$/i.test(baseName(path))))
    return undefined;
  // A rule that is a directory may have other pages in it.
  const others = [rename, 'RULE.md', 'RULE.mdc'].map((name) => siblingOf(path, name)).filter((other) => other !== path);
  if (others.some((other) => tree.kindOf(other) !== undefined)) return undefined;
  // Outside an agent's directory, skills/ may be a part of the docs.
  const isInDoubt = rename === SKILL_FILE && !/(?:^|\/)\.[\w-]+\/skills\//.test(path);
  return isInDoubt && !fieldsOf((await run.repo.read(path))?.text ?? '').has('name') ? undefined : { message, rename };
}

const misnamed = defineRule<Run, PlacedProblem>({
  id: 'context/misnamed',
  group: 'health',
  severity: 'warning',
  reason: 'Agents match paths exactly, so a wrong extension, case or directory means that the file is never loaded.',
  recovery: 'Rename {file} to the name that its tool loads.',
  bad: () => fileExample('.cursor/rules/style.md', '# Style\n'),
  good: () => fileExample('.cursor/rules/style.mdc', '# Style\n'),
  async *check(run) {
    for (const target of run.repo.targets) {
      const mistake = MISTAKES.find(({ paths }) => paths.test(target.path));
      const problem = mistake && (await misnaming(target, mistake, run));
      if (problem) yield { ...problem, path: target.path, label: LABEL };
    }
  },
});

/** Pi also loads a skill that is one file. */
const needsDirectories = (skills: string): boolean =>
  skills === '.agents/skills' ||
  (skills !== '.pi/skills' && CONVENTIONS.some(({ globs }) => globs.includes(`**/${skills}/**/${SKILL_FILE}`)));

function isFlat(path: string): boolean {
  const skills = /(?<=^|\/)\.[\w-]+\/skills(?=\/[^/]+\.md$)/.exec(path)?.[0];
  return skills !== undefined && needsDirectories(skills);
}

/** Other agents search subdirectories. */
const isNested = (path: string): boolean => /^\.(?:claude|gemini)\/skills\/[^/]+\/.+\/SKILL\.md$/.test(path);

const directoriesWithSkills = oncePer(
  ({ paths }: Tree) =>
    new Set(paths.filter((path) => baseName(path) === SKILL_FILE).map((path) => directoryOf(directoryOf(path)))),
);

/** Source: brennhill/Kaboom-Browser-AI-Devtools-MCP#696. */
async function flatProblem(path: string, { repo }: Run): Promise<Problem | undefined> {
  const isSkillFile = baseName(path) === SKILL_FILE;
  if (isSidePage(path) && !isSkillFile) return undefined;
  const [tree, file] = await Promise.all([repo.tree(), repo.read(path)]);
  const fields = fieldsOf(file?.text ?? '');
  // Beside real skills, a plain page is likely one that they share. OpenHands loads a flat file by its triggers.
  const isMeantAsSkill =
    fields.has('name') || fields.has('description') || !directoriesWithSkills(tree).has(directoryOf(path));
  if (!isMeantAsSkill || fields.has('triggers') || path.endsWith(`.gemini/skills/${SKILL_FILE}`)) return undefined;
  const ownName = /[\w-]{1,64}/.exec(fields.get('name')?.value ?? '')?.[0] ?? 'my-skill';
  const rename = `${isSkillFile ? ownName : baseName(path).replace(/(?:\.skill)?\.md$/i, '')}/${SKILL_FILE}`;
  if (tree.kindOf(siblingOf(path, rename)) !== undefined) return undefined;
  return { message: `this skill never loads: a skill is a directory with a ${SKILL_FILE} in it`, rename };
}

/** Sources: anthropics/claude-code#39138 and #88400, and skillLoader.ts in google-gemini/gemini-cli. */
async function nestedProblem(path: string, { repo }: Run): Promise<Problem | undefined> {
  const tree = await repo.tree();
  const [tool, skills] = path.startsWith('.claude') ? ['Claude Code', '.claude/skills'] : ['Gemini', '.gemini/skills'];
  const home = `${skills}/${baseName(directoryOf(path))}`;
  const owners = ['', ...ancestorsOf(directoryOf(path)).map((above) => `${above}/`)];
  // It may be part of another skill, be listed by a plugin, or have a link in the right place.
  const signs = owners.flatMap((owner) => [`${owner}.claude-plugin`, ...(owner ? [owner + SKILL_FILE] : [])]);
  if (tree.kindOf(home) === 'symlink' || signs.some((sign) => tree.kindOf(sign) !== undefined)) return undefined;
  return {
    message: `this skill never loads: ${tool} looks only one directory deep in ${skills}`,
    recovery: `Move the directory of {file} to ${mention(home)}, or link it from there.`,
  };
}

const skillLayout = defineRule<Run, PlacedProblem>({
  id: 'context/skill-layout',
  group: 'health',
  severity: 'warning',
  reason:
    'Agents look for skills/NAME/SKILL.md, and skip a flat skills/NAME.md. Claude Code and Gemini also skip a skill in a deeper directory.',
  recovery: 'Move {file} to skills/NAME/SKILL.md.',
  bad: () => fileExample('.claude/skills/review.md', SKILL_TEXT, '.claude/skills/review.md'),
  good: () => fileExample('.claude/skills/review/SKILL.md', SKILL_TEXT, '.claude/skills/review/SKILL.md'),
  async check(run) {
    const suspects = run.repo.targets.filter(
      ({ path, kind }) =>
        kind === 'file' && path.includes('/skills/') && (isFlat(path) || isNested(path)) && isInReach(path, run),
    );
    const problems = suspects.map(async ({ path }) => {
      const problem = await (isFlat(path) ? flatProblem(path, run) : nestedProblem(path, run));
      return problem ? [{ ...problem, path, label: LABEL }] : [];
    });
    return (await Promise.all(problems)).flat();
  },
});

/** Where the root keeps context files, level by level. The rest of the disk is not walked. */
const LEVELS = [
  /^\.(?:agents|claude|codex|cursor|gemini|github|kiro|windsurf)$/,
  /^(?:agents|commands|instructions|rules|skills|steering)$/,
  /^[^.]+$/,
];

const pathsOnDisk = (clone: Clone, prefix = '', depth = 0): string[] =>
  clone
    .listDirectory(prefix)
    .flatMap((name) =>
      LEVELS[depth]?.test(name) ? pathsOnDisk(clone, `${prefix}${name}/`, depth + 1) : prefix + name,
    );

/** These write the agents' files from sources of their own, and have git ignore the results. */
const GENERATORS = ['.ruler', '.rulesync', '.apm', 'apm.yml', '.ai-rulez'];
const MAX_IGNORED = 10;

/** Source: basecamp/hey-sdk#58. */
const ignoredByGit = defineRule<Run, PlacedProblem>({
  id: 'context/ignored-by-git',
  group: 'health',
  severity: 'warning',
  reason:
    "A context file that .gitignore covers works for its author, and nobody else's agent gets it. It is a notice for a skill, subagent or command, and where .gitignore names the file itself.",
  recovery:
    'To share {file}, narrow the pattern in .gitignore and add the file. To keep it to yourself, move the pattern to .git/info/exclude.',
  needsNoEdit: true,
  bad: () => ({ ...fileExample('.gitignore', '.claude/\n'), unstaged: { '.claude/CLAUDE.md': '# Rules\n' } }),
  good: () => ({
    ...fileExample('.gitignore', '.claude/settings.local.json\n'),
    unstaged: { '.claude/CLAUDE.md': '# Rules\n' },
  }),
  async check(run) {
    const { repo } = run;
    const gitignore = repo.targets.find(({ path }) => path === '.gitignore');
    if (!repo.clone || !gitignore) return [];
    const [tree, installed, patterns] = await Promise.all([repo.tree(), installedSkills(run), repo.read('.gitignore')]);
    if (GENERATORS.some((path) => tree.kindOf(path) !== undefined)) return [];
    const untracked = pathsOnDisk(repo.clone).filter(
      (path) =>
        /(?:\.mdc?|rules)$/.test(path) &&
        !/\.local\.|tessl__/.test(path) &&
        !installed.has(baseName(directoryOf(path))),
    );
    const files = scanContext(
      untracked.map((path) => ({ path, kind: 'file' })),
      run,
    ).filter(
      ({ path }) =>
        [path, ...ancestorsOf(path)].every((each) => !/^(?:file|symlink|submodule)$/.test(tree.kindOf(each) ?? '')) &&
        (!path.includes('/skills/') || baseName(path) === SKILL_FILE),
    );
    const problems: PlacedProblem[] = [];
    for (const { path, reason } of files) {
      if (!(await repo.isIgnored(path)) || (gitignore.status !== 'found' && (await repo.before.isIgnored(path))))
        continue;
      const isOversight = isLoadedUnasked(reason) && !patterns?.text.includes(baseName(path));
      const message = ".gitignore hides this file, so nobody else's agent gets it";
      problems.push({ path, label: LABEL, message, atMost: isOversight ? undefined : 'notice' });
    }
    return problems.sort((a, b) => Number(a.atMost === 'notice') - Number(b.atMost === 'notice')).slice(0, MAX_IGNORED);
  },
});

const isCached = (path: string): boolean => /^\.tessl\/(?:plugins|tiles)\//.test(path);

const tesslCache = defineRule<Run, PlacedProblem>({
  id: 'context/tessl-cache',
  group: 'health',
  severity: 'notice',
  reason:
    ".tessl/ is Tessl's cache, so it is left out of the context. A committed cache stays in a scenario's baseline.",
  recovery: 'Add ".tessl/**" to context.include in .handoff-gate.json if scenarios should start without the cache.',
  bad: () => fileExample('.tessl/plugins/acme/style/tile.json', '{}'),
  good: () => fileExample('tessl.json', '{}'),
  needsNoEdit: true,
  async check(run) {
    if (!run.repo.targets.some(({ path }) => isCached(path)) || [...(await contextPathsOf(run))].some(isCached))
      return [];
    const message =
      "Tessl's cache is committed and is not counted as context; context.include in the config can add it";
    return [{ path: '.tessl', label: LABEL, message }];
  },
});

export const MISPLACED_RULES = [misnamed, skillLayout, ignoredByGit, tesslCache];
