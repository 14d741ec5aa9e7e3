import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
/** Plain data, so that a store can keep it as JSON. */
export interface CapturedResponse {
    readonly status: number;
    readonly headers: OutgoingHttpHeaders;
    /** In base64. */
    readonly body: string;
}
/** Resolves when the handler ends the response, even if the client has gone, or as a 500 if the server breaks it off. */
export declare function captureResponse(res: ServerResponse): Promise<CapturedResponse>;
