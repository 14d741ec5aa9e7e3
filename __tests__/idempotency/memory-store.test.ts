import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { memoryStore, runOnce, type Store, type Stored } from '../../src/library.js';
import { type Reply, testStore } from './store-contract.js';

testStore(memoryStore);

test('large responses are dropped before a small one, and their keys stay used', async () => {
  const store = memoryStore<Reply>({ maxBytes: 1000 });
  const send = (key: string, size = 0) => runOnce(store, key, () => ({ status: 200, by: 'x'.repeat(size) }));
  await send('small', 100);
  for (let index = 0; index < 50; index += 1) await send(`large ${index}`, 400);
  await send('more than all', 5000);
  expect([await send('small'), await send('large 0'), await send('more than all')]).toMatchObject(
    [200, 410, 200].map((status) => ({ state: 'replayed', response: { status } })),
  );
});

test("a route with a short lock does not break another route's", async () => {
  const store = memoryStore();
  await store.lock('slow', 60_000);
  await sleep(5);
  await store.lock('quick', 1);
  expect(await store.lock('slow', 60_000)).toBe(false);
});

test('a store that knows nothing of holders works', async () => {
  const [records, locks] = [new Map<string, Stored<Reply>>(), new Set<string>()];
  const store: Store<Reply> = {
    find: (key) => records.get(key),
    lock: (key) => !locks.has(key) && Boolean(locks.add(key)),
    unlock(key, stored) {
      if (stored) records.set(key, stored);
      locks.delete(key);
    },
  };
  const send = async () => (await runOnce(store, 'a', () => sleep(5, { status: 201 }))).state;
  expect([...(await Promise.all([send(), send()])), await send()]).toEqual(['ran', 'busy', 'replayed']);
});
