import type { Run } from '../../model/format.js';
import type { FileOutcome, Problem } from '../../model/legacy.js';
import { foreignDirectory } from '../../config/selection.js';
import type { Target } from '../../model/snapshot.js';
import { CONTEXT_RULES } from './rules/examples.js';
import { isOutOfReach, scanContext } from './read/scan.js';
import { chainBudget, windsurfBudget } from './rules/budgets.js';
import { deadImport, shadowedAgents } from './rules/imports.js';
import { brokenSymlink, symlinkAsText } from './rules/links.js';
import { misnamed } from './rules/names.js';
import { ruleFrontMatter, unmatchedGlobs } from './rules/scoped.js';
import { skillHealth } from './rules/skills.js';
import { createTree, type HealthRule, type TextFile, type Tree } from '../../context/health/tree.js';

/** The rules that deleting another file can break. */
const POINTER_RULES: readonly HealthRule[] = [brokenSymlink, deadImport, unmatchedGlobs];
const ALL_RULES: readonly HealthRule[] = [
  ...POINTER_RULES,
  symlinkAsText,
  skillHealth,
  ruleFrontMatter,
  windsurfBudget,
  shadowedAgents,
];

async function apply(rules: readonly HealthRule[], file: TextFile, tree: Tree): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const rule of rules) problems.push(...(await rule(file, tree)));
  return problems;
}

/** What is wrong now and was not while the deleted files were there. */
async function newlyBroken(file: TextFile, tree: Tree, earlier: Tree): Promise<Problem[]> {
  const problems = await apply(POINTER_RULES, file, tree);
  const old = new Set(
    problems.length > 0 ? (await apply(POINTER_RULES, file, earlier)).map(({ message }) => message) : [],
  );
  return problems.filter(({ message }) => !old.has(message));
}

const outcome = (path: string, problems: readonly Problem[], text?: string): FileOutcome => ({
  path,
  kind: 'context',
  label: 'context file',
  text,
  checks: [{ name: 'health', detail: 'agents can load it', problems }],
});

function cacheNotice(touched: ReadonlySet<string>, context: ReadonlySet<string>): FileOutcome[] {
  const isCached = (path: string): boolean => /^\.tessl\/(?:plugins|tiles)\//.test(path);
  const cached = [...touched].find(isCached);
  if (cached === undefined || [...context].some(isCached)) return [];
  const message = "Tessl's cache is committed and is not counted as context; context.include in the config can add it";
  return [outcome('.tessl', [{ rule: CONTEXT_RULES.tesslCache, message }])];
}

/** A change hears only of the files that it touched, and of those that point at something it deleted. */
export async function checkHealth(run: Run, targets: readonly Target[]): Promise<FileOutcome[]> {
  const { snapshot, selection, config, clone } = run;
  const entries = await snapshot.list();
  const isIgnored = async (path: string): Promise<boolean> => (await clone?.isIgnored(path)) ?? false;
  const tree = createTree(entries, snapshot, isIgnored);
  const gone = snapshot.deleted.map((path) => ({ path, kind: 'file' as const }));
  const earlier = gone.length > 0 ? createTree([...entries, ...gone], snapshot, isIgnored) : undefined;

  const context = new Set(scanContext(entries, run).map(({ path }) => path));
  const touched = new Set(targets.map(({ path }) => path));
  const isGuidance = (path: string): boolean => /\.mdc?$|rules$|hints$/.test(path) || tree.kindOf(path) === 'symlink';
  const subjects = [...context].filter(
    (path) => isGuidance(path) && !foreignDirectory(path) && (earlier ?? touched.has(path)),
  );
  const overBudget = await chainBudget([...context], tree, (path) => touched.has(path));

  const outcomes = cacheNotice(touched, context);
  for (const file of await tree.read(subjects)) {
    const problems =
      earlier && !touched.has(file.path) ? await newlyBroken(file, tree, earlier) : await apply(ALL_RULES, file, tree);
    outcomes.push(outcome(file.path, problems.concat(overBudget.get(file.path) ?? []), file.text));
  }
  const isExcluded = selection.matcher(config.context.exclude);
  for (const path of touched) {
    const problem = (!context.has(path) || path.endsWith('/skill.md')) && misnamed(path, tree);
    if (problem && !isOutOfReach(path) && !selection.isIgnored(path) && !isExcluded(path))
      outcomes.push(outcome(path, [problem]));
  }
  return outcomes;
}
