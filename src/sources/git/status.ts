// Which of some files are not committed. Unlike a diff with the working tree, git status never rewrites the index.
import { directoryOf } from '../../text/paths.js';
import { git, splitNul } from './process.js';
import type { Repository } from './repository.js';

/** A command line has a limit, so many files are asked about by their directories. */
export const MAX_PATHSPECS = 100;

export function pathspecsFor(paths: readonly string[]): string[] {
  const few = [paths, [...new Set(paths.map(directoryOf))]].find(({ length }) => length <= MAX_PATHSPECS) ?? [''];
  return few.map((path) => (path === '' ? '.' : `:(literal)${path}`));
}

const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--ignore-submodules'];

/** Each entry starts with two letters: the state of the index, and that of the working copy. */
const entriesFor = async (repository: Repository, paths: readonly string[], ...options: string[]): Promise<string[]> =>
  splitNul(await git(repository, [...STATUS, ...options, '--', ...pathspecsFor(paths)]));

const pathsIn = (entries: readonly string[]): Set<string> => new Set(entries.map((entry) => entry.slice('XY '.length)));

/** Edited, staged, untracked or ignored. */
export const uncommittedAmong = async (repository: Repository, paths: readonly string[]): Promise<Set<string>> =>
  pathsIn(await entriesFor(repository, paths, '--untracked-files=all', '--ignored'));

/** The working copy differs from the index. */
export async function unstagedAmong(repository: Repository, paths: readonly string[]): Promise<Set<string>> {
  const entries = await entriesFor(repository, paths, '--untracked-files=no');
  return pathsIn(entries.filter((entry) => entry.charAt(1) !== ' '));
}
