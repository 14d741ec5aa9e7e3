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
export type Outcome<Response> = {
    readonly state: 'ran' | 'replayed';
    readonly response: Response;
} | {
    readonly state: 'busy';
};
export interface Timing {
    /** How long a response is replayed. The default is 24 hours. */
    readonly ttlMs?: number;
    /** When a lock counts as abandoned. The default is 10 minutes. */
    readonly lockMs?: number;
    readonly now?: () => number;
}
export declare const DEFAULT_LOCK_MS: number;
/** A 5xx or a 429 asks the client to try again, so the retry must reach the handler. */
export declare const isFinal: (status: number) => boolean;
/** Runs the handler once for a key, and replays its response until that expires. A 5xx, 429 or throw leaves no record. */
export declare function runOnce<Response extends {
    readonly status: number;
}>(store: Store<Response>, key: string, handler: (expiry: () => number) => Awaitable<Response>, { ttlMs, lockMs, now }?: Timing): Promise<Outcome<Response>>;
export {};
