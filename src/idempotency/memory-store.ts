import type { Store, Stored } from './engine.js';

export interface MemoryStoreOptions<Response> {
  /** The default is 10,000. */
  readonly maxEntries?: number;
  /** The default is 64 MiB, as `sizeOf` counts it. The latest response of over half of that is kept in addition. */
  readonly maxBytes?: number;
  readonly sizeOf?: (response: Response) => number;
}

interface Lock {
  readonly holder: string | undefined;
  readonly expiresAt: number;
}

const isLive = ({ expiresAt }: Lock): boolean => expiresAt > Date.now();

/** For one process. When it is full, the oldest responses go first; a live lock never does. */
export function memoryStore<Response>(options: MemoryStoreOptions<Response> = {}): Store<Response> {
  const {
    maxEntries = 10_000,
    maxBytes = 64 * 2 ** 20,
    sizeOf = (response) => JSON.stringify(response).length,
  } = options;
  // A Map keeps the order of insertion, so the oldest entry of each is its first.
  const records = new Map<string, Stored<Response> & { readonly size: number }>();
  const locks = new Map<string, Lock>();
  let bytes = 0;
  // Kept apart, so that it does not push out the others.
  let large: { readonly key: string; readonly stored: Stored<Response> } | undefined;

  const find = (key: string): Stored<Response> | undefined => (large?.key === key ? large.stored : records.get(key));
  const forget = (key: string): void => {
    bytes -= records.get(key)?.size ?? 0;
    records.delete(key);
    if (large?.key === key) large = undefined;
  };
  const keep = (key: string, stored: Stored<Response>): void => {
    forget(key);
    const size = sizeOf(stored.response);
    if (size > maxBytes / 2) {
      large = { key, stored };
      return;
    }
    records.set(key, { ...stored, size });
    bytes += size;
    for (const oldest of records.keys()) {
      if (oldest === key || (records.size <= maxEntries && bytes <= maxBytes)) break;
      forget(oldest);
    }
  };
  const hasPassedOn = (key: string, holder: string | undefined): boolean => {
    const lock = locks.get(key);
    if (holder === undefined || lock?.holder === holder) return false;
    return (lock !== undefined && isLive(lock)) || (find(key)?.expiresAt ?? 0) > Date.now();
  };

  return {
    find,
    lock(key, maxAgeMs, holder) {
      for (const [oldest, lock] of locks) {
        if (isLive(lock)) break;
        locks.delete(oldest);
      }
      const held = locks.get(key);
      if (held && isLive(held)) return false;
      locks.delete(key);
      if (locks.size >= maxEntries) return false;
      locks.set(key, { holder, expiresAt: Date.now() + maxAgeMs });
      return true;
    },
    unlock(key, stored, holder) {
      if (hasPassedOn(key, holder)) return;
      locks.delete(key);
      if (stored) keep(key, stored);
    },
  };
}
