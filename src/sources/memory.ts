import type { Snapshot, Target } from '../model/snapshot.js';

/** One file that the caller holds, with no repository around it. */
export function singleFileSnapshot(path: string, bytes: Uint8Array): Snapshot {
  const target: Target = { path, kind: 'file', status: 'found' };
  return {
    targets: [target],
    deleted: [],
    changes: [],
    isPartial: true,
    list: () => Promise.resolve([target]),
    read: (requests) =>
      Promise.resolve(requests.map((request) => (request.path === path ? { size: bytes.length, bytes } : undefined))),
    readBefore: (requests) => Promise.resolve(requests.map(() => undefined)),
  };
}
