import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Change, Content, Entry, ReadRequest, Snapshot, Target } from '../../model/snapshot.js';
import { lazy } from '../../text/lazy.js';
import { byPath } from '../../text/phrases.js';
import { describeChanges } from '../changes.js';
import { grepDisk } from '../git/grep.js';
import { gitPast } from '../git/past.js';
import type { Repository } from '../git/repository.js';
import { mergeHeads, stagedChanges } from '../git/snapshot.js';
import { type Directory, isOutside, relativePath } from './directory.js';
import { entryOnDisk, listThroughGit, walk } from './listing.js';
import { uncommittedChanges } from './uncommitted.js';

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
  private readonly trackedIds = new Map<string, string | undefined>();
  /** How the disk differs from the commit that the run compares it with. */
  private changes: readonly Change[] = [];

  readonly list = lazy(async (): Promise<Entry[]> => {
    if (!this.repository) return walk(this.directory, '', this.maxWalked);
    const entries = await listThroughGit(this.directory, this.repository);
    for (const { path, id } of entries) this.trackedIds.set(path, id);
    return entries;
  });

  constructor(
    private readonly directory: Directory,
    private readonly repository: Repository | undefined,
    /** Outside git, `list` gives up after this many files. */
    private readonly maxWalked = Infinity,
  ) {}

  snapshot(targets: readonly Target[] = []): Snapshot {
    const { directory, repository, changes } = this;
    const unique = new Map(targets.map((target) => [target.path, target]));
    const changed = new Map(changes.map((change) => [change.path, change]));
    return {
      targets: [...unique.values()].sort(byPath),
      deleted: [],
      changes,
      list: this.list,
      read: (requests) => this.read(requests),
      readBefore: async (requests) => {
        const old = await this.readBlobs(requests, (path) => changed.get(path)?.beforeId);
        const same = await this.read(requests.filter(({ path }) => !changed.has(path)));
        return requests.map(({ path }, index) => (changed.has(path) ? old[index] : same.shift()));
      },
      past: repository && gitPast(repository, ['HEAD'], () => uncommittedChanges(directory, repository)),
      filesWith: async (words) => repository && grepDisk(repository, words),
    };
  }

  /** The disk as a change: `changes` is how it differs from an earlier state. */
  changed(changes: readonly Change[]): Snapshot {
    const { targets, deleted } = this.remember(changes);
    return { ...this.snapshot(targets), deleted };
  }

  /** Those of `paths` that exist, each with what `changes` did to it. */
  async among(paths: readonly string[], changes: readonly Change[]): Promise<Target[]> {
    const statuses = new Map(this.remember(changes).targets.map(({ path, status }) => [path, status]));
    const found = paths.map(async (path) =>
      isDirectory(this.directory, path)
        ? this.search(path)
        : entryOnDisk(this.directory, path).map((entry): Target => ({
            ...entry,
            status: statuses.get(path) ?? 'found',
          })),
    );
    return (await Promise.all(found)).flat();
  }

  /** A directory stands for the files in it. Any other path is a target, even if it does not exist. */
  async named(paths: readonly string[]): Promise<Target[]> {
    const found = paths.map(async (path) =>
      isDirectory(this.directory, path) ? this.search(path) : [{ path, kind: 'file', status: 'found' } as const],
    );
    return (await Promise.all(found)).flat();
  }

  /** The files that a hook manager passes. Those that are staged are judged as the staged change would be. */
  async discovered(paths: readonly string[]): Promise<Target[]> {
    const { repository } = this;
    const changes = repository ? await stagedChanges(repository) : [];
    const staged = new Set(changes.map(({ path }) => path));
    // In a merge, what the other side brought is no part of the change.
    const isMerge = repository && mergeHeads(repository).length > 0;
    return this.among(isMerge ? paths.filter((path) => staged.has(path)) : paths, changes);
  }

  private remember(changes: readonly Change[]): Pick<Snapshot, 'targets' | 'deleted'> {
    this.changes = changes;
    return describeChanges(changes);
  }

  /** A file that git lists and the disk lacks, as in a sparse checkout, is read from the index. */
  private async read(requests: readonly ReadRequest[]): Promise<Content[]> {
    const contents = requests.map(({ path, maxBytes, follow }) => this.directory.read(path, maxBytes, follow));
    const stored = await this.readBlobs(requests, (path, index) =>
      contents[index] ? undefined : this.trackedIds.get(path),
    );
    return contents.map((content, index) => content ?? stored[index]);
  }

  private async readBlobs(
    requests: readonly ReadRequest[],
    idOf: (path: string, index: number) => string | undefined,
  ): Promise<Content[]> {
    const blobs = this.repository?.blobs;
    const contents = requests.map(async ({ path, maxBytes }, index) => {
      const name = idOf(path, index);
      return name === undefined ? undefined : (await blobs?.read([{ name, maxBytes }]))?.[0];
    });
    return Promise.all(contents);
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
