import type { CommitStats, History } from '../model/history.js';
import { ADVISED_SIZE, isLargeEnough } from './suggest.js';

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
