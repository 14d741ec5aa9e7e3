import type { Store } from './run-once.js';
export interface MemoryStoreOptions<Response> {
    /** How many responses are kept. The default is 10,000. */
    readonly maxEntries?: number;
    /** Their size, as `sizeOf` counts it, apart from the latest. The default is 64 MiB. */
    readonly maxBytes?: number;
    readonly sizeOf?: (response: Response) => number;
    /** How many keys are remembered, with or without their responses. The default is 250,000. */
    readonly maxKeys?: number;
}
/**
 * For one process. It forgets no key before its time, since the retry would run again. With no room for a response it
 * gives a 410 in its place, and with no room for a key, `lock` throws.
 */
export declare function memoryStore<Response>(options?: MemoryStoreOptions<Response>): Store<Response>;
