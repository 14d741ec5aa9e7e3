import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import express from 'express';
import { createApp } from '../../examples/orders/app.js';
import { idempotency, type IdempotencyOptions, memoryStore } from '../../src/library.js';
import { serve } from '../support/serve.js';

function client(url: string) {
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
async function plain(handle: (res: ServerResponse, call: number) => unknown, options?: IdempotencyOptions) {
  const guard = idempotency(options);
  let calls = 0;
  const { url } = await serve((req: IncomingMessage, res) => {
    guard(req, res, () => handle(res, ++calls)).catch(() => res.writeHead(500).end('threw'));
  });
  return client(url);
}

const counting = (res: ServerResponse, call: number) => res.end(String(call));

function gate() {
  let open = (): void => undefined;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

test('the order example replays status, headers and body, and refuses what it should', async () => {
  const orders: string[] = [];
  const post = client((await serve(createApp((item) => Promise.resolve(orders.push(item))))).url);
  const first = await post('a', { body: '{"item":"tea","size":1}' });
  const again = await post('a', { body: '{ "size": 1, "item": "tea" }' });
  expect(first.headers).not.toHaveProperty('idempotent-replayed');
  expect(again).toMatchObject({
    status: 201,
    body: first.body,
    headers: { location: '/orders/1', 'idempotent-replayed': 'true' },
  });
  const refused = [await post('a'), await post(undefined), await post('k'.repeat(256))];
  expect([refused.map(({ status }) => status), orders]).toEqual([[422, 400, 400], ['tea']]);
});

test('in the order example a duplicate in flight gets 409, and a client that dropped gets its one order', async () => {
  const [started, saved] = [gate(), gate()];
  let orders = 0;
  const app = createApp(async () => {
    started.open();
    await saved.opened;
    return ++orders;
  });
  const post = client((await serve(app)).url);
  const connection = new AbortController();
  const dropped = post('a', {}, connection.signal).catch(() => 'dropped');
  await started.opened;
  connection.abort();
  expect([await dropped, (await post('a')).status]).toEqual(['dropped', 409]);
  saved.open();
  expect([await post('a'), orders]).toMatchObject([{ status: 201, body: '{"id":1,"item":"tea"}' }, 1]);
});

test('in the order example a failure is not stored', async () => {
  const results = [() => Promise.reject(new Error('The database is away')), () => Promise.resolve(9)];
  const post = client((await serve(createApp(() => results.shift()?.() ?? Promise.resolve(0)).set('env', 'test'))).url);
  expect([(await post('a')).status, (await post('a')).status]).toEqual([500, 201]);
});

test('a streamed body and the headers given to writeHead are replayed', async () => {
  const post = await plain((res, call) => {
    res.writeHead(202, { 'X-Call': call }).write('6869', 'hex');
    res.end(Buffer.from('!'));
  });
  await post('a');
  expect(await post('a')).toMatchObject({ status: 202, body: 'hi!', headers: { 'x-call': '1' } });
});

test.each([
  ['throws', () => JSON.parse('{') as unknown],
  ['rejects', () => Promise.reject(new Error('No'))],
])('a handler that %s releases the key', async (_, fail) => {
  const post = await plain((res, call) => (call === 1 ? fail() : counting(res, call)));
  expect([(await post('a')).body, (await post('a')).body]).toEqual(['threw', '2']);
});

test('keys are scoped by path and caller, and no key passes through', async () => {
  const post = await plain(counting);
  const replies = [
    await post('a'),
    await post('a', { path: '/refunds' }),
    await post('a', { authorization: 'b' }),
    await post(undefined),
    await post('a'),
  ];
  expect(replies.map(({ body }) => body)).toEqual(['1', '2', '3', '4', '1']);
  const byTenant = await plain(counting, { scope: (req) => String(req.headers.tenant) });
  expect([(await byTenant('a', { tenant: 'x' })).body, (await byTenant('a', { tenant: 'y' })).body]).toEqual([
    '1',
    '2',
  ]);
});

test('a response expires, and a full store forgets its oldest', async () => {
  const brief = await plain(counting, { ttlMs: 1 });
  await brief('a');
  await sleep(5);
  expect((await brief('a')).body).toBe('2');
  for (const limit of [{ maxEntries: 2 }, { maxBytes: 2, sizeOf: () => 1 }]) {
    const post = await plain(counting, { store: memoryStore(limit) });
    const replies = [await post('a'), await post('b'), await post('c'), await post('b'), await post('a')];
    expect(replies.map(({ body }) => body)).toEqual(['1', '2', '3', '2', '4']);
  }
});

test('a store that is down gives 503, and the handler does not run', async () => {
  const warned = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  const down = () => Promise.reject(new Error('no connection'));
  const post = await plain(counting, { store: { find: down, lock: down, unlock: down } });
  expect((await post('a')).status).toBe(503);
  expect(warned.mock.calls[0]?.[0]).toMatch('no connection');
  warned.mockRestore();
});

test("a caller who is known only by a cookie is refused another's response", async () => {
  const post = await plain((res) => res.writeHead(200, ['Vary', 'a', 'Vary', 'b']).end());
  await post('a', { cookie: 'ada' });
  expect([await post('a', { cookie: 'bob' }), await post('a', { cookie: 'ada' })]).toMatchObject([
    { status: 422 },
    { headers: { vary: 'a, b' } },
  ]);
});

test.each([
  ['destroys the response', (res: ServerResponse) => res.destroy()],
  ['throws after it began to answer', (res: ServerResponse) => res.write('part') && (JSON.parse('{') as unknown)],
])('an Express handler that %s releases the key', async (_, fail) => {
  let calls = 0;
  const app = express()
    .set('env', 'test')
    .post('/orders', idempotency(), (_req, res) => (++calls === 1 ? fail(res) : counting(res, calls)));
  const post = client((await serve(app)).url);
  await expect(post('a')).rejects.toThrow();
  expect((await post('a')).body).toBe('2');
});

test('a response that is piped after the client has gone is stored for its retry', async () => {
  const [connection, piped] = [new AbortController(), gate()];
  const post = await plain(async (res) => {
    connection.abort();
    await once(res, 'close');
    Readable.from(['one', 'two']).on('close', piped.open).pipe(res);
  });
  await Promise.all([post('a', {}, connection.signal).catch(() => undefined), piped.opened]);
  expect((await post('a')).body).toBe('onetwo');
});
