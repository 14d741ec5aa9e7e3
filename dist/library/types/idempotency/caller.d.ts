import type { IncomingMessage } from 'node:http';
export interface Caller {
    /** Requests share a key only if this is the same. */
    readonly keySpace: unknown;
    /** Where version 0.1.0 stored this request's response. */
    readonly earlierKeySpace: unknown;
    /** Cookies and API keys, which a retry must repeat. */
    readonly cookie?: string;
    readonly apiKeys: Record<string, unknown>;
    /** All else that tells callers apart, which a retry must repeat too. */
    readonly origin: unknown;
}
/** `name` is the answer of the `scope` option, and `hasScope` whether there is one. */
export declare function callerOf(req: IncomingMessage, key: string, name: string | undefined, hasScope: boolean): Caller;
