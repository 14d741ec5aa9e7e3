import type { IncomingMessage, ServerResponse } from 'node:http';
/** Express and Connect add these. */
export type Request = IncomingMessage & {
    readonly body?: unknown;
    readonly originalUrl?: string;
};
/** Gives undefined if the body could not be seen whole. Such a request is the same as no other. */
export type Fingerprint = () => Promise<string | undefined>;
/**
 * What a retry must repeat: the query, the body and, unless a `scope` names the caller, the cookies and API keys.
 * Take it before the handler can change or read the request.
 */
export declare function takeFingerprint(req: Request, res: ServerResponse, { isCallerNamed, idleMs }: {
    readonly isCallerNamed: boolean;
    readonly idleMs: number;
}): Fingerprint;
