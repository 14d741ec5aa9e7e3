import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { idempotency, type IdempotencyOptions } from '../../src/library.js';
import { serve } from '../support/serve.js';

export function client(url: string) {
  return async (
    key: string | undefined,
    { path = '/orders', body = '{"item":"tea"}', ...more }: Record<string, string> = {},
    signal?: AbortSignal,
  ) => {
    const headers = {
      'content-type': 'application/json',
      ...(key !== undefined && { 'idempotency-key': key }),
      ...more,
    };
    const response = await fetch(url + path, { method: 'POST', headers, body, signal });
    return { status: response.status, body: await response.text(), headers: Object.fromEntries(response.headers) };
  };
}

/** Behind plain node:http. */
export async function plain(handle: (res: ServerResponse, call: number) => unknown, options?: IdempotencyOptions) {
  const guard = idempotency(options);
  let calls = 0;
  const { url } = await serve((req: IncomingMessage, res) => {
    guard(req, res, () => handle(res, ++calls)).catch(() => res.writeHead(500).end('threw'));
  });
  return Object.assign(client(url), { url });
}

export const counting = (res: ServerResponse, call: number) => res.end(String(call));

export function latch() {
  let open = (): void => undefined;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

/** Repeats a request while its status is one of `statuses`, as a client does. */
export async function retrying<T extends { status: number }>(send: () => Promise<T>, statuses = [409]) {
  for (let attempt = 0; attempt < 600; attempt++) {
    const reply = await send();
    if (!statuses.includes(reply.status)) return reply;
    await sleep(50);
  }
  throw new Error(`still ${statuses.join(' or ')}`);
}
