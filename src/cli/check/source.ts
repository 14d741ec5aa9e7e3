// What `check` looks at.
import { GateError } from '../../model/errors.js';
import { commitsBetween, gitHistory } from '../../sources/git/history.js';
import { askGit, resolveCommit } from '../../sources/git/process.js';
import type { Repository } from '../../sources/git/repository.js';
import { changesBetween, commitSnapshot, stagedSnapshot } from '../../sources/git/snapshot.js';
import { quote } from '../../text/phrases.js';
import { discoveredPaths, namedPaths, wholeTree } from '../../workspace/disk.js';
import { requireRepository, type Source, type Workspace } from '../../workspace/workspace.js';
import type { Args, Options } from '../args.js';
import { NO_ORIGIN, scenarioRequest } from '../scenario-request.js';

async function requireCommit(repository: Repository, ref: string): Promise<string> {
  const commit = await resolveCommit(repository, ref);
  if (commit === undefined)
    throw new GateError(`unknown ref ${quote(ref)}: this clone has no such commit; fetch it first`);
  return commit;
}

/** What changed between the merge base and the head, with the tessl command for the commits that did it. */
async function commitRange(repository: Repository, options: Options): Promise<Source> {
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

/** Refuses options that choose two different things. */
function requireOneChoice({ options: { staged, base, head, all, discover }, operands }: Args): void {
  const choices = {
    '--staged': staged,
    '--base': base !== undefined,
    '--all': all,
    'a path': discover ?? operands.length > 0,
  };
  const chosen = Object.entries(choices).flatMap(([name, isSet]) => (isSet ? name : []));
  if (chosen.length > 1) throw new GateError(`${chosen.join(' and ')} cannot be used together`);
  if (head !== undefined && base === undefined) throw new GateError('--head needs --base');
}

/**
 * The pre-commit framework passes no sign of --all-files. So outside a commit, which git marks by naming the index,
 * everything is checked, unless it names a range.
 */
function choiceOfPreCommit({ options, operands }: Args): Options {
  const { PRE_COMMIT, PRE_COMMIT_FROM_REF: base, PRE_COMMIT_TO_REF: head, GIT_INDEX_FILE } = process.env;
  const hasChosen =
    operands.length > 0 || (options.staged ?? options.base ?? options.all ?? options.discover) !== undefined;
  if (!PRE_COMMIT || GIT_INDEX_FILE || hasChosen) return {};
  return base && head ? { base, head } : { all: true };
}

export async function chosenSource(workspace: Workspace, args: Args): Promise<Source> {
  requireOneChoice(args);
  const { operands } = args;
  const options = { ...args.options, ...choiceOfPreCommit(args) };
  if (options.all) return wholeTree(workspace);
  if (options.discover) return discoveredPaths(workspace, operands);
  if (operands.length > 0) return namedPaths(workspace, operands);
  const repository = requireRepository(workspace, 'to check files on disk, name them or use check --all');
  if (options.base !== undefined) return commitRange(repository, options);
  return { snapshot: await stagedSnapshot(repository), intent: { subject: 'commit' } };
}
