import { lstatSync } from 'node:fs';
import type { GlobEntry } from 'globby';
import { codeOf, TooManyFiles } from '../../model/errors.js';
import type { Entry } from '../../model/snapshot.js';
import { git, splitNul } from '../git/process.js';
import type { Repository } from '../git/repository.js';
import { parseListing } from '../git/snapshot.js';
import type { Directory } from './directory.js';

export function entryOnDisk(directory: Directory, path: string): Entry[] {
  try {
    const stats = lstatSync(directory.absolute(path));
    return [{ path, kind: stats.isSymbolicLink() ? 'symlink' : stats.isDirectory() ? 'submodule' : 'file' }];
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}

/** Tracked files that are on disk, and untracked ones that are not ignored. */
export async function listThroughGit(
  directory: Directory,
  repository: Repository,
): Promise<(Entry & { id?: string })[]> {
  const list = (...options: string[]): Promise<string> => git(repository, ['ls-files', '-z', ...options]);
  const [tracked, untracked, deleted] = await Promise.all([
    list('--stage'),
    list('--others', '--exclude-standard'),
    list('--deleted'),
  ]);
  const gone = new Set(splitNul(deleted));
  const others = splitNul(untracked).flatMap((path) => entryOnDisk(directory, path.replace(/\/$/, '')));
  return [...parseListing(tracked).filter(({ path }) => !gone.has(path)), ...others];
}

/** Links are listed and never followed. Directories that no search enters are not walked. */
export async function walk(directory: Directory, below: string, maxEntries = Infinity): Promise<Entry[]> {
  const { globbyStream } = await import('globby');
  const found = globbyStream('**', {
    cwd: directory.absolute(below),
    dot: true,
    onlyFiles: false,
    objectMode: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/.git/**', '**/node_modules/**'],
  });
  const entries: Entry[] = [];
  for await (const { path, dirent } of found as AsyncIterable<GlobEntry>) {
    if (!dirent.isFile() && !dirent.isSymbolicLink()) continue;
    const count = entries.push({ path: below ? `${below}/${path}` : path, kind: dirent.isFile() ? 'file' : 'symlink' });
    if (count > maxEntries) throw new TooManyFiles();
  }
  return entries;
}
