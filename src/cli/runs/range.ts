import { GateError } from '../../model/errors.js';
import { commitsBetween, gitHistory } from '../../sources/git/history.js';
import { askGit, resolveCommit } from '../../sources/git/process.js';
import type { Repository } from '../../sources/git/repository.js';
import { changesBetween, commitSnapshot } from '../../sources/git/snapshot.js';
import { quote } from '../../text/phrases.js';
import type { Options } from '../args.js';
import { NO_ORIGIN, scenarioRequest } from './scenario-request.js';
import type { Source } from '../../workspace/workspace.js';

async function requireCommit(repository: Repository, ref: string): Promise<string> {
  const commit = await resolveCommit(repository, ref);
  if (commit === undefined)
    throw new GateError(`unknown ref ${quote(ref)}: this clone has no such commit; fetch it first`);
  return commit;
}

/** What changed between the merge base and the head, with the tessl command for the commits that did it. */
export async function commitRange(repository: Repository, options: Options): Promise<Source> {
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
  const request = await scenarioRequest(repository, options);
  return {
    snapshot: commitSnapshot(repository, head, changes),
    history: gitHistory(repository, head),
    intent: {
      subject: 'change',
      scenario: request && { ...request, changeCommits: commits },
      notes: request ? [] : [`There is no tessl command, because ${NO_ORIGIN}.`],
    },
  };
}
