import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { groupBy } from '../text/collections.js';
import { isRecord } from '../text/values.js';
import { isFinal } from './run-once.js';
import { startTimer } from './timers.js';
import { intercept, outliveClient } from './outlive-client.js';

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

/** They describe one connection or one moment, and a replay gets its own. */
const NOT_REPLAYED = new Set(['connection', 'date', 'idempotent-replayed', 'keep-alive', 'transfer-encoding']);

function entriesOf(given: unknown): [string, unknown][] {
  if (isRecord(given)) return Object.entries(given);
  const flat: unknown[] = Array.isArray(given) ? (Array.isArray(given[0]) ? given.flat() : given) : [];
  const pairs = flat.flatMap((name, index) =>
    index % 2 === 0 ? { name: String(name).toLowerCase(), value: flat[index + 1] } : [],
  );
  return [...groupBy(pairs, ({ name }) => name)].map(([name, group]) => [name, group.flatMap(({ value }) => value)]);
}

/** `given` is the last argument of `writeHead`: Node sends those headers without recording them. */
function headersToReplay(res: ServerResponse, given?: unknown): OutgoingHttpHeaders {
  const all = [...Object.entries(res.getHeaders()), ...entriesOf(given)].map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  );
  return Object.fromEntries(all.filter(([name]) => !NOT_REPLAYED.has(name))) as OutgoingHttpHeaders;
}

function bytesOf([chunk, encoding]: readonly unknown[]): Buffer {
  if (typeof chunk === 'string')
    return Buffer.from(chunk, typeof encoding === 'string' ? (encoding as BufferEncoding) : 'utf8');
  return chunk instanceof Uint8Array ? Buffer.from(chunk) : Buffer.alloc(0);
}

/** Records the response that a handler sends, even if the client has gone. */
export class Capture {
  readonly result: Promise<Result>;
  private resolve: ((result: Result) => void) | undefined;
  private readonly startedAt = Date.now();
  private readonly letClose: () => void;
  private head: Omit<CapturedResponse, 'body'> | undefined;
  private chunks: Buffer[] = [];
  private size = 0;
  private isInCall = false;
  private isClientGone = false;
  private silence: NodeJS.Timeout | undefined;

  constructor(
    private readonly res: ServerResponse,
    private readonly limits: CaptureLimits,
  ) {
    this.result = new Promise((resolve) => (this.resolve = resolve));
    this.letClose = outliveClient(res, {
      onClientGone: () => {
        this.isClientGone = true;
        this.limitWait();
      },
      onBrokenOff: () => {
        this.fail();
      },
    });
    for (const name of ['writeHead', 'write', 'end'] as const) {
      intercept(res, name, (original, args) => this.record(name, args, () => original(...args)));
    }
    intercept(res, 'destroy', (destroy, args) => {
      this.fail();
      return destroy(...args);
    });
  }

  /** Does nothing once the response has ended. */
  fail(): void {
    this.settle('failed');
  }

  private settle(result: Result): void {
    if (!this.resolve) return;
    this.resolve(result);
    this.resolve = undefined;
    this.chunks = [];
    clearTimeout(this.silence);
    this.letClose();
  }

  private record(name: 'writeHead' | 'write' | 'end', args: unknown[], call: () => unknown): unknown {
    // These methods call each other.
    if (this.isInCall || !this.resolve) return call();
    // Taken before middleware further out, such as compression, changes them to suit another body.
    const headers = this.head?.headers ?? headersToReplay(this.res, name === 'writeHead' ? args.at(-1) : undefined);
    let returned: unknown;
    this.isInCall = true;
    try {
      returned = call();
    } finally {
      this.isInCall = false;
    }

    // Only a call that did not throw has sent anything.
    this.head ??= { status: this.res.statusCode, headers };
    if (name !== 'writeHead') this.keep(bytesOf(args));
    if (name === 'end') this.settle(this.ended(this.head));
    else this.limitWait();
    return returned;
  }

  private keep(chunk: Buffer): void {
    this.size += chunk.length;
    if (this.isTooLarge()) this.chunks = [];
    else this.chunks.push(chunk);
  }

  private isTooLarge(): boolean {
    return this.size > this.limits.maxResponseBytes;
  }

  private ended({ status, headers }: Omit<CapturedResponse, 'body'>): Result {
    const hasBody = this.res.req.method !== 'HEAD' && status !== 204 && status !== 304;
    const isCutShort = hasBody && this.size < Number(headers['content-length']);
    // An error handler may set its status after another was sent.
    if (isCutShort || !isFinal(status) || !isFinal(this.res.statusCode)) return 'failed';
    return this.isTooLarge() ? 'too large' : { status, headers, body: Buffer.concat(this.chunks).toString('base64') };
  }

  /** With the client gone, nothing else stops a response that has begun and never ends. */
  private limitWait(): void {
    if (!this.isClientGone || !this.head || !this.resolve) return;
    clearTimeout(this.silence);
    if (this.isTooLarge()) this.settle(isFinal(this.head.status) ? 'too large' : 'failed');
    else if (Date.now() - this.startedAt >= this.limits.lockMs) this.fail();
    else
      this.silence = startTimer(this.limits.idleMs, () => {
        this.fail();
      });
  }
}
