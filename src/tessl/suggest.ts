// Which commits make good scenarios, by Tessl's advice.
import type { CommitStats, History } from '../model/history.js';
import { directoryOf } from '../text/paths.js';
import { plural } from '../text/phrases.js';

export const DEFAULT_SUGGESTIONS = 5;
const WINDOWS = [50, 100] as const;
const MINIMUM = { files: 3, lines: 50 };
const ADVISED_SIZE = `${MINIMUM.files} source files and ${MINIMUM.lines} lines`;
const PREFERRED = { files: 4, directories: 2, lines: 100 };

const NOT_SOURCE = [
  /(?:^|\/)(?:docs?|documentation|tests?|specs?|e2e|__tests__|__mocks__|__snapshots__|(?:__)?fixtures(?:__)?|testdata)\//i,
  /(?:^|\/)(?:dist|build|out|target|generated|__generated__|vendor|third_party|node_modules)\/|(?:^|\/)\./,
  /[._-](?:test|spec|gen|generated|min|pb|pb2)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py)$|[a-z]Tests?\.\w+$/,
  /\.(?:mdx?|mdc|rst|txt|adoc|lock|lockb|sum|snap|map|json|ya?ml|toml|ini|csv|tsv|svg|png|jpe?g|gif|ico|pdf|po)$/i,
  /(?:^|\/)(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README|CODEOWNERS)$/,
];
const BOT = /\[bot\]|\b(?:dependabot|renovate|github-actions|semantic-release)\b|[- ]bot\b/i;

interface Measured {
  readonly commit: CommitStats;
  readonly files: number;
  readonly directories: number;
  readonly added: number;
  readonly lines: number;
}

function measure(commit: CommitStats): Measured {
  const source = commit.files.filter(
    ({ path, lines }) => lines > 0 && !NOT_SOURCE.some((pattern) => pattern.test(path)),
  );
  return {
    commit,
    files: source.length,
    directories: new Set(source.map(({ path }) => directoryOf(path))).size,
    added: source.filter(({ added }) => added).length,
    lines: source.reduce((sum, { lines }) => sum + lines, 0),
  };
}

const isUsable = ({ commit }: Measured): boolean => !commit.isRoot && !BOT.test(commit.author);

const isLarge = ({ files, lines }: Measured): boolean => files >= MINIMUM.files && lines >= MINIMUM.lines;

const isLargeEnough = (commit: CommitStats): boolean => isLarge(measure(commit));

const qualifies = (each: Measured): boolean => isUsable(each) && isLarge(each);

const score = ({ files, directories, added, lines }: Measured): number =>
  Number(files >= PREFERRED.files && directories >= PREFERRED.directories) +
  Number(added > 0) +
  Number(lines >= PREFERRED.lines);

function reasonFor({ files, directories, added, lines }: Measured): string {
  const where = `${plural(files, 'source file')} in ${plural(directories, 'directory', 'directories')}`;
  return [where, ...(added > 0 ? [`${added} new`] : []), `${plural(lines, 'line')} changed`].join(', ');
}

/** Why `chosen`, the best of `recent`, does not qualify. */
function shortfall(chosen: Measured, recent: readonly Measured[]): string {
  if (chosen.commit.isRoot)
    return "The clone's first commit is used, though it has no earlier state to start from (in a shallow clone, run git fetch --unshallow).";
  if (!isUsable(chosen)) return "Every recent commit with a parent is a bot's, so the largest is used.";
  const but = recent.some(isLarge) ? ", other than a bot's or the clone's first," : '';
  return `No recent commit${but} changes ${ADVISED_SIZE}, so the largest is used.`;
}

export interface Suggestions {
  readonly chosen: readonly { readonly commit: CommitStats; readonly reason: string }[];
  readonly note?: string;
}

/** Follows Tessl's advice on which commits make good scenarios. Among equals, the newer commit wins. */
export async function suggestCommits(history: History, count: number): Promise<Suggestions> {
  let recent: Measured[] = [];
  for (const window of WINDOWS) {
    recent = (await history.recentCommits(window)).map(measure);
    if (recent.length < window || recent.filter(qualifies).length >= Math.max(count, DEFAULT_SUGGESTIONS)) break;
  }
  const explain = (each: Measured): Suggestions['chosen'][number] => ({ commit: each.commit, reason: reasonFor(each) });
  const best = recent.filter(qualifies).sort((a, b) => score(b) - score(a));
  if (best.length > 0) return { chosen: best.slice(0, count).map(explain) };

  const [largest] = recent.sort(
    (a, b) =>
      Number(isUsable(b)) - Number(isUsable(a)) || b.lines - a.lines || b.commit.files.length - a.commit.files.length,
  );
  if (!largest) return { chosen: [] };
  return { chosen: [explain(largest)], note: `${shortfall(largest, recent)} It may make a weak scenario.` };
}

/** A merge of the base branch puts other commits among the newest. Through the API, each one costs a call. */
const MAX_COMMITS_READ = 20;

/** Those of `ids` that are among the newest commits. */
async function statsOf(ids: readonly string[], history: History): Promise<CommitStats[]> {
  const among = async (count: number): Promise<CommitStats[]> =>
    (await history.recentCommits(count)).filter(({ id }) => ids.includes(id));
  const newest = await among(ids.length);
  return newest.length === ids.length || newest.some(isLargeEnough) ? newest : among(MAX_COMMITS_READ);
}

/** A run costs credits, so it says when every commit is known to be too small. It is advice, and never fails a run. */
export async function cautionFor(ids: readonly string[], history: History | undefined): Promise<string | undefined> {
  if (!history || ids.length === 0) return undefined;
  const commits = await statsOf(ids, history).catch(() => []);
  // The oldest commit of a shallow clone looks like a root that adds every file.
  const known = commits.filter(({ isRoot }) => !isRoot);
  if (known.length < ids.length || known.some(isLargeEnough)) return undefined;
  return `No commit in this command changes ${ADVISED_SIZE}, which Tessl advises. The scenarios may be weak, and a run costs credits.`;
}
