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
