import picomatch from 'picomatch';
import type { Settings } from '../../../model/config.js';
import type { ContextFile } from '../../../model/report.js';
import type { Entry } from '../../../model/snapshot.js';
import { lazy, memoised, oncePer } from '../../../text/lazy.js';
import { ancestorsOf, foreignDirectory } from '../../../text/paths.js';
import { byPath } from '../../../text/phrases.js';
import { mayBeContext } from '../context-paths.js';
import { type Convention, CONVENTIONS, SKILL_FILE } from './conventions.js';

const ROWS = CONVENTIONS.flatMap((convention) =>
  convention.globs.map((glob) => ({
    convention,
    /** The plain text that it starts with. Most globs are ruled out by this, and are never compiled. */
    lead: glob.replace(/^\*\*\/|[*{].*/g, ''),
    matcher: lazy(() => picomatch(glob, { dot: true, windows: false, flags: 's' })),
  })),
);

/** A project copies these into other projects, so its own agents don't work by them. */
const SHIPPED = /^assets\/|(?:^|\/)templates?\/(?:.*\/)?\.[\w-]+\/(?:skills|agents|commands|instructions|copilot-)/;

/** A skill may have fixtures of its own, so only the way to the agent's directory is judged. */
function isOutOfReach(path: string): boolean {
  const way = /^(?:.*?\/)??\.[\w-]+\/skills\//.exec(path)?.[0] ?? path;
  return foreignDirectory(way) !== undefined || SHIPPED.test(way) || path.includes('/node_modules/');
}

function conventionFinder(entries: readonly Entry[]): (entry: Entry) => Convention | undefined {
  const paths = new Set(entries.map(({ path }) => path));
  const usable = ROWS.filter(
    ({ convention: { needs } }) => !needs || entries.some(({ path }) => path.startsWith(`${needs}/`)),
  );
  const matching = (path: string): Convention | undefined =>
    usable.find(({ lead, matcher }) => path.includes(lead) && matcher()(path))?.convention;
  const ofSkillIn = memoised((directory: string) =>
    paths.has(`${directory}/${SKILL_FILE}`) ? matching(`${directory}/${SKILL_FILE}`) : undefined,
  );

  return ({ path, kind }) => {
    const found = (path.includes('/skills/') ? ancestorsOf(path) : []).map(ofSkillIn).find(Boolean) ?? matching(path);
    if (found || kind !== 'symlink') return found;
    // A link that stands for a directory of rules or skills.
    return [SKILL_FILE, `a/${SKILL_FILE}`, 'a.md', 'a.mdc']
      .map((inside) => matching(`${path}/${inside}`))
      .find(Boolean);
  };
}

type Filters = Pick<Settings, 'config' | 'selection'>;

const filtersOf = oncePer(({ config, selection }: Filters) => ({
  isIncluded: selection.matcher(config.context.include),
  isExcluded: selection.matcher(config.context.exclude),
}));

/** Whether an agent that works in this repository would meet the file, and the config lets it count. */
export const isInReach = (path: string, filters: Filters): boolean =>
  !isOutOfReach(path) && !filters.selection.isIgnored(path) && !filtersOf(filters).isExcluded(path);

const INCLUDED = { tool: 'Config', reason: 'matches context.include' };

/** A path in `chosen` counts wherever it lies, if a convention has its name. */
export function scanContext(entries: readonly Entry[], filters: Filters, chosen?: ReadonlySet<string>): ContextFile[] {
  const { isIncluded, isExcluded } = filtersOf(filters);
  const possible = entries.filter(({ path, kind }) => kind !== 'submodule' && (mayBeContext(path) || isIncluded(path)));
  const conventionOf = conventionFinder(possible);
  const sourceOf = (entry: Entry): Pick<Convention, 'tool' | 'reason'> | undefined => {
    const { path } = entry;
    const convention =
      chosen?.has(path) || isInReach(path, filters)
        ? conventionOf({ ...entry, path: path.replace(/^(?:\.\.\/)+/, '') })
        : undefined;
    return convention ?? (isIncluded(path) && !isExcluded(path) ? INCLUDED : undefined);
  };
  return possible
    .flatMap((entry) => {
      const source = sourceOf(entry);
      return source ? { path: entry.path, tool: source.tool, reason: source.reason } : [];
    })
    .sort(byPath);
}
