import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from './caller.js';
/** Express and Connect add these. */
export type Request = IncomingMessage & {
    readonly body?: unknown;
    readonly originalUrl?: string;
};
/**
 * Gives the hash to store, and then the one that version 0.1.0 stored, which left out the caller's origin.
 * Gives none if the body could not be seen whole. Such a request is the same as no other.
 */
export type Fingerprints = () => Promise<readonly string[]>;
/** Call it before the handler can change or read the request. */
export declare function takeFingerprints(req: Request, res: ServerResponse, caller: Caller, idleMs: number): Fingerprints;
