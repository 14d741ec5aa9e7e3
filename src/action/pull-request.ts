// A pull request is checked as it would be once merged, so that what reached the base branch later counts too.
import type { Snapshot } from '../model/snapshot.js';
import { lazy } from '../text/lazy.js';
import { type Changes, fetchMergeBase, fetchPullChanges, fetchPullHead } from '../sources/github/changes.js';
import { apiSnapshot } from '../sources/github/snapshot.js';
import { diffTrees, type Tree, withPathsFrom } from '../sources/github/trees.js';
import { type Commits, ifExists } from './commits.js';
import type { Job, PullRequest } from './job.js';

export interface Merged {
  readonly snapshot: Snapshot;
  /** The same files, seen as a change to the pull request's head. */
  readonly sinceHead: () => Promise<Snapshot>;
}

/** The test merge against its first parent is exactly the pull request, however far the base has moved. */
export async function mergeInCheckout(commits: Commits, job: Job, pull: PullRequest): Promise<Merged | undefined> {
  const { checkout } = commits;
  const [base, merged] = checkout?.head === job.sha ? await checkout.parents() : [];
  if (base === undefined || merged !== pull.head.sha || !(await checkout?.has(base))) return undefined;
  return { snapshot: await commits.between(base, job.sha), sinceHead: () => commits.between(merged, job.sha) };
}

/** The event's commit can be older than the branch, and the branch can be gone by a re-run. */
async function baseTree(commits: Commits, { base }: PullRequest): Promise<Tree> {
  return (base.ref === undefined ? undefined : await ifExists(commits.tree(base.ref))) ?? commits.tree(base.sha);
}

/** The base branch, with the files that the pull request changes taken from its head. */
export async function mergeThroughApi(commits: Commits, pull: PullRequest, isWhole: boolean): Promise<Merged> {
  const { api, blobs } = commits;
  const mergeBase = lazy(() => fetchMergeBase(api, pull.base.sha, pull.head.sha));
  const [head, base] = await Promise.all([commits.tree(pull.head.sha), baseTree(commits, pull)]);
  const listed = async (): Promise<Changes | undefined> => {
    const changes = await fetchPullChanges(api, pull.number, head);
    // The list is of the pull request as it is now, and a re-run is for the head that it had then.
    return (await fetchPullHead(api, pull.number)) === pull.head.sha ? changes : undefined;
  };
  const { changes, renames } =
    (isWhole ? undefined : await listed()) ?? (await commits.compareTrees(await mergeBase(), pull.head.sha));

  const after = withPathsFrom(base, head, changes);
  const before = lazy(async () => withPathsFrom(base, await commits.tree(await mergeBase()), changes));
  const sinceHead = { before: () => Promise.resolve(head), after };
  return {
    snapshot: apiSnapshot(blobs, { before, after, changes, renames }),
    sinceHead: () => Promise.resolve(apiSnapshot(blobs, { ...sinceHead, changes: diffTrees(head, after) })),
  };
}
