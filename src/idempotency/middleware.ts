import type { ServerResponse } from 'node:http';
import { messageOf } from '../model/errors.js';
import { sha256 } from '../text/hash.js';
import { callerOf } from './caller.js';
import { Capture, type CapturedResponse } from './capture.js';
import { DEFAULT_LOCK_MS, runOnce, type Store, type Timing } from './run-once.js';
import { type Fingerprints, type Request, takeFingerprints } from './fingerprint.js';
import { requirePositive } from './timers.js';
import { memoryStore } from './memory-store.js';
import { parseKey, PROBLEMS } from './protocol.js';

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

export type Middleware<R extends Request = Request> = (
  req: R,
  res: ServerResponse,
  next: () => unknown,
) => Promise<void>;

/** Shared by every mount that a request passes. */
const inProgress = new WeakMap<ServerResponse, { readonly capture: Capture; readonly stores: Set<unknown> }>();

const NOT_STORED: StoredResponse = { status: 500, headers: {}, body: '', fingerprint: '' };

function warn(error: unknown): void {
  process.emitWarning(`idempotency: ${messageOf(error)}`);
}

function send(res: ServerResponse, { status, headers, body }: CapturedResponse): void {
  // A timeout may have answered while the store was asked.
  if (!res.headersSent) res.writeHead(status, headers).end(Buffer.from(body, 'base64'));
}

function refuse(res: ServerResponse, problem: CapturedResponse): void {
  // A mount further out must not store this as the handler's response.
  inProgress.get(res)?.capture.fail();
  send(res, problem);
}

async function replay(res: ServerResponse, stored: StoredResponse, fingerprints: Fingerprints): Promise<void> {
  if (!(await fingerprints()).includes(stored.fingerprint)) refuse(res, PROBLEMS.reused);
  else send(res, { ...stored, headers: { ...stored.headers, 'Idempotent-Replayed': 'true' } });
}

async function toStore(capture: Capture, fingerprints: Fingerprints): Promise<StoredResponse> {
  const result = await capture.result;
  if (result === 'failed') return NOT_STORED;
  const [fingerprint = ''] = await fingerprints();
  if (result === 'too large') return { ...PROBLEMS.notKept, fingerprint };
  // A 401 asks for a retry with a fresh token. The refusal of an upload that broke off says nothing of the whole upload.
  if (result.status === 401 || (fingerprint === '' && result.status >= 400)) return NOT_STORED;
  return { ...result, fingerprint };
}

/** Makes a request that carries an `Idempotency-Key` safe to repeat. It goes after authentication and the body parser. */
export function idempotency<R extends Request = Request>(options: IdempotencyOptions<R> = {}): Middleware<R> {
  const { required = false, scope, store = memoryStore(), ttlMs, lockMs = DEFAULT_LOCK_MS } = options;
  const { idleMs = 30_000, maxResponseBytes = 16 * 2 ** 20 } = options;
  requirePositive({ ttlMs, lockMs, idleMs, maxResponseBytes });

  const startCapture = (res: ServerResponse): Capture => {
    const { capture = new Capture(res, { idleMs, lockMs, maxResponseBytes }), stores = [] } = inProgress.get(res) ?? {};
    inProgress.set(res, { capture, stores: new Set([...stores, store]) });
    return capture;
  };

  const guard = async (key: string, req: R, res: ServerResponse, next: () => unknown): Promise<void> => {
    const handler: { hasRun: boolean; thrown?: { readonly error: unknown } } = { hasRun: false };
    const handle = (fingerprints: Fingerprints): Promise<StoredResponse> => {
      const capture = startCapture(res);
      handler.hasRun = true;
      // A handler may end the response before or after it returns or throws.
      new Promise((resolve) => {
        resolve(next());
      }).catch((error: unknown) => {
        if (res.writableEnded || res.destroyed) warn(error);
        else handler.thrown = { error };
        capture.fail();
      });
      return toStore(capture, fingerprints);
    };

    try {
      const caller = callerOf(req, key, await scope?.(req), scope !== undefined);
      const fingerprints = takeFingerprints(req, res, caller, idleMs);
      const [path] = (req.originalUrl ?? req.url ?? '').split('?');
      const keyIn = (keySpace: unknown): string => sha256(JSON.stringify([req.method, path, keySpace, key]));
      const [ownKey, earlierKey] = [keyIn(caller.keySpace), keyIn(caller.earlierKeySpace)];
      const earlier = earlierKey === ownKey ? undefined : await store.find(earlierKey);
      const outcome =
        earlier && earlier.expiresAt > Date.now()
          ? ({ state: 'replayed', response: earlier.response } as const)
          : await runOnce(store, ownKey, () => handle(fingerprints), { ttlMs, lockMs });
      if (outcome.state === 'busy') refuse(res, PROBLEMS.busy);
      if (outcome.state === 'replayed') await replay(res, outcome.response, fingerprints);
    } catch (error) {
      warn(error);
      if (!handler.hasRun) refuse(res, PROBLEMS.unavailable);
    }
    // The handler's own error is its caller's to answer. Express 4 and Connect would crash on any other.
    if (handler.thrown) throw handler.thrown.error;
  };

  return async (req, res, next) => {
    const header = String(req.headers['idempotency-key'] ?? '');
    const key = parseKey(header);
    const holdsLock = inProgress.get(res)?.stores.has(store) ?? false;
    if (holdsLock || (header === '' && !required)) await next();
    else if (key === undefined) refuse(res, header === '' ? PROBLEMS.missing : PROBLEMS.invalid);
    else await guard(key, req, res, next);
  };
}
