import type { Config } from '../../../model/config.js';
import { lazy } from '../../../text/lazy.js';
import type { ContextFile } from '../../../model/report.js';
import { foreignDirectory, type Selection } from '../../../config/selection.js';
import type { Entry } from '../../../model/snapshot.js';
import { byPath } from '../../../text/phrases.js';
import { type Convention, CONVENTIONS, SKILL_FILE } from './conventions.js';

const GLOB_TOKENS: Record<string, string> = {
  '**/': '(?:.+/)?',
  '**': '.+',
  '*': '[^/]*',
  '{': '(?:',
  '}': ')',
  ',': '|',
  '.': '\\.',
};

/** The table's globs use so little syntax that a commit need not load a glob library for them. */
const globSource = (glob: string): string =>
  glob.replace(/\*\*\/|\*\*|[*{},.]/g, (token) => GLOB_TOKENS[token] ?? token);

const ROWS = CONVENTIONS.map((convention) => ({
  convention,
  /** What each glob starts with. Most rows are ruled out by these, and their patterns are never compiled. */
  leads: convention.globs.map((glob) => glob.replace(/^\*\*\/|[*{].*/g, '')),
  pattern: lazy(() => new RegExp(`^(?:${convention.globs.map(globSource).join('|')})$`, 's')),
}));

/** The file names that are context outside any dot directory. */
const PLAIN_NAMES = CONVENTIONS.flatMap(({ globs }) => globs.map((glob) => glob.replace('**/', ''))).filter(
  (glob) => !glob.startsWith('.'),
);

/** Every path of a convention has a name that matches one of these. They are few, since git tries each on every path. */
export const CONTEXT_WILDCARDS = ['.*', ...new Set(PLAIN_NAMES.map((name) => name.replace(/.*\./, '*.')))];

const MAY_BE_CONTEXT = new RegExp(`(?:^|/)(?:\\.|(?:${PLAIN_NAMES.map(globSource).join('|')})$)`);

const mayBeContext = (path: string): boolean => MAY_BE_CONTEXT.test(path);

/** A skill may have fixtures of its own, so only the way to the agent's directory is judged. Root assets are shipped templates. */
export function isOutOfReach(path: string): boolean {
  const agentDirectory = /^\.[\w-]+\/skills\//.test(path) && !/^\.tessl\/|\/node_modules\//.test(path);
  return !agentDirectory && (foreignDirectory(path) !== undefined || path.startsWith('assets/'));
}

function conventionFinder(entries: readonly Entry[]): (entry: Entry) => Convention | undefined {
  const paths = new Set(entries.map(({ path }) => path));
  const usable = ROWS.filter(
    ({ convention: { needs } }) => !needs || entries.some(({ path }) => path.startsWith(`${needs}/`)),
  );
  const matching = (path: string): Convention | undefined =>
    usable.find(({ leads, pattern }) => leads.some((lead) => path.includes(lead)) && pattern().test(path))?.convention;

  return ({ path, kind }) => {
    const skill = /^\.[\w-]+\/skills\/[^/]+\//.exec(path)?.[0].concat(SKILL_FILE);
    const found = (skill && paths.has(skill) ? matching(skill) : undefined) ?? matching(path);
    if (found || kind !== 'symlink') return found;
    // A link that stands for a directory of rules or skills.
    return [SKILL_FILE, `a/${SKILL_FILE}`, 'a.md', 'a.mdc']
      .map((inside) => matching(`${path}/${inside}`))
      .find(Boolean);
  };
}

const INCLUDED = { tool: 'Config', reason: 'matches context.include' };

export function scanContext(
  entries: readonly Entry[],
  settings?: { config: Config; selection: Selection },
): ContextFile[] {
  const matcher = (key: 'include' | 'exclude'): ((path: string) => boolean) =>
    settings?.selection.matcher(settings.config.context[key]) ?? (() => false);
  const [isIncluded, isExcluded] = [matcher('include'), matcher('exclude')];
  const possible = entries.filter(({ path, kind }) => kind !== 'submodule' && (mayBeContext(path) || isIncluded(path)));
  if (possible.length === 0) return [];
  const conventionOf = conventionFinder(possible);

  return possible
    .flatMap((entry) => {
      const { path } = entry;
      const inReach = !isOutOfReach(path) && !settings?.selection.isIgnored(path);
      const source = (inReach ? conventionOf(entry) : undefined) ?? (isIncluded(path) ? INCLUDED : undefined);
      return source && !isExcluded(path) ? { path, tool: source.tool, reason: source.reason } : [];
    })
    .sort(byPath);
}
