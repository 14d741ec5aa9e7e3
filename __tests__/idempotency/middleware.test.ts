import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import express from 'express';
import { createApp } from '../../examples/orders/app.js';
import { idempotency, memoryStore, type StoredResponse } from '../../src/library.js';
import { serve } from '../support/serve.js';
import { client, counting, latch, plain } from './http.js';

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
  const [started, saved] = [latch(), latch()];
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

test('where a scope names nobody, Authorization tells callers apart, and never passes for a name', async () => {
  const post = await plain(counting, { scope: (req) => req.headers.tenant?.toString() });
  const bodies = [];
  const callers: Record<string, string>[] = [{ authorization: 'x' }, { authorization: 'y' }, { tenant: 'x' }];
  for (const caller of [...callers, { authorization: 'x' }]) bodies.push((await post('a', caller)).body);
  expect(bodies).toEqual(['1', '2', '3', '1']);
});

test('a response expires, and a full store gives 410 for its oldest', async () => {
  const brief = await plain(counting, { ttlMs: 1 });
  await brief('a');
  await sleep(5);
  expect((await brief('a')).body).toBe('2');
  for (const limit of [{ maxEntries: 2 }, { maxBytes: 1, sizeOf: () => 1 }]) {
    const post = await plain(counting, { store: memoryStore(limit) });
    const replies = [await post('a'), await post('b'), await post('c'), await post('b')];
    expect(replies.map(({ body }) => body)).toEqual(['1', '2', '3', '2']);
    expect([(await post('a')).status, (await post('a', { body: '{}' })).status]).toEqual([410, 422]);
    expect((await post('d')).body).toBe('4');
  }
});

test('with no room for a key it gives 503, replays the others, and takes new ones once some have expired', async () => {
  const warned = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  const store = memoryStore<StoredResponse>({ maxKeys: 2 });
  const [post, briefly] = [await plain(counting, { store }), await plain(counting, { store, ttlMs: 1 })];
  await post('a');
  await briefly('b');
  await sleep(5);
  expect([await post('c'), await post('d'), await post('a')]).toMatchObject([
    { body: '2' },
    { status: 503 },
    { body: '1' },
  ]);
  expect(warned.mock.calls[0]?.[0]).toMatch('raise maxKeys');
  warned.mockRestore();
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

test.each([
  ['gives end() an object', (res: ServerResponse) => res.end({ not: 'text' })],
  ['gives writeHead() a bad status', (res: ServerResponse) => res.writeHead(1, { 'x-failed': 'yes' })],
  ['answers 401', (res: ServerResponse) => res.writeHead(401).end()],
  ['answers 429', (res: ServerResponse) => res.writeHead(429).end()],
])('nothing is stored for a handler that %s', async (_, fail) => {
  const post = await plain((res, call) => (call === 1 ? fail(res) : counting(res, call)));
  expect((await post('a')).status).toBeGreaterThanOrEqual(401);
  expect(await post('a')).toMatchObject({ status: 200, body: '2' });
});

test('a handler that recovers from a failed call has only what it sent replayed', async () => {
  const post = await plain((res) => {
    expect(() => res.end({ not: 'text' })).toThrow();
    res.writeHead(201, { 'x-try': 'second' }).end('made');
  });
  await post('a');
  expect(await post('a')).toMatchObject({ status: 201, body: 'made', headers: { 'x-try': 'second' } });
});

test('a body shorter than its Content-Length is not stored', async () => {
  const post = await plain((res, call) =>
    call === 1 ? res.writeHead(200, { 'content-length': 9, connection: 'close' }).end('cut') : counting(res, call),
  );
  await expect(post('a')).rejects.toThrow();
  expect((await post('a')).body).toBe('2');
});

test('a handler that throws after it has answered is not run again', async () => {
  const warned = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  const post = await plain((res, call) => {
    counting(res, call);
    throw new Error('no receipt was mailed');
  });
  expect([(await post('a')).body, (await post('a')).body]).toEqual(['1', '1']);
  expect(warned.mock.calls).toEqual([['idempotency: no receipt was mailed']]);
  warned.mockRestore();
});

test.each([
  ['k', '"k"'],
  [String.raw`a"b\c`, String.raw`"a\"b\\c"`],
  ['k', '"k";v=1'],
  ['k'.repeat(255), `"${'k'.repeat(255)}"`],
])('a quoted key is the same key (%#)', async (bare, quoted) => {
  const post = await plain(counting);
  expect([(await post(bare)).body, (await post(quoted)).body]).toEqual(['1', '1']);
});

test.each(['""', '"open', '"a", "b"', String.raw`"\n"`, '"é"'])('the key %s gets a problem body', async (key) => {
  const { status, headers, body } = await (await plain(counting))(key);
  expect([status, headers['content-type']]).toEqual([400, 'application/problem+json']);
  expect(JSON.parse(body)).toEqual({
    type: expect.stringMatching(/^https:/),
    title: 'Invalid Idempotency-Key',
    status: 400,
    detail: expect.stringContaining('255'),
  });
});

test('mounted twice, with one store or two, the handler runs once', async () => {
  const guard = idempotency();
  for (const inner of [guard, idempotency()]) {
    let calls = 0;
    const app = express().post('/orders', guard, express.json(), inner, (_req, res) => counting(res, ++calls));
    const post = client((await serve(app)).url);
    const key = String(inner === guard);
    expect([await post(key), await post(key)]).toMatchObject([{ body: '1' }, { body: '1' }]);
  }
});

test("an inner mount's store still guards, and an outer mount does not store its 409", async () => {
  const [store, started, saved] = [memoryStore<StoredResponse>(), latch(), latch()];
  let calls = 0;
  const instance = async () => {
    const app = express().post('/orders', idempotency(), idempotency({ store }), async (_req, res) => {
      started.open();
      await saved.opened;
      counting(res, ++calls);
    });
    return client((await serve(app)).url);
  };
  const [one, other] = [await instance(), await instance()];
  const first = one('a');
  await started.opened;
  expect((await other('a')).status).toBe(409);
  saved.open();
  const replayed = { body: '1', headers: { 'idempotent-replayed': 'true' } };
  expect([await first, await other('a'), await other('a')]).toMatchObject([{ body: '1' }, replayed, replayed]);
});

test('the retry of a response that is too large to store gets 410, and no second run', async () => {
  const post = await plain((res) => res.end('x'.repeat(11)), { maxResponseBytes: 10 });
  expect([await post('a'), await post('a')]).toMatchObject([{ body: 'x'.repeat(11) }, { status: 410 }]);
});

test.each(['ttlMs', 'lockMs', 'idleMs', 'maxResponseBytes'])('%s must be positive', (name) => {
  expect(() => idempotency({ [name]: 0 })).toThrow(name);
});
