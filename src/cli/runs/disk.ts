import type { Run } from '../../model/format.js';
import { everythingIn } from '../../sources/changes.js';
import { editedOnDisk, gitHistory } from '../../sources/git/history.js';
import { isDirectory, pathInRoot, WorkingTree } from '../../sources/disk/working-tree.js';
import type { Options } from '../args.js';
import { startLocalRun, type Workspace } from './workspace.js';

/** Someone who checks one file in their home directory should not wait for a walk of all of it. */
const MAX_WALKED_IN_PASSING = 20_000;

/** A run on the files as they are on disk: the given paths, or all of them. */
export async function startDiskRun(
  workspace: Workspace,
  operands: readonly string[] | 'all',
  options: Options,
): Promise<Run> {
  const { directory, repository } = workspace;
  const paths = operands === 'all' ? [''] : operands.map((operand) => pathInRoot(directory, operand));
  const isSearch = paths.length === 0 || paths.some((path) => isDirectory(directory, path));
  const tree = new WorkingTree(directory, repository, isSearch ? Infinity : MAX_WALKED_IN_PASSING);
  const snapshot =
    operands === 'all'
      ? await everythingIn(tree.snapshot())
      : tree.snapshot(await (options.discover ? tree.discovered(paths) : tree.named(paths)));
  const history =
    repository &&
    gitHistory(repository, 'HEAD', async (path) => (await editedOnDisk(repository, [path], 'HEAD')).has(path));
  return { ...(await startLocalRun(workspace, snapshot, options)), history };
}
