import type { Change, EntryKind, Snapshot, Target } from '../model/snapshot.js';
import { byPath } from '../text/phrases.js';

export const kindOfMode = (mode: string): EntryKind =>
  mode === '120000' ? 'symlink' : mode === '160000' ? 'submodule' : 'file';

export const RAW_DIFF = ['--raw', '-z', '--no-abbrev', '--no-renames', '--no-relative', '--no-color'];

/** Reads what git prints with those options. */
export function parseRawDiff(output: string): Change[] {
  const changes: Change[] = [];
  for (const [, beforeMode = '', mode = '', beforeId, id, letter, path = ''] of output.matchAll(
    /:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]*)\0/g,
  )) {
    const kind = kindOfMode(letter === 'D' ? beforeMode : mode);
    if (letter === 'A') changes.push({ path, kind, status: 'added', id });
    else if (letter === 'D') changes.push({ path, kind, status: 'deleted', beforeId });
    else if (letter !== 'U') changes.push({ path, kind, status: 'modified', id, beforeId });
  }
  return changes;
}

/** A file is `moved` when the change took the same content from another path, or changed only its mode. */
export function describeChanges(changes: readonly Change[]): Pick<Snapshot, 'targets' | 'deleted' | 'changes'> {
  const displaced = new Set(changes.map(({ beforeId }) => beforeId));
  const targets = changes.flatMap(({ path, kind, status, id }): Target[] =>
    status === 'deleted' ? [] : [{ path, kind, status: id !== undefined && displaced.has(id) ? 'moved' : status }],
  );
  return {
    changes,
    targets: targets.sort(byPath),
    deleted: changes.filter(({ status }) => status === 'deleted').map(({ path }) => path),
  };
}

/** The changes that are also in `others`, which leaves out what a merge brought in from that side. */
export function alsoIn(changes: readonly Change[], others: readonly Change[]): Change[] {
  const paths = new Set(others.map(({ path }) => path));
  return changes.filter(({ path }) => paths.has(path));
}

/** The same files, with every one of them to be checked. */
export async function everythingIn(snapshot: Snapshot): Promise<Snapshot> {
  const targets = (await snapshot.list()).map(({ path, kind }): Target => ({ path, kind, status: 'found' }));
  return { ...snapshot, targets: targets.sort(byPath), deleted: [], changes: [] };
}
