import type { Store } from './engine.js';
export interface MemoryStoreOptions<Response> {
    /** The default is 10,000. */
    readonly maxEntries?: number;
    /** The default is 64 MiB, as `sizeOf` counts it. The latest response of over half of that is kept in addition. */
    readonly maxBytes?: number;
    readonly sizeOf?: (response: Response) => number;
}
/** For one process. When it is full, the oldest responses go first; a live lock never does. */
export declare function memoryStore<Response>(options?: MemoryStoreOptions<Response>): Store<Response>;
