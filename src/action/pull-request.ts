// A pull request is checked as it would be once merged, so that what reached the base branch later counts too.
import type { Snapshot } from '../model/snapshot.js';
import { fetchMergeBase, fetchParents } from '../sources/github/history.js';
import { apiSnapshot } from '../sources/github/snapshot.js';
import { diffTrees, type ApiTree, withPathsFrom } from '../sources/github/trees.js';
import { lazy } from '../text/lazy.js';
import { type Commits, ifExists } from './commits.js';
import type { Job, PullRequest } from './job.js';

export interface MergeResult {
  readonly snapshot: Snapshot;
  /** The same files, seen as a change to the pull request's head. */
  readonly sinceHead: () => Promise<Snapshot>;
  readonly note?: string;
}

/** The commit that GitHub makes to try the merge. Against its first parent it is exactly the pull request. */
interface TestMerge {
  readonly id: string;
  readonly base: string;
}

/** GitHub makes the test merge in the background. */
const PAUSES_MS = [1000, 2000, 4000];

/** Undefined unless the commit merges this head. */
async function asTestMerge({ api, checkout }: Commits, id: string, head: string): Promise<TestMerge | undefined> {
  const parents = checkout?.head === id ? await checkout.parents() : await ifExists(fetchParents(api, id));
  const [base, merged] = parents ?? [];
  return base !== undefined && merged === head ? { id, base } : undefined;
}

/** A `pull_request` event names it. For `pull_request_target`, only the pull request does. */
async function findTestMerge(
  commits: Commits,
  job: Job,
  { number, head }: PullRequest,
): Promise<TestMerge | undefined> {
  const named = job.event === 'pull_request' && (await asTestMerge(commits, job.sha, head.sha));
  if (named) return named;
  for (let attempt = 0; ; attempt += 1) {
    const { head: current, mergeable, merge_commit_sha: id } = await commits.api.get(`/pulls/${number}`, 'pull');
    if (mergeable === false || current.sha !== head.sha) return undefined;
    const merge = id ? await asTestMerge(commits, id, head.sha) : undefined;
    const pause = mergeable === null ? PAUSES_MS[attempt] : undefined;
    if (merge || pause === undefined || !(await commits.api.wait(pause))) return merge;
  }
}

/** The event's commit can be older than the branch, and the branch can be gone by a re-run. */
async function baseTree(commits: Commits, { base }: PullRequest): Promise<ApiTree> {
  return (base.ref === undefined ? undefined : await ifExists(commits.tree(base.ref))) ?? commits.tree(base.sha);
}

/** For a conflict, or an older head: the base branch, with the files that the pull request changes taken from its head. */
async function withoutTestMerge(commits: Commits, pull: PullRequest): Promise<MergeResult> {
  const { api, blobs } = commits;
  const mergeBase = await fetchMergeBase(api, pull.base.sha, pull.head.sha);
  const [head, base, start] = await Promise.all([
    commits.tree(pull.head.sha),
    baseTree(commits, pull),
    commits.tree(mergeBase),
  ]);
  const changes = await commits.compareTrees(mergeBase, pull.head.sha);
  const [before, after] = [withPathsFrom(base, start, changes), withPathsFrom(base, head, changes)];
  const sinceHead = { before: () => Promise.resolve(head), after, changes: diffTrees(head, after) };
  const overlaps = changes.some(({ path }) => base.get(path)?.id !== start.get(path)?.id);
  return {
    snapshot: apiSnapshot(blobs, { before: () => Promise.resolve(before), after, changes }),
    sinceHead: () => Promise.resolve(apiSnapshot(blobs, sinceHead)),
    note: overlaps
      ? 'GitHub has no test merge of this head, so files that both branches edited were checked as the head has them.'
      : undefined,
  };
}

export async function mergeOf(commits: Commits, job: Job, pull: PullRequest): Promise<MergeResult> {
  const merge = await findTestMerge(commits, job, pull);
  if (!merge) return withoutTestMerge(commits, pull);
  return {
    snapshot: await commits.between(merge.base, merge.id),
    sinceHead: lazy(() => commits.between(pull.head.sha, merge.id)),
  };
}
