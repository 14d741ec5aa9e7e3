import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
/** Plain data, so that a store can keep it as JSON. */
export interface CapturedResponse {
    readonly status: number;
    readonly headers: OutgoingHttpHeaders;
    /** In base64. */
    readonly body: string;
}
export interface CaptureLimits {
    readonly idleMs: number;
    readonly lockMs: number;
    readonly maxResponseBytes: number;
}
/** `failed` is a response that was broken off, or that asks for a retry. */
type Result = CapturedResponse | 'failed' | 'too large';
/** Records the response that a handler sends, even if the client has gone. */
export declare class Capture {
    private readonly res;
    private readonly limits;
    readonly result: Promise<Result>;
    private resolve;
    private readonly startedAt;
    private readonly letClose;
    private head;
    private chunks;
    private size;
    private isInCall;
    private isClientGone;
    private silence;
    constructor(res: ServerResponse, limits: CaptureLimits);
    /** Does nothing once the response has ended. */
    fail(): void;
    private settle;
    private record;
    private keep;
    private isTooLarge;
    private ended;
    /** With the client gone, nothing else stops a response that has begun and never ends. */
    private limitWait;
}
export {};
