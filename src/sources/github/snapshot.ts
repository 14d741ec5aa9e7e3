import { posix } from 'node:path';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import { type Change, type Content, PEEK_BYTES, type ReadRequest, type Snapshot } from '../../model/snapshot.js';
import { describeChanges } from '../changes.js';
import type { BlobStore, RemoteBlob } from './blobs.js';
import type { ApiTree } from './trees.js';

export interface ApiDifference {
  readonly before: () => Promise<ApiTree>;
  readonly after: ApiTree;
  readonly changes: readonly Change[];
}

/** A rule that reads one changed file is likely to read the others with that extension, so they share its query. */
function likelyAfter(requests: readonly ReadRequest[], tree: ApiTree, changes: readonly Change[]): RemoteBlob[] {
  const asked = new Set(requests.map(({ path }) => path));
  const types = new Set(changes.filter(({ path }) => asked.has(path)).map(({ path }) => posix.extname(path)));
  return changes
    .flatMap(({ path }) => (types.has(posix.extname(path)) ? (tree.get(path) ?? []) : []))
    .filter(({ kind }) => kind === 'file');
}

async function readFrom(
  blobs: BlobStore,
  tree: ApiTree,
  changes: readonly Change[],
  requests: readonly ReadRequest[],
): Promise<Content[]> {
  const wanted = requests.flatMap(({ path, maxBytes, peek }) => {
    const entry = tree.get(path);
    return entry && entry.kind !== 'submodule' && entry.size <= (peek ? MAX_EXPORT_BYTES : maxBytes) ? entry : [];
  });
  const contents = await blobs.read(wanted, () => likelyAfter(requests, tree, changes));
  return requests.map(({ path, maxBytes }) => {
    const entry = tree.get(path);
    if (!entry || entry.kind === 'submodule') return undefined;
    const bytes = contents.get(entry.id);
    if (!bytes) return { size: entry.size, bytes: new Uint8Array() };
    return { size: bytes.length, bytes: bytes.length > maxBytes ? bytes.subarray(0, PEEK_BYTES) : bytes };
  });
}

/** A commit read through the API. Nothing of it is written to disk or run. */
export function apiSnapshot(blobs: BlobStore, { before, after, changes }: ApiDifference): Snapshot {
  return {
    ...describeChanges(changes),
    list: () => Promise.resolve([...after.values()]),
    read: (requests) => readFrom(blobs, after, changes, requests),
    readBefore: async (requests) => readFrom(blobs, await before(), changes, requests),
  };
}
