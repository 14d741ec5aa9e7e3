import { expect, test } from '@jest/globals';
import { check, fixed } from '../support/in-process.js';
import { repository } from '../support/scratch.js';
import { type Case, fence, guide, referencesIn, testChanges, testWritten } from './support.js';

const scripts = (names: string, more = {}) => ({
  ...more,
  scripts: Object.fromEntries(
    names
      .split(' ')
      .filter(Boolean)
      .map((name) => [name, `node ${name}.js`]),
  ),
});
const SEED = { 'package.json': scripts('seed test') };
const NO_SEED = { 'package.json': scripts('test') };
const REMOVED = 'names the script seed, which this change removes from';

testChanges('package.json loses what runs as', [
  ...[
    'npm run seed',
    'npm --silent run seed -- --all',
    'npm run "seed"',
    'pnpm seed',
    'yarn install && yarn seed',
    'bun seed',
    'node --run seed',
    'npx turbo run test seed',
    'CI=1 sudo npm run seed <name>',
  ].map((command): Case => [command, `Run \`${command}\`.`, SEED, NO_SEED, `3 ${REMOVED} package.json`]),
  [
    'what a prohibition requires',
    'Never commit without running `pnpm seed`.',
    SEED,
    NO_SEED,
    `3 ${REMOVED} package.json`,
  ],
  ['prose', 'Start with bun run seed.', SEED, NO_SEED, `3 ${REMOVED} package.json`],
  ['a continued line', fence('console', '$ npm run \\', '    seed'), SEED, NO_SEED, `5 ${REMOVED} package.json`],
  [
    'JSON with a trailing comma',
    'Run `npm run seed`.',
    SEED,
    { 'package.json': '{ "scripts": { "test": "x", }, }' },
    `3 ${REMOVED} package.json`,
  ],
]);

const WORKSPACE = {
  ...SEED,
  'web/package.json': scripts('seed', { name: '@shop/web' }),
  'api/package.json': scripts('seed', { name: 'api' }),
};
const WEB_LOSES = { 'web/package.json': scripts('', { name: '@shop/web' }) };

testChanges('in a workspace', [
  ["the root's, though a package has one", 'Run `pnpm seed`.', WORKSPACE, NO_SEED, `3 ${REMOVED} package.json`],
  ...[
    'pnpm --filter @shop/web seed',
    'npm run seed -w web',
    'yarn workspace @shop/web seed',
    'pnpm -C web run seed',
    'cd web && npm run seed',
  ].map((command): Case => [command, `Run \`${command}\`.`, WORKSPACE, WEB_LOSES, `3 ${REMOVED} web/package.json`]),
  ["another package's", 'Run `pnpm seed` or `pnpm -F api seed`.', WORKSPACE, WEB_LOSES],
  ['every package', 'Run `pnpm -r seed`.', WORKSPACE, NO_SEED],
  ['a directory named in prose', 'In `web/`, run `pnpm seed`.', WORKSPACE, NO_SEED],
  [
    'a script that moves to where the file says that its paths start',
    'Paths are relative to `web`.\n\nRun `npm run seed`.',
    { ...SEED, 'web/package.json': scripts('test') },
    { ...NO_SEED, 'web/package.json': scripts('seed test') },
  ],
  ['after a subshell', 'Run `(cd web && npm ci) && npm run seed`.', WORKSPACE, WEB_LOSES],
]);

const SHIP = { Makefile: 'all:\n\ttrue\n\nship: all\n\ttrue\n' };
const PYPROJECT = '[project]\nname = "seed"\n';

testChanges('another runner', [
  [
    'a recipe that uses its name',
    'Run `make staging`.',
    { Makefile: 'staging:\n\tdeploy $@\n' },
    { Makefile: 'live:\n\tdeploy $@\n' },
    '3 names the target staging, which this change removes from Makefile',
  ],
  [
    'a slip in punctuation alone',
    'Run `npm run a:b`.',
    { 'package.json': scripts('a:b') },
    { 'AGENTS.md': guide('Run `npm run a-b`.') },
    '3 names the script a-b, which package.json does not have; it has "a:b"',
  ],
  [
    'make',
    'Run `make -j4 all ship`.',
    SHIP,
    { Makefile: 'all:\n\ttrue\n' },
    '3 names the target ship, which this change removes from Makefile',
  ],
  [
    'just',
    'Run `just serve 8080`.',
    { justfile: 'serve port="80":\n  true\n' },
    { justfile: 'fmt:\n  fmt\n' },
    '3 names the recipe serve, which this change removes from justfile',
  ],
  [
    'task',
    'Run `task seed`.',
    { 'Taskfile.yml': 'tasks:\n  seed: x\n' },
    { 'Taskfile.yml': 'tasks: {}\n' },
    '3 names the task seed, which this change removes from Taskfile.yml',
  ],
  [
    'deno',
    'Run `deno task seed`.',
    { 'deno.json': { tasks: { seed: 'x' } } },
    { 'deno.json': {} },
    '3 names the task seed, which this change removes from deno.json',
  ],
  [
    'uv',
    'Run `uv run seed`.',
    { 'pyproject.toml': `${PYPROJECT}[project.scripts]\nseed = "a:b"\n` },
    { 'pyproject.toml': PYPROJECT },
    `3 ${REMOVED} pyproject.toml`,
  ],
  [
    'composer',
    'Run `composer seed`.',
    { 'composer.json': scripts('seed') },
    { 'composer.json': {} },
    `3 ${REMOVED} composer.json`,
  ],
  [
    'cargo',
    'Run `cargo xtask`.',
    { '.cargo/config.toml': '[alias]\nxtask = "run"\n' },
    { '.cargo/config.toml': '[alias]\n' },
    '3 names the alias xtask, which this change removes from .cargo/config.toml',
  ],
]);

const OWN = {
  'package.json': scripts('rebuild deploy test start tsc', { devDependencies: { typescript: '5' } }),
  'server.js': '',
};
const NONE = { 'package.json': { devDependencies: { typescript: '5' } } };

testChanges('it still runs', [
  ...['pnpm deploy', 'yarn rebuild', 'bun test', 'npm start', 'pnpm tsc', 'npm run deploy --if-present'].map(
    (command): Case => [command, `Run \`${command}\`.`, OWN, NONE],
  ),
  [
    'but for bun rebuild',
    'Run `bun rebuild`.',
    OWN,
    NONE,
    '3 names the script rebuild, which this change removes from package.json',
  ],
  [
    'but for yarn deploy',
    'Run `yarn deploy`.',
    OWN,
    NONE,
    '3 names the script deploy, which this change removes from package.json',
  ],
  ['make as a word', 'We make ship dates public.', SHIP, { Makefile: '' }],
  ['a computed target', 'Run `make ship`.', SHIP, { Makefile: 'STEPS = ship all\n$(STEPS):\n\ttrue\n' }],
  ['a pattern rule', 'Run `make ship`.', SHIP, { Makefile: 'sh%:\n\ttrue\n' }],
  [
    'an included makefile',
    'Run `make ship`.',
    SHIP,
    { Makefile: 'include make/all.mk\n', 'make/all.mk': SHIP.Makefile },
  ],
]);

testWritten(
  'a script that never existed',
  { 'package.json': scripts('typecheck'), Makefile: 'all:\n\ttrue\n', 'web/package.json': scripts('dev') },
  [
    ['that offers a choice', 'Run `make all/lint/test`.'],
    [
      'with its twin',
      'Run `npm run type-check`.',
      '3 names the script type-check, which package.json does not have; it has typecheck',
    ],
    ['a target', 'Run `make ship`.', '3 names the target ship, which Makefile does not have'],
    ["a word that may be a dependency's program", 'Run `pnpm vite`.'],
    ["another package's", 'Run `npm run dev`.'],
    ['a placeholder', 'Run `npm run <script>` or `make target`.'],
    ['another project', fence('sh', 'cd ~/shop', 'npm run verify')],
  ],
);

test('a nested file means its own package', async () => {
  const repo = repository({ ...WORKSPACE, 'web/AGENTS.md': guide('Run `pnpm seed`.') }).stage(WEB_LOSES);
  expect(referencesIn(await check(repo))).toEqual([`web/AGENTS.md:3 ${REMOVED} web/package.json`]);
});

test('--fix follows a script that kept its command', async () => {
  const repo = repository({ ...SEED, 'AGENTS.md': guide('Run `npm run "seed"`.') });
  repo.stage({ 'package.json': { scripts: { 'db:seed': 'node seed.js', test: 'node test.js' } } });
  expect(await fixed(repo, 'AGENTS.md')).toBe(guide('Run `npm run "db:seed"`.'));
});

test('a manifest that cannot be parsed gives a note', async () => {
  const report = await check(
    repository({ 'package.json': '{ "scripts": ', 'AGENTS.md': guide('Run `npm run seed`.') }),
    '--all',
  );
  expect([referencesIn(report), report.notes]).toEqual([
    [],
    ['The scripts of package.json were not checked, because it cannot be parsed.'],
  ]);
});
