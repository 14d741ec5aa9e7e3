import { lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { GlobEntry } from 'globby';
import { lazy } from '../core/collections.js';
import type { Entry, Snapshot, Target } from '../core/snapshot.js';
import { byPath } from '../core/text.js';
import { describeChanges } from './changes.js';
import { type Directory, isOutside, relativePath, TooManyFiles } from './disk.js';
import { git, type Repository, splitNul } from './git.js';
import { parseListing, stagedChanges } from './git-snapshot.js';

function entryOnDisk(directory: Directory, path: string): Entry[] {
  const stats = lstatSync(directory.absolute(path), { throwIfNoEntry: false });
  return stats ? [{ path, kind: stats.isSymbolicLink() ? 'symlink' : stats.isDirectory() ? 'submodule' : 'file' }] : [];
}

/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function listThroughGit(directory: Directory, repository: Repository): Promise<Entry[]> {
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
async function walk(directory: Directory, below: string, maxEntries = Infinity): Promise<Entry[]> {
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

/** A path from the command line, relative to the root even if the way to the root has a link in it. */
export function pathInRoot(directory: Directory, argument: string): string {
  const absolute = resolve(argument);
  const path = relativePath(directory.root, absolute);
  if (!isOutside(path) || !statSync(dirname(absolute), { throwIfNoEntry: false })) return path;
  return relativePath(
    realpathSync.native(directory.root),
    join(realpathSync.native(dirname(absolute)), basename(absolute)),
  );
}

export function isDirectory(directory: Directory, path: string): boolean {
  try {
    const absolute = directory.absolute(path);
    return statSync(absolute).isDirectory() && (isOutside(path) || directory.contains(absolute));
  } catch {
    return false; // Reading it as a file reports the cause.
  }
}

/** The files as they are on disk. */
export class WorkingTree {
  readonly list = lazy(() =>
    this.repository ? listThroughGit(this.directory, this.repository) : walk(this.directory, ''),
  );

  constructor(
    private readonly directory: Directory,
    private readonly repository: Repository | undefined,
    /** Outside git, `list` gives up after this many files. */
    private readonly maxWalked = Infinity,
  ) {}

  snapshot(targets: readonly Target[] = []): Snapshot {
    const unique = new Map(
      targets
        .toSorted((a, b) => Number(a.status === 'named') - Number(b.status === 'named'))
        .map((target) => [target.path, target]),
    );
    return {
      scope: 'paths',
      targets: [...unique.values()].sort(byPath),
      deleted: [],
      list: this.list,
      read: (requests) =>
        Promise.resolve(
          requests.map(({ path, maxBytes }) =>
            this.directory.read(path, maxBytes, unique.get(path)?.status === 'named'),
          ),
        ),
      readBefore: (requests) => Promise.resolve(requests.map(() => undefined)),
    };
  }

  /** A directory is searched, and anything else is named. */
  async named(paths: readonly string[]): Promise<Target[]> {
    const found = paths.map(async (path) =>
      isDirectory(this.directory, path) ? this.search(path) : [{ path, kind: 'file', status: 'named' } as const],
    );
    return (await Promise.all(found)).flat();
  }

  /** The files that a hook manager passes. They are usually a staged change, and a move is still a move. */
  async discovered(paths: readonly string[]): Promise<Target[]> {
    const staged = this.repository ? describeChanges(await stagedChanges(this.repository)).targets : [];
    const moved = new Set(staged.filter(({ status }) => status === 'moved').map(({ path }) => path));
    const found = paths.map(async (path) =>
      isDirectory(this.directory, path)
        ? this.search(path)
        : entryOnDisk(this.directory, path).map((entry): Target => ({
            ...entry,
            status: moved.has(path) ? 'moved' : 'added',
          })),
    );
    return (await Promise.all(found)).flat();
  }

  private async search(within: string): Promise<Target[]> {
    const listed = this.repository && !isOutside(within) ? await this.list() : [];
    const inside = listed.filter(({ path }) => within === '' || path.startsWith(`${within}/`));
    // Git lists nothing in a directory that it ignores, though the user asked for it.
    const entries =
      inside.length > 0 || (this.repository && within === '')
        ? inside
        : await (within === '' ? this.list() : walk(this.directory, within));
    return entries.map(({ path, kind }) => ({ path, kind, status: 'found', within }));
  }
}
