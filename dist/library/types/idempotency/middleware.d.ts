import type { ServerResponse } from 'node:http';
import { type CapturedResponse } from './capture.js';
import { type Store, type Timing } from './run-once.js';
import { type Request } from './fingerprint.js';
export interface StoredResponse extends CapturedResponse {
    /** Of the request that was answered. Empty if its body could not be seen whole. */
    readonly fingerprint: string;
}
export interface IdempotencyOptions<R extends Request = Request> extends Omit<Timing, 'now'> {
    /** Answers 400 to a request with no key. By default such a request passes through. */
    readonly required?: boolean;
    /** Who is calling. Without an answer, that is the id in `req.user` or `req.auth`, or else the Authorization header. */
    readonly scope?: (req: R) => string | undefined | Promise<string | undefined>;
    readonly store?: Store<StoredResponse>;
    /** How long to wait for a stalled response whose client has gone, or for the rest of an upload. The default is 30 seconds. */
    readonly idleMs?: number;
    /** The retry of a request with a larger response gets 410. The default is 16 MiB. */
    readonly maxResponseBytes?: number;
}
export type Middleware<R extends Request = Request> = (req: R, res: ServerResponse, next: () => unknown) => Promise<void>;
/** Makes a request that carries an `Idempotency-Key` safe to repeat. It goes after authentication and the body parser. */
export declare function idempotency<R extends Request = Request>(options?: IdempotencyOptions<R>): Middleware<R>;
