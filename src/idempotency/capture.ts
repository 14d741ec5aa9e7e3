import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { groupBy } from '../text/collections.js';
import { isRecord } from '../text/values.js';

/** Plain data, so that a store can keep it as JSON. */
export interface CapturedResponse {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  /** In base64. */
  readonly body: string;
}

/** They describe one connection or one moment, and a replay gets its own. */
const NOT_REPLAYED = new Set(['connection', 'date', 'keep-alive', 'transfer-encoding']);

type Method = (...args: unknown[]) => unknown;

/** Node sends the headers given to `writeHead` without recording them. */
function headersGivenTo(args: readonly unknown[]): [string, unknown][] {
  const given = args.at(-1);
  if (isRecord(given)) return Object.entries(given);
  const flat: unknown[] = Array.isArray(given) ? (Array.isArray(given[0]) ? given.flat() : given) : [];
  const pairs = flat.flatMap((name, index) =>
    index % 2 === 0 ? { name: String(name).toLowerCase(), value: flat[index + 1] } : [],
  );
  return [...groupBy(pairs, ({ name }) => name)].map(([name, group]) => [name, group.flatMap(({ value }) => value)]);
}

const ABANDONED: CapturedResponse = { status: 500, headers: {}, body: '' };

/** Resolves when the handler ends the response, even if the client has gone, or as a 500 if the server breaks it off. */
export function captureResponse(res: ServerResponse): Promise<CapturedResponse> {
  const chunks: Buffer[] = [];
  let headers: OutgoingHttpHeaders | undefined;
  // Taken before middleware further out, such as compression, changes them to suit another body.
  const keepHeaders = (given: [string, unknown][] = []): OutgoingHttpHeaders => {
    const all = [...Object.entries(res.getHeaders()), ...given].map(
      ([name, value]) => [name.toLowerCase(), value] as const,
    );
    return (headers ??= Object.fromEntries(all.filter(([name]) => !NOT_REPLAYED.has(name))) as OutgoingHttpHeaders);
  };
  const keepChunk = ([chunk, encoding]: readonly unknown[]): void => {
    keepHeaders();
    if (typeof chunk === 'string')
      chunks.push(Buffer.from(chunk, typeof encoding === 'string' ? (encoding as BufferEncoding) : 'utf8'));
    else if (chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
  };
  const watch = (name: 'writeHead' | 'write' | 'end' | 'destroy', observe: (args: unknown[]) => void): void => {
    const methods = res as unknown as Record<typeof name, Method>;
    const original = methods[name];
    methods[name] = (...args) => {
      observe(args);
      const result = original.apply(res, args);
      // With the client gone nothing drains, and a stream would never reach its end.
      return name === 'write' && res.destroyed ? true : result;
    };
  };

  return new Promise((resolve) => {
    watch('writeHead', (args) => keepHeaders(headersGivenTo(args)));
    watch('write', keepChunk);
    const { socket } = res.req;
    const clientHasGone = (): boolean => socket.readableEnded || socket.errored !== null;
    watch('destroy', () => {
      if (!clientHasGone()) resolve(ABANDONED);
    });
    // Express closes the socket when a handler throws after it has begun to answer.
    res.once('close', () => {
      if (res.headersSent && !clientHasGone()) resolve(ABANDONED);
    });
    watch('end', (args) => {
      keepChunk(args);
      resolve({ status: res.statusCode, headers: keepHeaders(), body: Buffer.concat(chunks).toString('base64') });
    });
  });
}
