import type { Store, Stored } from './engine.js';

export interface MemoryStoreOptions<Response> {
  /** The default is 10,000. */
  readonly maxEntries?: number;
  /** The default is 64 MiB, as `sizeOf` counts it. */
  readonly maxBytes?: number;
  readonly sizeOf?: (response: Response) => number;
}

/** For one process. When it is full, the oldest responses go first; a live lock never does. */
export function memoryStore<Response>(options: MemoryStoreOptions<Response> = {}): Store<Response> {
  const {
    maxEntries = 10_000,
    maxBytes = 64 * 2 ** 20,
    sizeOf = (response) => JSON.stringify(response).length,
  } = options;
  // A Map keeps the order of insertion, so the oldest entry of each is its first.
  const records = new Map<string, Stored<Response> & { readonly size: number }>();
  const locks = new Map<string, number>();
  let bytes = 0;
  const forget = (key: string): void => {
    bytes -= records.get(key)?.size ?? 0;
    records.delete(key);
  };

  return {
    find: (key) => records.get(key),
    lock(key, maxAgeMs) {
      const now = Date.now();
      for (const [oldest, since] of locks) {
        if (now - since < maxAgeMs) break;
        locks.delete(oldest);
      }
      if (locks.has(key) || locks.size >= maxEntries) return false;
      locks.set(key, now);
      return true;
    },
    unlock(key, stored) {
      locks.delete(key);
      if (!stored) return;
      forget(key);
      const size = sizeOf(stored.response);
      records.set(key, { ...stored, size });
      bytes += size;
      for (const oldest of records.keys()) {
        if (oldest === key || (records.size <= maxEntries && bytes <= maxBytes)) break;
        forget(oldest);
      }
    },
  };
}
