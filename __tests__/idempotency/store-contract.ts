import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { runOnce, type Store } from '../../src/library.js';

export interface Reply {
  status: number;
  by?: string;
}

const from = (by: string) => ({ response: { status: 201, by }, expiresAt: Date.now() + 60_000 });

/** What each of our stores must do. */
export function testStore(make: () => Store<Reply> | Promise<Store<Reply>>) {
  async function expiredLock() {
    const [store, key] = [await make(), randomUUID()];
    await store.lock(key, 1, 'early');
    await sleep(10);
    return { store, key };
  }

  test("a holder whose lock has expired neither frees nor overwrites a later holder's", async () => {
    const { store, key } = await expiredLock();
    expect(await store.lock(key, 60_000, 'later')).toBe(true);
    await store.unlock(key, undefined, 'early');
    await store.unlock(key, from('early'), 'early');
    expect([await store.lock(key, 60_000, 'third'), await store.find(key)]).toEqual([false, undefined]);
    await store.unlock(key, from('later'), 'later');
    await store.unlock(key, from('early'), 'early');
    expect((await store.find(key))?.response.by).toBe('later');
  });

  test('a late response is kept if nobody took the key', async () => {
    const { store, key } = await expiredLock();
    await store.unlock(key, from('early'), 'early');
    expect((await store.find(key))?.response.by).toBe('early');
  });

  test('a caller that names no holder can lock and unlock', async () => {
    const [store, key] = [await make(), randomUUID()];
    expect([await store.lock(key, 60_000), await store.lock(key, 60_000)]).toEqual([true, false]);
    await store.unlock(key);
    expect(await store.lock(key, 60_000)).toBe(true);
  });

  test.each([60_000.5, Infinity])('times of %d ms work, and a 5xx or a 429 leaves no record', async (ms) => {
    const [store, key] = [await make(), randomUUID()];
    const states = [];
    for (const status of [500, 429, 201, 201]) {
      states.push((await runOnce(store, key, () => ({ status }), { ttlMs: ms, lockMs: ms })).state);
    }
    expect(states).toEqual(['ran', 'ran', 'ran', 'replayed']);
  });
}
