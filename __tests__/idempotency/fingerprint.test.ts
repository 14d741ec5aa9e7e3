import { request, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import express, { type RequestHandler } from 'express';
import fc from 'fast-check';
import { hashValue } from '../../src/idempotency/hash-value.js';
import { idempotency, type IdempotencyOptions } from '../../src/library.js';
import { canonicalJson, sha256 } from '../../src/text/hash.js';
import { serve } from '../support/serve.js';
import { client, counting, latch, plain, retrying } from './http.js';

async function behind(before: RequestHandler, handle: (res: ServerResponse, call: number) => unknown = counting) {
  let calls = 0;
  const app = express().post('/orders', before, idempotency(), (_req, res) => handle(res, ++calls));
  return client((await serve(app)).url);
}

/** The statuses of a first request, a different one, and a retry of the first. */
async function statuses(post: ReturnType<typeof client>, first: Record<string, string>, other: typeof first) {
  const replies = [await post('a', first), await retrying(() => post('a', other)), await post('a', first)];
  expect(replies[2]?.body).toBe(replies[0]?.body);
  return replies.map(({ status }) => status);
}

test.each(['cookie', 'x-api-key', 'apikey', 'x-auth-token', 'private-token', 'ocp-apim-subscription-key'])(
  'a caller with another %s is refused, even with the same Authorization',
  async (name) => {
    const caller = (value: string) => ({ authorization: 'gateway', [name]: value });
    expect(await statuses(await plain(counting), caller('ann'), caller('bob'))).toEqual([200, 422, 200]);
  },
);

test.each<[string, IdempotencyOptions, number]>([
  ['x-csrf-token', {}, 200],
  ['x-request-id', {}, 200],
  ['cookie', { scope: () => 'ann' }, 200],
  ['cookie', { scope: () => undefined }, 422],
])('a retry with another %s (%#)', async (name, options, status) => {
  const post = await plain(counting, options);
  expect(await statuses(post, { [name]: 'one' }, { [name]: 'two' })).toEqual([200, status, 200]);
});

describe.each([1, 3_000_000])('an unparsed body of %d bytes is told from another', (size) => {
  const endingIn = (last: string) => ({ body: last.padStart(size, 'x') });
  const mounts: [string, RequestHandler][] = [
    [
      'at once',
      (_req, _res, next) => {
        next();
      },
    ],
    ['after it has begun to arrive', (_req, _res, next) => setTimeout(next, 30)],
    [
      'behind a parser that left {}',
      (req, _res, next) => {
        req.body = {};
        next();
      },
    ],
  ];

  test.each(mounts)('%s, and the handler can read it', async (_, before) => {
    const post = await behind(before, async (res, call) => res.end(`${call} ${sha256(await text(res.req))}`));
    expect(await statuses(post, endingIn('a'), endingIn('b'))).toEqual([200, 422, 200]);
    expect((await post('a', endingIn('a'))).body).toBe(`1 ${sha256(endingIn('a').body)}`);
  });

  test.each(mounts)('%s, when the handler ignores it', async (_, before) => {
    expect(await statuses(await behind(before), endingIn('a'), endingIn('b'))).toEqual([200, 422, 200]);
  });
});

test('a request with no body is replayed', async () => {
  expect(await statuses(await plain(counting), { body: '' }, { body: 'x' })).toEqual([200, 422, 200]);
});

test('a body that was read and not kept is the same as no other', async () => {
  const post = await behind((req, _res, next) => req.resume().on('end', next));
  expect([(await post('a')).status, (await post('a')).status]).toEqual([200, 422]);
});

test('uploads that a parser put beside the body count', async () => {
  const post = await behind(async (req, _res, next) => {
    Object.assign(req, { body: {}, file: { buffer: Buffer.from(await text(req)) } });
    next();
  });
  expect(await statuses(post, { body: 'one' }, { body: 'two' })).toEqual([200, 422, 200]);
});

test('the refusal of an upload that broke off is not stored', async () => {
  const started = latch();
  const post = await plain(async (res) => {
    started.open();
    await text(res.req).then(
      (body) => res.end(body),
      () => res.writeHead(400).end(),
    );
  });
  const upload = request(`${post.url}/orders`, { method: 'POST', headers: { 'idempotency-key': 'a' } });
  upload.on('error', () => undefined).write('{"item"');
  await started.opened;
  await sleep(20);
  upload.destroy();
  expect(await retrying(() => post('a'))).toMatchObject({ status: 200, body: '{"item":"tea"}' });
});

test('a deeply nested body and a large raw one are compared', async () => {
  const nested = (core: number) => ({ body: `${'['.repeat(40_000)}${core}${']'.repeat(40_000)}` });
  expect(await statuses(await behind(express.json()), nested(1), nested(2))).toEqual([200, 422, 200]);
  const raw = await behind(express.raw({ type: '*/*', limit: '6mb' }));
  const large = (last: string) => ({ body: last.padStart(5_000_000) });
  expect(await statuses(raw, large('a'), large('b'))).toEqual([200, 422, 200]);
});

test('JSON has the hash that 0.1.0 stored', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(hashValue([value, undefined])).toBe(sha256(canonicalJson([value, undefined])));
    }),
  );
  const indexed = { b: 1, 10: 2, 9: 3, '-1': 4, a: undefined, when: new Date(0) };
  expect(hashValue(indexed)).toBe(sha256(canonicalJson(indexed)));
});

test('values that JSON would lose are told apart, and a cycle is refused', () => {
  const values = [null, Infinity, 1n, 2n, {}, new Map([[1, 2]]), new Map([[1, 3]]), new URLSearchParams('a=1')];
  const all = [...values, Buffer.from('a'), Buffer.from('b'), new ArrayBuffer(1), new ArrayBuffer(2)];
  expect(new Set(all.map(hashValue)).size).toBe(all.length);
  const cycle: unknown[] = [];
  cycle.push(cycle);
  expect(() => hashValue(cycle)).toThrow('contains itself');
});
