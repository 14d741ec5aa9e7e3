import type { History } from '../model/history.js';
import { everythingIn } from '../sources/changes.js';
import { isOutside } from '../sources/disk/directory.js';
import { uncommittedChanges } from '../sources/disk/uncommitted.js';
import { isDirectory, pathInRoot, WorkingTree } from '../sources/disk/working-tree.js';
import { gitHistory } from '../sources/git/history.js';
import type { Repository } from '../sources/git/repository.js';
import { uncommittedAmong } from '../sources/git/status.js';
import type { Source, Workspace } from './workspace.js';

/** Someone who checks one file in their home directory should not wait for a walk of all of it. */
const MAX_WALKED_IN_PASSING = 20_000;

function historyOf({ repository }: Workspace): History | undefined {
  return (
    repository &&
    gitHistory(
      repository,
      'HEAD',
      async (path) => isOutside(path) || (await uncommittedAmong(repository, [path])).has(path),
    )
  );
}

/** Every file as it is on disk. */
export async function wholeTree(workspace: Workspace): Promise<Source> {
  const snapshot = await everythingIn(new WorkingTree(workspace.directory, workspace.repository).snapshot());
  return { snapshot, history: historyOf(workspace), intent: { subject: 'repository' } };
}

/** What a commit of everything on disk would change. With `since`, together with the commits after that one. */
export async function uncommittedWork(workspace: Workspace, repository: Repository, since?: string): Promise<Source> {
  const changes = await uncommittedChanges(workspace.directory, repository, [], since);
  const snapshot = new WorkingTree(workspace.directory, repository).changed(changes);
  return { snapshot, history: historyOf(workspace), intent: { subject: 'change' } };
}

function treeFor({ directory, repository }: Workspace, paths: readonly string[]): WorkingTree {
  const isSearch = paths.length === 0 || paths.some((path) => isDirectory(directory, path));
  return new WorkingTree(directory, repository, isSearch ? Infinity : MAX_WALKED_IN_PASSING);
}

/** A directory is searched, and a file is one that the user relies on. */
export async function namedPaths(workspace: Workspace, operands: readonly string[]): Promise<Source> {
  const paths = operands.map((operand) => pathInRoot(workspace.directory, operand));
  const tree = treeFor(workspace, paths);
  const reliedOn = new Set(paths.filter((path) => !isDirectory(workspace.directory, path)));
  return {
    snapshot: tree.snapshot(await tree.named(paths)),
    history: historyOf(workspace),
    intent: { subject: 'files', reliedOn },
  };
}

/** Files that a program passes without knowing what they are. */
export async function discoveredPaths(workspace: Workspace, operands: readonly string[]): Promise<Source> {
  const paths = operands.map((operand) => pathInRoot(workspace.directory, operand));
  const tree = treeFor(workspace, paths);
  return {
    snapshot: tree.snapshot(await tree.discovered(paths)),
    history: historyOf(workspace),
    intent: { subject: 'files' },
  };
}

/** Files that were just written, by their paths from the root. */
export async function writtenPaths(workspace: Workspace, paths: readonly string[]): Promise<Source> {
  const { directory, repository } = workspace;
  const tree = treeFor(workspace, paths);
  const changes = repository ? await uncommittedChanges(directory, repository, paths) : [];
  return {
    snapshot: tree.snapshot(await tree.among(paths, changes)),
    history: historyOf(workspace),
    intent: { subject: 'files' },
  };
}
