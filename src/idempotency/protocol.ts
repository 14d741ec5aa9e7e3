// The IETF's Idempotency-Key draft: the header, and the refusals.
import type { CapturedResponse } from './capture.js';

const MAX_KEY_LENGTH = 255;

// The IETF draft makes the header a structured-field string (RFC 8941). Parameters after it have no meaning here.
const PRINTABLE = String.raw`[ !#-[\]-~]`;
const ESCAPED = String.raw`\\["\\]`;
const QUOTED = new RegExp(`^"((?:${PRINTABLE}|${ESCAPED})*)"(?:;.*)?$`);

/** The key in an `Idempotency-Key` header, or undefined if it is not valid. Most clients send it without quotes. */
export function parseKey(header: string): string | undefined {
  const key = header.startsWith('"') ? QUOTED.exec(header)?.[1]?.replace(/\\(.)/g, '$1') : header;
  return key && key.length <= MAX_KEY_LENGTH ? key : undefined;
}

const DRAFT = 'https://datatracker.ietf.org/doc/html/draft-ietf-httpapi-idempotency-key-header';

/** Problem details (RFC 9457), with the link to documentation that the draft asks for. */
function problem(status: number, title: string, detail: string, headers = {}): CapturedResponse {
  return {
    status,
    headers: { 'content-type': 'application/problem+json', 'content-language': 'en', ...headers },
    body: Buffer.from(JSON.stringify({ type: DRAFT, title, status, detail })).toString('base64'),
  };
}

const RETRY_SOON = { 'retry-after': '1' };

export const PROBLEMS = {
  missing: problem(400, 'Missing Idempotency-Key', 'Send a unique Idempotency-Key header, and repeat it in a retry.'),
  invalid: problem(
    400,
    'Invalid Idempotency-Key',
    `Send one key of 1 to ${MAX_KEY_LENGTH} characters. A quoted key must be printable ASCII, with " and \\ escaped.`,
  ),
  busy: problem(
    409,
    'Idempotency-Key in use',
    'A request with this Idempotency-Key is still being processed.',
    RETRY_SOON,
  ),
  notKept: problem(
    410,
    'Response not stored',
    'The request with this Idempotency-Key was processed, but there was no room to keep its response.',
  ),
  reused: problem(
    422,
    'Idempotency-Key reused',
    'This Idempotency-Key was used for a different request, or with other credentials.',
  ),
  unavailable: problem(
    503,
    'Idempotency-Key not checked',
    'The Idempotency-Key could not be checked. Try again.',
    RETRY_SOON,
  ),
};
