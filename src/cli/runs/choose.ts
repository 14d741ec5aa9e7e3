// What `check` looks at.
import { GateError } from '../../model/errors.js';
import { stagedSnapshot } from '../../sources/git/snapshot.js';
import type { Args, Options } from '../args.js';
import { discoveredPaths, namedPaths, wholeTree } from '../../workspace/disk.js';
import { commitRange } from './range.js';
import { requireRepository, type Source, type Workspace } from '../../workspace/workspace.js';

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
