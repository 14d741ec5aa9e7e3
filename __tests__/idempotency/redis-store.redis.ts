import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import express from 'express';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import { idempotency, type RedisClient, redisStore, type Store, type StoredResponse } from '../../src/library.js';
import { ENV, onCleanUp, PROJECT } from '../support/scratch.js';
import { serve } from '../support/serve.js';
import { client, latch, plain, retrying } from './http.js';
import { kill, startRedis } from './redis-server.js';
import { testStore } from './store-contract.js';

const ignore = () => undefined;
jest.spyOn(process, 'emitWarning').mockImplementation(ignore);

let shared: string;
beforeAll(async () => {
  shared = (await startRedis()).url;
});

async function nodeRedis(url: string, queues: boolean) {
  const redis = await createClient({ url, disableOfflineQueue: !queues }).on('error', ignore).connect();
  onCleanUp(() => {
    redis.destroy();
  });
  return redis;
}

async function ioRedis(url: string, queues: boolean) {
  const redis = new Redis(url, { enableOfflineQueue: queues }).on('error', ignore);
  onCleanUp(() => {
    redis.disconnect();
  });
  await once(redis, 'ready');
  return redis;
}

async function service(library: string, lockMs = 60_000) {
  const script = join(PROJECT, '__tests__/idempotency/order-service.ts');
  const child = fork(script, [library, shared, String(lockMs)], {
    cwd: PROJECT,
    env: ENV,
    execArgv: ['--import', 'tsx'],
  });
  onCleanUp(() => kill(child));
  const [{ port }] = (await once(child, 'message')) as [AddressInfo];
  return { child, post: client(`http://127.0.0.1:${port}`) };
}

test('50 simultaneous requests to two processes create one order', async () => {
  const services = await Promise.all([service('redis'), service('ioredis')]);
  let [orders, answered] = [0, 0];
  const finishWhenAllAreIn = () => {
    if (orders + answered === 50) for (const { child } of services) child.send('done');
  };
  for (const { child } of services) {
    child.on('message', () => {
      orders += 1;
      finishWhenAllAreIn();
    });
  }
  const requests = services.flatMap(({ post }) =>
    Array.from({ length: 25 }, async () => {
      const reply = await post('rush');
      answered += 1;
      finishWhenAllAreIn();
      return reply;
    }),
  );
  const replies = (await Promise.all(requests)).sort((a, b) => a.status - b.status);
  expect(replies.map(({ status }) => status)).toEqual([201, ...Array<number>(49).fill(409)]);
  for (const { post } of services) {
    expect(await retrying(() => post('rush'))).toMatchObject({ status: 201, body: replies[0]?.body });
  }
  expect(orders).toBe(1);
});

test("a killed holder's lock expires", async () => {
  const [doomed, survivor] = await Promise.all([service('redis', 3000), service('ioredis')]);
  survivor.child.on('message', () => survivor.child.send('done'));
  const lost = doomed.post('killed').catch(() => 'lost');
  await once(doomed.child, 'message');
  await kill(doomed.child);
  expect([await lost, (await survivor.post('killed')).status]).toEqual(['lost', 409]);
  expect(await retrying(() => survivor.post('killed'))).toMatchObject({ body: String(survivor.child.pid) });
});

test('a response expires in Redis too, under its prefix', async () => {
  const redis = await ioRedis(shared, true);
  const post = await plain((res) => res.end(), { store: redisStore(redis, { prefix: 'shop:' }), ttlMs: 60_000 });
  await post('a');
  const [name = '', ...others] = await redis.keys('shop:*');
  expect([others, Math.ceil((await redis.pttl(name)) / 60_000)]).toEqual([[], 1]);
});

interface Sample {
  name: string;
  request: { key: string; scope?: string; user?: object; isParsed: boolean; headers: Record<string, string> };
  redisKey: string;
  record: { response: StoredResponse; expiresAt: number };
}
const SAMPLES = JSON.parse(readFileSync(join(PROJECT, '__tests__/stored/redis-v1.json'), 'utf8')) as Sample[];

test.each(SAMPLES)('what version 0.1.0 stored for $name is replayed', async ({ request, redisKey, record }) => {
  const { key, scope, user, isParsed, headers } = request;
  const redis = await ioRedis(shared, true);
  await redis.set(redisKey, JSON.stringify(record));
  const guard = idempotency({ store: redisStore(redis), scope: scope === undefined ? undefined : () => scope });
  const app = isParsed ? express().use(express.json()) : express();
  app.post('/orders', (req, res) => guard(Object.assign(req, { user }), res, () => res.end('a second order')));
  const post = client((await serve(app)).url);
  expect(await post(key, headers)).toMatchObject({
    status: 201,
    body: '{"id":1}',
    headers: { location: '/orders/1', 'idempotent-replayed': 'true' },
  });
  expect((await post(key, { ...headers, body: '{"item":"rum"}' })).status).toBe(422);
});

test('what is not a client is refused', () => {
  expect(() => redisStore(shared as unknown as RedisClient)).toThrow('needs a client');
});

describe.each([
  ['node-redis', nodeRedis],
  ['ioredis', ioRedis],
])('%s', (_, connect) => {
  testStore(async () => redisStore(await connect(shared, true)));

  describe.each([
    ['is killed, and the client queues', 'stop', 'start', true],
    ['is killed, and the client does not queue', 'stop', 'start', false],
    ['stops answering', 'freeze', 'thaw', true],
  ] as const)('when the server %s', (_how, begin, end, queues) => {
    test.each([
      ['before the look-up', 1, 503],
      ['before the lock', 2, 503],
      ['after the lock', 3, 503],
      ['after the handler has run', 4, 201],
    ])('%s, there is one order', async (_when, failingStep, firstStatus) => {
      const server = await startRedis();
      const storeOf = async () => redisStore<StoredResponse>(await connect(server.url, queues), { timeoutMs: 300 });
      const [real, outage] = [await storeOf(), latch()];
      let [steps, orders] = [0, 0];
      const step = async <T>(call: () => T | Promise<T>) => {
        if (++steps === failingStep) {
          await server[begin]();
          outage.open();
        }
        return call();
      };
      const store: Store<StoredResponse> = {
        find: (...args) => step(() => real.find(...args)),
        lock: (...args) => step(() => real.lock(...args)),
        unlock: (...args) => step(() => real.unlock(...args)),
      };
      const instance = (own: Store<StoredResponse>) =>
        plain((res) => res.writeHead(201).end(String(++orders)), { store: own });
      const [one, other] = [await instance(store), await instance(await storeOf())];

      expect((await one('a')).status).toBe(firstStatus);
      await outage.opened;
      expect([(await other('a')).status, (await one('a')).status]).toEqual([503, firstStatus]);
      await sleep(300);
      await server[end]();
      for (const post of [other, one]) {
        expect(await retrying(() => post('a'), [409, 503])).toMatchObject({ status: 201, body: '1' });
      }
      expect(orders).toBe(1);
    });
  });
});
