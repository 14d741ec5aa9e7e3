import { randomUUID } from 'node:crypto';

export interface Stored<Response> {
  readonly response: Response;
  /** Milliseconds since the epoch. */
  readonly expiresAt: number;
}

type Awaitable<T> = T | Promise<T>;

/**
 * A store only keeps things. What they mean is decided in `runOnce`.
 * `holder` names one run. A store may use it to ignore a run whose lock has expired and passed to another.
 */
export interface Store<Response> {
  find(key: string): Awaitable<Stored<Response> | undefined>;
  /** Atomically marks the key as processing. False if it has a mark that is younger than `maxAgeMs`. */
  lock(key: string, maxAgeMs: number, holder?: string): Awaitable<boolean>;
  /** Keeps `stored` if it is given, and then takes the mark away. */
  unlock(key: string, stored?: Stored<Response>, holder?: string): Awaitable<void>;
}

export type Outcome<Response> =
  { readonly state: 'ran' | 'replayed'; readonly response: Response } | { readonly state: 'busy' };

export interface Timing {
  /** How long a response is replayed. The default is 24 hours. */
  readonly ttlMs?: number;
  /** When a lock counts as abandoned. The default is 10 minutes. */
  readonly lockMs?: number;
  readonly now?: () => number;
}

const DEFAULT_TTL_MS = 24 * 3_600_000;
export const DEFAULT_LOCK_MS = 10 * 60_000;

/** A 5xx or a 429 asks the client to try again, so the retry must reach the handler. */
export const isFinal = (status: number): boolean => status < 500 && status !== 429;

/** Runs the handler once for a key, and replays its response until that expires. A 5xx, 429 or throw leaves no record. */
export async function runOnce<Response extends { readonly status: number }>(
  store: Store<Response>,
  key: string,
  handler: (expiry: () => number) => Awaitable<Response>,
  { ttlMs = DEFAULT_TTL_MS, lockMs = DEFAULT_LOCK_MS, now = Date.now }: Timing = {},
): Promise<Outcome<Response>> {
  const expiry = (): number => now() + ttlMs;
  const replay = async (): Promise<Outcome<Response> | undefined> => {
    const stored = await store.find(key);
    return stored && stored.expiresAt > now() ? { state: 'replayed', response: stored.response } : undefined;
  };

  const earlier = await replay();
  if (earlier) return earlier;
  const holder = randomUUID();
  if (!(await store.lock(key, lockMs, holder))) return { state: 'busy' };
  const lockedAt = now();
  let stored: Stored<Response> | undefined;
  try {
    // The lock's last holder may have finished between the look-up and the lock.
    const meanwhile = await replay();
    if (meanwhile) return meanwhile;
    const response = await handler(expiry);
    if (isFinal(response.status)) stored = { response, expiresAt: expiry() };
    return { state: 'ran', response };
  } finally {
    // A lock that has lapsed may be someone else's by now.
    if (stored ?? now() - lockedAt < lockMs) await store.unlock(key, stored, holder);
  }
}
