import type { Change } from '../../model/snapshot.js';
import { GateError } from '../../model/errors.js';
import { kindOfMode } from '../changes.js';
import type { StoredEntry } from '../git/snapshot.js';
import { type Api, USE_A_CHECKOUT } from './api.js';

export type ApiTree = ReadonlyMap<string, StoredEntry & { readonly size: number }>;

/** `revision` is a commit or a branch. */
export async function fetchTree(api: Api, revision: string): Promise<ApiTree> {
  const { tree, truncated } = await api.get(`/git/trees/${encodeURIComponent(revision)}?recursive=1`, 'tree');
  if (truncated)
    throw new GateError(
      `GitHub's list of this repository's files is truncated, so they cannot all be checked. ${USE_A_CHECKOUT}`,
    );
  const files = tree.filter(({ type }) => type !== 'tree');
  return new Map(
    files.map(({ path, mode, sha, size }) => [path, { path, kind: kindOfMode(mode), id: sha, size: size ?? 0 }]),
  );
}

export function diffTrees(before: ApiTree, after: ApiTree): Change[] {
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

/** `base`, with the changed paths as `side` has them. */
export function withPathsFrom(base: ApiTree, side: ApiTree, changes: readonly Change[]): ApiTree {
  const tree = new Map(base);
  for (const { path } of changes) {
    const entry = side.get(path);
    if (entry) tree.set(path, entry);
    else tree.delete(path);
  }
  return tree;
}
