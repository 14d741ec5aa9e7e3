import { once } from 'node:events';
import { request, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { IdempotencyOptions } from '../../src/library.js';
import { counting, latch, plain, retrying } from './http.js';

type Handler = (res: ServerResponse, leave: () => Promise<unknown>) => unknown;

/** The first client reads nothing, and goes when the handler calls `leave`. Gives the reply to its retry. */
async function retryAfterLeaving(handle: Handler, options?: IdempotencyOptions) {
  const left = latch();
  const post = await plain((res, call) => {
    if (call > 1) return counting(res, call);
    return handle(res, async () => {
      first.destroy();
      await new Promise((resolve) => res.req.socket.once('close', resolve));
      left.open();
    });
  }, options);
  const first = request(`${post.url}/orders`, { method: 'POST', headers: { 'idempotency-key': 'a' } });
  first.on('response', () => undefined).on('error', () => undefined);
  first.end('{"item":"tea"}');
  await left.opened;
  return retrying(() => post('a'));
}

describe.each<[string, (parts: AsyncIterable<string>, res: ServerResponse) => Promise<unknown>]>([
  ['pipe', (parts, res) => once(Readable.from(parts).pipe(res), 'close')],
  ['pipeline', (parts, res) => pipeline(Readable.from(parts), res)],
  ['pipeline from a generator', (parts, res) => pipeline(parts, res)],
  [
    'write callbacks',
    async (parts, res) => {
      for await (const part of parts) await new Promise((resolve) => res.write(part, resolve));
      res.end();
    },
  ],
])('a response sent with %s is stored, and its handler returns', (_, send) => {
  test.each(['before it begins', 'in the middle', 'while it waits for the client to read'])(
    'when the client leaves %s',
    async (when) => {
      const returned = latch();
      const start = when.startsWith('while') ? 'a'.repeat(12_000_000) : 'a';
      const { status, body } = await retryAfterLeaving(async (res, leave) => {
        async function* parts() {
          if (when.startsWith('while')) void sleep(100).then(leave);
          yield start;
          if (when.startsWith('in')) await leave();
          yield* ['b', 'c'];
        }
        if (when.startsWith('before')) await leave();
        await send(parts(), res).catch(() => undefined);
        returned.open();
      });
      expect([status, body.length, body.slice(-3)]).toEqual([200, start.length + 2, 'abc']);
      await returned.opened;
    },
  );
});

test("the handler hears 'close' once", async () => {
  let closes = 0;
  await retryAfterLeaving(async (res, leave) => {
    res.on('close', () => (closes += 1));
    await leave();
    Readable.from(['a']).pipe(res);
  });
  expect(closes).toBe(1);
});

test('a slow handler that has not begun to answer keeps its key', async () => {
  const slow: Handler = async (res, leave) => {
    await leave();
    await sleep(200);
    res.end('slow');
  };
  expect((await retryAfterLeaving(slow, { idleMs: 10 })).body).toBe('slow');
});

test('a response that stalls after its client has gone frees the key', async () => {
  const stalling: Handler = (res, leave) => res.write('part') && leave();
  expect((await retryAfterLeaving(stalling, { idleMs: 50 })).body).toBe('2');
});

test('a stream that fails after its client has gone frees the key', async () => {
  const { body } = await retryAfterLeaving((res, leave) => {
    async function* parts() {
      yield 'part';
      await leave();
      throw new Error('The disk is away');
    }
    return pipeline(Readable.from(parts()), res).catch(() => undefined);
  });
  expect(body).toBe('2');
});

test.each([
  [{ maxResponseBytes: 100 }, 410],
  [{ lockMs: 200 }, 200],
])('an endless stream is stopped at %j', async (limit, status) => {
  const stopped = latch();
  const reply = await retryAfterLeaving((res, leave) => {
    async function* parts() {
      await leave();
      for (;;) yield await sleep(5, 'ten bytes.');
    }
    return pipeline(Readable.from(parts()), res).catch(stopped.open);
  }, limit);
  await stopped.opened;
  expect(reply.status).toBe(status);
});
