import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { keepAlive } from '../../src/sources/git/idle.js';
import { startGit } from '../../src/sources/git/process.js';

// Past ten listeners, Node prints a warning in the middle of the report.
test('output that is still being read after git has ended leaves no listener behind', async () => {
  const child = startGit({ root: '.' }, ['--version']);
  child.stdout.resume();
  await once(child, 'close');
  for (const isBusy of [true, false]) keepAlive(child, isBusy);
  expect(child.stdout.listenerCount('connect')).toBe(0);
});
