import { chmodSync, cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { type Env, folder, PROJECT } from '../support/scratch.js';
import { BAD_TASK } from '../support/tasks.js';

function setUp() {
  const [work, temporary] = [folder({ 'a.tsk.xml': BAD_TASK }), folder()];
  cpSync(join(PROJECT, 'dist'), work.path('dist'), { recursive: true });
  const check = (env: Env = {}) =>
    work.run(process.execPath, ['dist/index.js', 'check', 'a.tsk.xml'], {
      ...Object.fromEntries(['TMPDIR', 'TMP', 'TEMP'].map((name) => [name, temporary.root])),
      ...env,
    });
  const cached = () =>
    readdirSync(temporary.root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
  return { work, temporary, check, cached };
}

test('the result is the same with no cache, a cold, a warm and a damaged one', async () => {
  const { check, cached } = setUp();
  const expected = await check({ NODE_DISABLE_COMPILE_CACHE: '1' });
  expect(expected).toMatchObject({ code: 1, stdout: expect.stringContaining('tasker/variable-prefix') });
  expect(cached()).toEqual([]);

  expect(await check()).toEqual(expected);
  expect(cached()).not.toEqual([]);
  expect(await check()).toEqual(expected);
  for (const file of cached()) writeFileSync(file, 'damaged');
  expect(await check()).toEqual(expected);
});

test('a new release of the same length does not run the old code', async () => {
  const { work, check } = setUp();
  await check();
  for (const name of readdirSync(work.path('dist')).filter((file) => file.endsWith('.js')))
    work.write({ [`dist/${name}`]: work.read(`dist/${name}`).replaceAll('Classification', 'CLASSIFICATION') });
  expect((await check()).stdout).toContain('CLASSIFICATION: OPERATIONAL');
});

test('a temporary directory that cannot be used costs only time', async () => {
  const { work, check } = setUp();
  expect(await check({ TMPDIR: work.path('a.tsk.xml') })).toEqual(await check());
});

const hasOwnCache = process.platform !== 'win32' && process.version.startsWith('v20.');

(hasOwnCache ? test : test.skip)('a cache directory that others can write to is not used', async () => {
  const { temporary, check, cached } = setUp();
  const directory = `handoff-gate-${process.getuid?.()}-${process.version}-${process.arch}`;
  chmodSync(temporary.write({ [`${directory}/planted`]: '' }).path(directory), 0o777);
  expect((await check()).code).toBe(1);
  expect(cached()).toHaveLength(1);
});
