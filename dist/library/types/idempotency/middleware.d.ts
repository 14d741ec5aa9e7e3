import type { IncomingMessage, ServerResponse } from 'node:http';
import { type CapturedResponse } from './capture.js';
import { type Store, type Timing } from './engine.js';
export interface StoredResponse extends CapturedResponse {
    /** Of the request that was answered. */
    readonly fingerprint: string;
}
/** Express and Connect add these. */
export type Request = IncomingMessage & {
    readonly body?: unknown;
    readonly originalUrl?: string;
};
export interface IdempotencyOptions<R extends Request = Request> extends Omit<Timing, 'now'> {
    /** Answers 400 to a request with no key. By default such a request passes through. */
    readonly required?: boolean;
    /** Who is calling. The default is the Authorization header. */
    readonly scope?: (req: R) => string | undefined | Promise<string | undefined>;
    readonly store?: Store<StoredResponse>;
}
export type Middleware<R extends Request = Request> = (req: R, res: ServerResponse, next: () => unknown) => Promise<void>;
/** Makes a request that carries an `Idempotency-Key` safe to repeat. It goes after the body parser. */
export declare function idempotency<R extends Request = Request>(options?: IdempotencyOptions<R>): Middleware<R>;
