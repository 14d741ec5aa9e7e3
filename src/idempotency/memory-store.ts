import { isRecord } from '../text/values.js';
import type { Store, Stored } from './run-once.js';
import { PROBLEMS } from './protocol.js';

export interface MemoryStoreOptions<Response> {
  /** How many responses are kept. The default is 10,000. */
  readonly maxEntries?: number;
  /** Their size, as `sizeOf` counts it, apart from the latest. The default is 64 MiB. */
  readonly maxBytes?: number;
  readonly sizeOf?: (response: Response) => number;
  /** How many keys are remembered, with or without their responses. The default is 250,000. */
  readonly maxKeys?: number;
}

interface UsedKey {
  readonly expiresAt: number;
  /** The middleware's, which outlasts the response. */
  readonly fingerprint: unknown;
}

interface Lock {
  readonly expiresAt: number;
  readonly holder: string | undefined;
}

const SWEEP_EVERY_MS = 60_000;
/** A sweep visits every key, so even a full store pauses between two. */
const KEYS_PER_MS_OF_PAUSE = 250;

const isLive = (entry: UsedKey | Lock | undefined): boolean => entry !== undefined && entry.expiresAt > Date.now();

/**
 * For one process. It forgets no key before its time, since the retry would run again. With no room for a response it
 * gives a 410 in its place, and with no room for a key, `lock` throws.
 */
export function memoryStore<Response>(options: MemoryStoreOptions<Response> = {}): Store<Response> {
  const { maxEntries = 10_000, maxBytes = 64 * 2 ** 20, maxKeys = Math.max(250_000, maxEntries) } = options;
  const { sizeOf = (response) => JSON.stringify(response).length } = options;
  const used = new Map<string, UsedKey>();
  const locks = new Map<string, Lock>();
  /** Oldest first. */
  const responses = new Map<string, { readonly response: Response; readonly size: number }>();
  let bytes = 0;
  let sweptAt = Date.now();

  const dropResponse = (key: string): void => {
    bytes -= responses.get(key)?.size ?? 0;
    responses.delete(key);
  };
  // Large responses go before small ones, of which many fit in the same room.
  const makeRoom = (): void => {
    for (const [key, { size }] of responses) {
      if (responses.size < maxEntries && bytes <= maxBytes) return;
      if (responses.size >= maxEntries || size >= Math.floor(bytes / responses.size)) dropResponse(key);
    }
    if (responses.size > 0 && bytes > maxBytes) makeRoom();
  };
  const keep = (key: string, { response, expiresAt }: Stored<Response>): void => {
    used.set(key, { expiresAt, fingerprint: isRecord(response) ? response.fingerprint : undefined });
    dropResponse(key);
    makeRoom();
    const size = sizeOf(response);
    responses.set(key, { response, size });
    bytes += size;
  };
  const isFull = (): boolean => used.size + locks.size >= maxKeys;
  const sweepIfDue = (): void => {
    if (Date.now() - sweptAt < (isFull() ? used.size / KEYS_PER_MS_OF_PAUSE : SWEEP_EVERY_MS)) return;
    sweptAt = Date.now();
    for (const [key, lock] of locks) if (!isLive(lock)) locks.delete(key);
    for (const [key, entry] of used) {
      if (isLive(entry)) continue;
      used.delete(key);
      dropResponse(key);
    }
  };

  return {
    find(key) {
      const entry = used.get(key);
      if (!entry) return undefined;
      const { response = { ...PROBLEMS.notKept, fingerprint: entry.fingerprint } as Response } =
        responses.get(key) ?? {};
      return { response, expiresAt: entry.expiresAt };
    },
    lock(key, maxAgeMs, holder) {
      if (isLive(locks.get(key))) return false;
      sweepIfDue();
      if (isFull()) throw new Error(`the memory store has its ${maxKeys} keys; raise maxKeys, or use redisStore`);
      locks.set(key, { holder, expiresAt: Date.now() + maxAgeMs });
      return true;
    },
    unlock(key, stored, holder) {
      const lock = locks.get(key);
      const hasLostLock = holder !== undefined && lock?.holder !== holder;
      if (hasLostLock && (isLive(lock) || isLive(used.get(key)))) return;
      locks.delete(key);
      if (stored) keep(key, stored);
    },
  };
}
