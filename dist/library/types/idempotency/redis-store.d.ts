import { type Store } from './run-once.js';
interface IoRedis {
    call(command: string, ...args: string[]): Promise<unknown>;
}
interface NodeRedis {
    eval(script: string, options: {
        keys: string[];
        arguments: string[];
    }): Promise<unknown>;
}
/** A client of the `redis` or the `ioredis` package. */
export type RedisClient = IoRedis | NodeRedis;
export interface RedisStoreOptions {
    /** Starts the name of every key. The default is `idempotency:`. */
    readonly prefix?: string;
    /** How long a request waits for one command. The default is 2 seconds. */
    readonly timeoutMs?: number;
}
/** For several processes. It keeps the keys in Redis or Valkey, through a client that the caller connects and closes. */
export declare function redisStore<Response>(client: RedisClient, options?: RedisStoreOptions): Store<Response>;
export {};
