import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { lazy } from '../../src/text/lazy.js';
import { stalePacket } from '../support/packets.js';
import { folder, PROJECT, repository } from '../support/scratch.js';

/** What a clone has: no node_modules. */
function copyOfProject() {
  const copy = repository();
  for (const name of ['package.json', 'dist', 'schemas', 'examples', 'scripts/demo.js'])
    cpSync(join(PROJECT, name), copy.path(name), { recursive: true });
  copy.commit();
  return copy;
}

const source = copyOfProject();
const tarball = lazy(async () =>
  source.path((await source.shell('npm pack --silent')).stdout.trim()).replaceAll('\\', '/'),
);

async function installed(spec: string) {
  const user = repository({ 'package.json': { private: true, type: 'module' }, '.gitignore': 'node_modules\n' });
  expect(await user.shell(`npm install --save-dev --offline --no-audit --allow-git=all "${spec}"`)).toMatchObject({
    code: 0,
  });
  return user;
}

test('the demo runs with no install', async () => {
  const { code, stdout } = await source.run(process.execPath, ['scripts/demo.js']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /old-version[^]*removed-path[^]*removed-name[^]*reference\/reread[^]*Fixed CLAUDE.md[^]*Classification: CLEAN[^]*Classification: OPERATIONAL[^]*^tessl scenario generate /m,
  );
});

test('installed from git, the hook blocks, in a worktree too, and its recovery step works as pasted', async () => {
  const user = await installed(`git+${pathToFileURL(source.root).href}`);
  await user.shell('node_modules/.bin/handoff-gate init');
  const worktree = folder();
  user.git('worktree', 'add', '--quiet', '--detach', worktree.root);
  expect((await worktree.stage({ 'handoff.json': stalePacket() }).tryCommit()).output).toContain('handoff/stale');

  user.write({ 'handoff.json': stalePacket({ resume_token: 'short' }) }).git('add', 'handoff.json');
  const steps = (await user.tryCommit()).output.match(/npx --no handoff-gate .*/g) ?? [];
  expect(steps).toContain('npx --no handoff-gate stamp --new-token handoff.json && git add handoff.json');
  for (const step of steps) await user.shell(step);
  expect((await user.tryCommit()).code).toBe(0);
});

test('installed from a tarball, the library runs, has types, and brings no dependency', async () => {
  const user = await installed(await tarball());
  const program = [
    "import { validateHandoff, validateTasker } from 'handoff-gate';",
    "/** @type {import('handoff-gate').FileReport[]} */",
    "const reports = [await validateHandoff('objective: a'), await validateTasker('<')];",
    'console.log(reports.map((report) => report.classification).join());',
  ];
  user.write({ 'use.js': program.join('\n') });
  expect((await user.run(process.execPath, ['use.js'])).output).toBe('OPERATIONAL,CRITICAL\n');

  const options = [
    '--noEmit',
    '--checkJs',
    '--strict',
    '--skipDefaultLibCheck',
    '--lib',
    'es2023',
    '--module',
    'nodenext',
    '--types',
    'node',
    '--typeRoots',
    join(PROJECT, 'node_modules/@types'),
  ];
  expect(
    await user.run(process.execPath, [join(PROJECT, 'node_modules/typescript/bin/tsc'), ...options, 'use.js']),
  ).toMatchObject({ code: 0, output: '' });
  expect(JSON.parse(readFileSync(user.path('node_modules/handoff-gate/package.json'), 'utf8'))).not.toHaveProperty(
    'dependencies',
  );
});

test("a teammate's clone gets the hook from npm ci, which still works without dev dependencies or git", async () => {
  const lead = await installed(await tarball());
  await lead.shell('node_modules/.bin/handoff-gate init');
  lead.commit({ '.github': null });
  const mate = folder();
  mate.git('clone', '--quiet', lead.root, '.');
  const install = (options = '') => mate.shell(`npm ci --offline --no-audit ${options}`);

  expect((await install('--omit=dev')).code).toBe(0);
  expect((await install()).code).toBe(0);
  expect(mate.git('status', '--porcelain')).toBe('');
  mate.write({ 'handoff.json': stalePacket() }).git('add', 'handoff.json');
  expect((await mate.tryCommit()).output).toContain('handoff/stale');
  mate.write({ '.git': null });
  expect(await install()).toMatchObject({ code: 0, stderr: '' });
});

test('a first audit through npx installs nothing, and its next steps lead to an installed gate', async () => {
  const user = repository({
    'package.json': { private: true },
    '.gitignore': 'node_modules\n',
    'CLAUDE.md': '# Rules\n',
  });
  const cache = folder();
  const env = { npm_config_cache: cache.root, npm_config_offline: 'true', npm_config_audit: 'false' };
  const isGuarded = async () =>
    (await user.stage({ 'handoff.json': stalePacket() }).tryCommit()).output.includes('handoff/stale');
  const audit = await user.shell(`npx --yes --allow-git=root git+${pathToFileURL(source.root).href} check --all`, env);
  expect([audit.code, user.git('status', '--porcelain', '--ignored')]).toEqual([0, '']);
  const init = await user.shell(/node .* init$/m.exec(audit.stdout)?.[0] ?? 'false', env);
  expect(await isGuarded()).toBe(true);
  expect(await user.shell(/npm install .*/.exec(init.stdout)?.[0] ?? 'false', env)).toMatchObject({ code: 0 });
  cache.write({ _npx: null });
  expect(await isGuarded()).toBe(true);
});
