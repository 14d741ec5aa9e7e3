import type { IncomingMessage, ServerResponse } from 'node:http';
import { hashValue } from './hash-value.js';
import { within } from './limits.js';
import { drainIfIgnored, hashUnreadBody, hasUnreadBody } from './unread-body.js';

/** Express and Connect add these. */
export type Request = IncomingMessage & { readonly body?: unknown; readonly originalUrl?: string };

/** Gives undefined if the body could not be seen whole. Such a request is the same as no other. */
export type Fingerprint = () => Promise<string | undefined>;

const CREDENTIAL = /key|token|auth|secret|session|jwt/;
/** They look like credentials, but may change between a request and its retry. `authorization` scopes the key. */
const NOT_CREDENTIAL = /^authorization$|^:|idempoten|[cx]srf|captcha/;

function apiKeysOf({ headers }: Request): Record<string, unknown> {
  const entries = Object.entries(headers);
  return Object.fromEntries(entries.filter(([name]) => CREDENTIAL.test(name) && !NOT_CREDENTIAL.test(name)));
}

function hashParsed(req: Request, isCallerNamed: boolean): string {
  const query = (req.originalUrl ?? req.url ?? '').split('?').slice(1);
  // Multipart parsers put uploads beside the body.
  const { file, files } = req as { file?: unknown; files?: unknown };
  const others = { ...(isCallerNamed ? {} : apiKeysOf(req)), file, files };
  const hasOthers = Object.values(others).some((value) => value !== undefined);
  return hashValue([query, req.body, isCallerNamed ? undefined : req.headers.cookie, ...(hasOthers ? [others] : [])]);
}

/**
 * What a retry must repeat: the query, the body and, unless a `scope` names the caller, the cookies and API keys.
 * Take it before the handler can change or read the request.
 */
export function takeFingerprint(
  req: Request,
  res: ServerResponse,
  { isCallerNamed, idleMs }: { readonly isCallerNamed: boolean; readonly idleMs: number },
): Fingerprint {
  const parsed = hashParsed(req, isCallerNamed);
  if (!hasUnreadBody(req)) {
    const hadBody = req.readableDidRead || Number(req.headers['content-length']) > 0;
    const isLost = hadBody && req.body === undefined;
    return () => Promise.resolve(isLost ? undefined : parsed);
  }

  const unread = hashUnreadBody(req);
  res.prependOnceListener('finish', () => {
    drainIfIgnored(req);
  });
  return async () => {
    drainIfIgnored(req);
    const bytes = await within(idleMs, unread, () => undefined);
    if (bytes === undefined) return undefined;
    return bytes === '' ? parsed : hashValue([parsed, bytes]);
  };
}
