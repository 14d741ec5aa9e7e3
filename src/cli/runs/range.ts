import type { Run } from '../../model/format.js';
import { GateError } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import type { BlobReader } from '../../sources/git/blobs.js';
import { askGit, type Repository, resolveCommit } from '../../sources/git/process.js';
import { commitsBetween, gitHistory } from '../../sources/git/history.js';
import { changesBetween, commitSnapshot } from '../../sources/git/snapshot.js';
import type { Options } from '../args.js';
import { startLocalRun, type Workspace } from './workspace.js';

async function requireCommit(repository: Repository, ref: string): Promise<string> {
  const commit = await resolveCommit(repository, ref);
  if (commit === undefined)
    throw new GateError(`unknown ref ${quote(ref)}: this clone has no such commit; fetch it first`);
  return commit;
}

/** A run on what changed between the merge base and the head, with the commits that made the change. */
export async function startRangeRun(
  workspace: Workspace,
  blobs: BlobReader,
  options: Options,
): Promise<Run & { readonly commits: string[] }> {
  const { repository } = blobs;
  const { base: baseRef = '', head: headRef = 'HEAD' } = options;
  const [base, head] = [await requireCommit(repository, baseRef), await requireCommit(repository, headRef)];
  const mergeBase = await askGit(repository, ['merge-base', base, head]);
  if (mergeBase === undefined) {
    throw new GateError(
      `${quote(baseRef)} and ${quote(headRef)} have no common ancestor; in a shallow clone, run git fetch --unshallow`,
    );
  }
  const [changes, commits] = await Promise.all([
    changesBetween(repository, mergeBase, head),
    commitsBetween(repository, base, head),
  ]);
  const run = await startLocalRun(workspace, commitSnapshot(repository, blobs, head, changes), options);
  return { ...run, history: gitHistory(repository, head), commits };
}
