import { groupBy } from '../../text/collections.js';
import type { Change } from '../changes.js';
import type { StoredEntry } from '../git/snapshot.js';

export function diffTrees(before: ReadonlyMap<string, StoredEntry>, after: ReadonlyMap<string, StoredEntry>): Change[] {
  const changes: Change[] = [];
  for (const { path, kind, id } of after.values()) {
    const old = before.get(path);
    if (old?.id !== id || old.kind !== kind)
      changes.push({ path, kind, status: old ? 'modified' : 'added', id, beforeId: old?.id });
  }
  for (const { path, kind, id } of before.values())
    if (!after.has(path)) changes.push({ path, kind, status: 'deleted', beforeId: id });
  return changes;
}

export interface ApiChange extends Change {
  /** Of a deleted path, where GitHub says that it went. */
  readonly renamedTo?: string;
}

/** From old path to new. Where GitHub does not say, a file went to the one added path that has its content. */
export function renamesAmong(changes: readonly ApiChange[]): Map<string, string> {
  const added = groupBy(
    changes.filter(({ status }) => status === 'added'),
    ({ id }) => id,
  );
  const renames = new Map<string, string>();
  for (const { path, status, beforeId, renamedTo } of changes) {
    const same = status === 'deleted' && beforeId !== undefined ? added.get(beforeId) : undefined;
    const target = renamedTo ?? (same?.length === 1 ? same[0]?.path : undefined);
    if (target !== undefined) renames.set(path, target);
  }
  return renames;
}
