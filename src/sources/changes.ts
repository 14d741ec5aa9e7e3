import type { EntryKind, Snapshot, Target } from '../model/snapshot.js';
import { groupBy } from '../text/collections.js';
import { baseName } from '../text/paths.js';
import { byPath } from '../text/phrases.js';

/** A path that differs between two states. An id is missing on the side where the path is. */
export interface Change {
  readonly path: string;
  readonly kind: EntryKind;
  readonly status: 'added' | 'modified' | 'deleted';
  readonly id?: string;
  readonly beforeId?: string;
}

export const kindOfMode = (mode: string): EntryKind =>
  mode === '120000' ? 'symlink' : mode === '160000' ? 'submodule' : 'file';

/** Reads the output of `git diff --raw -z --no-renames`. */
export function parseRawDiff(output: string): Change[] {
  const changes: Change[] = [];
  for (const [, mode = '', beforeId, id, letter, path = ''] of output.matchAll(
    /:\d+ (\d+) (\w+) (\w+) (\w)\0([^\0]*)\0/g,
  )) {
    const kind = kindOfMode(mode);
    if (letter === 'A') changes.push({ path, kind, status: 'added', id });
    else if (letter === 'D') changes.push({ path, kind, status: 'deleted', beforeId });
    else if (letter !== 'U') changes.push({ path, kind, status: 'modified', id, beforeId });
  }
  return changes;
}

/** A file is `moved` when the change took the same content from another path, or changed only its mode. */
export function describeChanges(changes: readonly Change[]): Pick<Snapshot, 'targets' | 'deleted'> {
  const displaced = new Set(changes.map(({ beforeId }) => beforeId));
  const targets = changes.flatMap(({ path, kind, status, id }): Target[] =>
    status === 'deleted' ? [] : [{ path, kind, status: id !== undefined && displaced.has(id) ? 'moved' : status }],
  );
  return {
    targets: targets.sort(byPath),
    deleted: changes.filter(({ status }) => status === 'deleted').map(({ path }) => path),
  };
}

/** From old path to new, where one deleted file's content is in just one added file. Among copies, the name decides. */
export function exactRenames(changes: readonly Change[]): Map<string, string> {
  const renames = new Map<string, string>();
  const keys: ((id: string, path: string) => string)[] = [(id) => id, (id, path) => `${id}/${baseName(path)}`];
  const moved = changes.filter(({ status, id, beforeId }) => status !== 'modified' && (id ?? beforeId));
  for (const keyOf of keys) {
    for (const same of groupBy(moved, ({ id, beforeId, path }) => keyOf(id ?? beforeId ?? '', path)).values()) {
      const from = same.find(({ status }) => status === 'deleted');
      const to = same.find(({ status }) => status === 'added');
      if (from && to && same.length === 2) renames.set(from.path, to.path);
    }
  }
  return renames;
}

/** The changes that are also in `others`, which leaves out what a merge brought in from that side. */
export function alsoIn(changes: readonly Change[], others: readonly Change[]): Change[] {
  const paths = new Set(others.map(({ path }) => path));
  return changes.filter(({ path }) => paths.has(path));
}

/** The same files, with every one of them to be checked. */
export async function everythingIn(snapshot: Snapshot): Promise<Snapshot> {
  const targets = (await snapshot.list()).map(({ path, kind }): Target => ({ path, kind, status: 'found' }));
  return { ...snapshot, targets: targets.sort(byPath), deleted: [] };
}
