import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf } from '../model/errors.js';
import { canonicalJson, sha256 } from '../text/hash.js';
import { type CapturedResponse, captureResponse } from './capture.js';
import { runOnce, type Store, type Timing } from './engine.js';
import { memoryStore } from './memory-store.js';

export interface StoredResponse extends CapturedResponse {
  /** Of the request that was answered. */
  readonly fingerprint: string;
}

/** Express and Connect add these. */
export type Request = IncomingMessage & { readonly body?: unknown; readonly originalUrl?: string };

export interface IdempotencyOptions<R extends Request = Request> extends Omit<Timing, 'now'> {
  /** Answers 400 to a request with no key. By default such a request passes through. */
  readonly required?: boolean;
  /** Who is calling. The default is the Authorization header. */
  readonly scope?: (req: R) => string | undefined | Promise<string | undefined>;
  readonly store?: Store<StoredResponse>;
}

export type Middleware<R extends Request = Request> = (
  req: R,
  res: ServerResponse,
  next: () => unknown,
) => Promise<void>;

const MAX_KEY_LENGTH = 255;

function refuse(res: ServerResponse, status: number, detail: string): void {
  res.writeHead(status, { 'content-type': 'application/problem+json', ...(status === 409 && { 'retry-after': '1' }) });
  res.end(JSON.stringify({ status, detail }));
}

function replay(res: ServerResponse, { status, headers, body }: StoredResponse): void {
  res.writeHead(status, { ...headers, 'Idempotent-Replayed': 'true' });
  res.end(Buffer.from(body, 'base64'));
}

/** Makes a request that carries an `Idempotency-Key` safe to repeat. It goes after the body parser. */
export function idempotency<R extends Request = Request>(options: IdempotencyOptions<R> = {}): Middleware<R> {
  const scope = options.scope ?? ((req: R) => req.headers.authorization);
  const { required = false, store = memoryStore(), ttlMs, lockMs } = options;
  for (const [name, value] of Object.entries({ ttlMs, lockMs })) {
    if (value !== undefined && !(value > 0)) throw new RangeError(`${name} must be a positive number of milliseconds`);
  }

  return async (req, res, next) => {
    const key = String(req.headers['idempotency-key'] ?? '');
    if (key.length > MAX_KEY_LENGTH || (key === '' && required)) {
      refuse(res, 400, `The Idempotency-Key header must have 1 to ${MAX_KEY_LENGTH} characters.`);
      return;
    }
    if (key === '') {
      await next();
      return;
    }

    const [path, ...query] = (req.originalUrl ?? req.url ?? '').split('?');
    // Callers that only a cookie tells apart share a scope, so one is refused another's response.
    const cookie = (options.scope ?? req.headers.authorization) ? undefined : req.headers.cookie;
    const fingerprint = sha256(canonicalJson([query, req.body, cookie]));
    const progress = { handled: false };
    const handler = async (): Promise<StoredResponse> => {
      progress.handled = true;
      const captured = captureResponse(res);
      // A handler may end the response before or after it returns, or may throw instead.
      const returned = Promise.resolve(next()).then(() => captured);
      return { ...(await Promise.race([captured, returned])), fingerprint };
    };
    try {
      const outcome = await runOnce(store, sha256(JSON.stringify([req.method, path, await scope(req), key])), handler, {
        ttlMs,
        lockMs,
      });
      if (outcome.state === 'ran') return;
      if (outcome.state === 'busy') refuse(res, 409, 'A request with this Idempotency-Key is still being processed.');
      else if (outcome.response.fingerprint === fingerprint) replay(res, outcome.response);
      else refuse(res, 422, 'This Idempotency-Key was used for a different request.');
    } catch (error) {
      // The handler's own error is its caller's to answer. Express 4 and Connect would crash on any other.
      if (progress.handled && !res.writableEnded) throw error;
      process.emitWarning(`idempotency: ${messageOf(error)}`);
      if (!progress.handled) refuse(res, 503, 'The Idempotency-Key could not be checked. Try again.');
    }
  };
}
