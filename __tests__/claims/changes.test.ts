import { expect, test } from '@jest/globals';
import { type Files, repository } from '../support/scratch.js';
import { fence, guide, moved, PROJECT_FILES, referencesIn } from './support.js';

const NO_RELEASE = { 'docs/release.md': null };
const NO_RESET = { 'package.json': { scripts: { test: 'jest' } } };
const RELEASE_DELETED = 'names docs/release.md, which this change deletes';
const RESET_REMOVED = 'names the script "db:reset", which this change removes from package.json';

const afterChange = async (text: string, change: Files, path = 'AGENTS.md') =>
  referencesIn(
    await repository({ ...PROJECT_FILES, [path]: guide(text) })
      .stage(change)
      .report('check'),
  );

test.each<[string, string, Files, string]>([
  ['a code span with a line', 'See `docs/release.md:4`.', NO_RELEASE, `3 ${RELEASE_DELETED}`],
  ['bold prose in brackets', 'Releases (**./docs/release.md**) are weekly.', NO_RELEASE, `3 ${RELEASE_DELETED}`],
  ['prose with no spaces', '手順はdocs/release.mdを参照。', NO_RELEASE, `3 ${RELEASE_DELETED}`],
  ['a link whose text repeats it', '[docs/release.md](docs/release.md#tags)', NO_RELEASE, `3 ${RELEASE_DELETED}`],
  ['a word in a command', fence('console', '$ less docs/release.md'), NO_RELEASE, `4 ${RELEASE_DELETED}`],
  ['a directory tree', fence('', 'docs/', '├── style.md', '└── release.md'), NO_RELEASE, `6 ${RELEASE_DELETED}`],
  [
    'a directory, once',
    'Money is handled in `src/billing/*.ts`.',
    { 'src/billing': null },
    '3 names src/billing/, which this change removes',
  ],
  [
    'a rename',
    'Run `sh tools/migrate.sh`.',
    moved('tools/migrate.sh', 'bin/migrate.sh'),
    '3 names tools/migrate.sh, which this change renames to bin/migrate.sh',
  ],
  [
    'a long prompt with one line that looks like code',
    fence('', ...Array<string>(10).fill('Keep it short.'), 'Tag first;', 'then follow docs/release.md'),
    NO_RELEASE,
    `15 ${RELEASE_DELETED}`,
  ],
  [
    'the end of a path after a slash',
    'See `/billing/refund.ts`.',
    { 'src/billing/refund.ts': null },
    '3 names src/billing/refund.ts, which this change deletes',
  ],
  [
    'a link on a line that it rewords',
    'See [releasing](docs/release.md).',
    { ...NO_RELEASE, 'AGENTS.md': guide('Always follow [the steps](docs/release.md).') },
    `3 ${RELEASE_DELETED}`,
  ],
  [
    'the paragraph after a marked one',
    'Be brief. <!-- handoff-gate-ignore -->\n\nRead `docs/release.md`.',
    NO_RELEASE,
    `5 ${RELEASE_DELETED}`,
  ],
  [
    'a glob for one file',
    'Applies to `**/billing/refund.ts`.',
    { 'src/billing/refund.ts': null },
    '3 names src/billing/refund.ts, which this change deletes',
  ],
  ['bun with no run', 'Run `bun db:reset`.', NO_RESET, `3 ${RESET_REMOVED}`],
  ['npm with flags', 'Run `npm --silent run db:reset -- --all`.', NO_RESET, `3 ${RESET_REMOVED}`],
  ['yarn in a chain', fence('sh', 'yarn install && yarn db:reset'), NO_RESET, `4 ${RESET_REMOVED}`],
  ['bun in prose', 'Start with bun run db:reset.', NO_RESET, `3 ${RESET_REMOVED}`],
  [
    'the second make target',
    'Run `make -j4 all ship`.',
    { Makefile: 'all:\n\ttrue\n' },
    '3 names the target ship, which this change removes from Makefile',
  ],
  [
    'a just recipe',
    'Run `just serve 8080`.',
    { justfile: 'fmt:\n  true\n' },
    '3 names the recipe serve, which this change removes from justfile',
  ],
])('a change is told of %s', async (_, text, change, expected) => {
  expect(await afterChange(text, change)).toEqual([`AGENTS.md:${expected}`]);
});

test.each<[string, string, Files]>([
  ['words that look like paths', 'Use `@scope/pkg`, read/write, `fix/` branches and `build/out.js`.', NO_RELEASE],
  ['an address', 'See https://example.com/docs/release.md and `old/docs/release.md.orig`.', NO_RELEASE],
  ['an example', 'Name pages by topic, e.g. `docs/release.md`.', NO_RELEASE],
  ['source code', fence('ts', "load('docs/release.md');"), NO_RELEASE],
  ['a recipe that makes it', fence('sh', 'echo hi > docs/release.md', 'cat docs/release.md'), NO_RELEASE],
  ['a marker on the line above', '<!-- handoff-gate-ignore -->\nRead `docs/release.md`.', NO_RELEASE],
  ['a marker with a reason', 'Read `docs/release.md`. <!-- handoff-gate-ignore: on the old branch -->', NO_RELEASE],
  ['a marker that a formatter set apart', '<!-- handoff-gate-ignore -->\n\nRead `docs/release.md`.', NO_RELEASE],
  ['a marked fence', `<!-- handoff-gate-ignore -->\n${fence('sh', 'ls', 'less docs/release.md')}`, NO_RELEASE],
  ['a path that git now ignores', 'Read `docs/release.md`.', { ...NO_RELEASE, 'docs/.gitignore': 'release.md\n' }],
  ['a bare name that is elsewhere', 'Read `release.md`.', moved('docs/release.md', 'wiki/release.md')],
  ['a line written with the removal', 'Be brief.', { ...NO_RELEASE, 'AGENTS.md': guide('`docs/release.md` is gone.') }],
  ["bun's own command", 'Run `bun test`.', { 'package.json': {} }],
  ['a lone directory that any project may have', 'Stripe calls `billing/` a product.', { 'src/billing': null }],
  [
    'a tree of some other directory',
    fence('', '~/.config/shop/', '└── docs/', '    └── style.md'),
    moved('docs/style.md', 'wiki/style.md'),
  ],
  ['a layout that is only advice', `**A typical layout:**\n\n${fence('', 'docs/', '└── release.md')}`, NO_RELEASE],
  ['a glob that still matches', 'Applies to `**/docs/release.md`.', moved('docs/release.md', 'web/docs/release.md')],
  ['make as a word', 'We make ship dates public.', { Makefile: 'all:\n\ttrue\n' }],
  [
    'a script that another package has',
    '`pnpm db:reset`',
    { ...NO_RESET, 'db/package.json': PROJECT_FILES['package.json'] ?? '' },
  ],
])('a change is not told of %s', async (_, text, change) => {
  expect(await afterChange(text, change)).toEqual([]);
});

test.each([
  ['src/CLAUDE.md', 'See `billing/refund.ts`.'],
  ['src/.cursor/rules/money.mdc', 'See [refunds](mdc:billing/refund.ts).'],
  ['.github/copilot-instructions.md', 'See `src/billing/refund.ts`.'],
])('%s resolves a path from where it applies', async (path, text) => {
  expect(await afterChange(text, { 'src/billing/refund.ts': null }, path)).toEqual([
    `${path}:3 names src/billing/refund.ts, which this change deletes`,
  ]);
});

test.each(['`./deploy.sh`', '`bash -x deploy.sh`', '`tools/*.sh`'])(
  'a namesake elsewhere will not do for %s',
  async (text) => {
    const repo = repository({ ...PROJECT_FILES, 'deploy.sh': 'echo deploy\n', 'AGENTS.md': guide(`Run ${text}.`) });
    repo.stage({
      'deploy.sh': null,
      'ci/deploy.sh': 'echo deploy\n',
      ...moved('tools/migrate.sh', 'ci/tools/migrate.sh'),
    });
    expect(referencesIn(await repo.report('check'))).toEqual([
      expect.stringMatching(/^AGENTS.md:3 .* renames to ci\//),
    ]);
  },
);

test.each([
  [
    'boxes under the name of the project',
    ['shop/', '└── src/', '    ├── billing/', '    └── main.ts  # calls run("x")'],
  ],
  ['ASCII under a dot', ['.', '`-- src', '    |-- billing', '    `-- main.ts']],
  ['indents', ['docs/', 'src/', '  billing/', '  main.ts']],
])('an entry is found by its place in a tree of %s', async (_, lines) => {
  const repo = repository({ ...PROJECT_FILES, 'AGENTS.md': guide(fence('', ...lines)) });
  expect(referencesIn(await repo.report('check', '--all'))).toEqual([]);
  repo.commit(moved('src/main.ts', 'app/main.ts'));
  expect(referencesIn(await repo.report('check', '--all'))).toEqual([
    expect.stringMatching(/^AGENTS.md:7 names src\/main.ts, which commit \w+ renamed to app\/main.ts$/),
  ]);
});

test('in a tree, a removed directory stands for its entries', async () => {
  const tree = fence('', 'src/', '└── billing/', '    ├── invoice.ts', '    └── refund.ts');
  expect(await afterChange(tree, { 'src/billing': null })).toEqual([
    'AGENTS.md:5 names src/billing/, which this change removes',
  ]);
});

test('--fix renames an entry of a tree, but does not move one', async () => {
  const text = (refund: string) => guide(fence('', 'src/billing/', '├── invoice.ts', `└── ${refund}`));
  const repo = repository({ ...PROJECT_FILES, 'src/billing/tax.ts': '', 'AGENTS.md': text('refund.ts') }).stage({
    ...moved('src/billing/invoice.ts', 'lib/bill.ts'),
    ...moved('src/billing/refund.ts', 'src/billing/refund/index.ts'),
  });
  await repo.gate('check', '--fix');
  expect(repo.read('AGENTS.md')).toBe(text('refund/index.ts'));
});

test('--fix writes a name with spaces as the old one was written', async () => {
  const text = (name: string) =>
    guide(`\`my docs/${name}\`, [a](<my docs/${name}>), [b](${encodeURI(`my docs/${name}`)})`);
  const repo = repository({ 'my docs/old plan.md': 'Plan\n', 'AGENTS.md': text('old plan.md') });
  await repo.stage({ 'my docs/old plan.md': null, 'my docs/new plan.md': 'Plan\n' }).gate('check', '--fix');
  expect(repo.read('AGENTS.md')).toBe(text('new plan.md'));
});

test.each([
  ['bun rebuild', 1],
  ['yarn deploy', 1],
  ['pnpm deploy', 0],
  ['yarn rebuild', 0],
])('`%s` gives %i findings, by whose own command it is', async (command, count) => {
  const scripts = { rebuild: 'tsc', deploy: 'sh up.sh' };
  const repo = repository({ 'package.json': { scripts }, 'AGENTS.md': guide(`Run \`${command}\`.`) });
  expect(referencesIn(await repo.stage({ 'package.json': {} }).report('check'))).toHaveLength(count);
});

test('a name that several removed files had is reported, and not fixed', async () => {
  const text = guide('Each tool has a `logic.ts`.');
  const repo = repository({ 'add/logic.ts': 'add\n', 'list/logic.ts': 'list\n', 'AGENTS.md': text });
  repo.git('mv', 'add/logic.ts', 'add/add.ts');
  repo.git('mv', 'list/logic.ts', 'list/list.ts');
  expect(referencesIn(await repo.report('check'))).toEqual([
    'AGENTS.md:3 names add/logic.ts, which this change renames to add/add.ts',
  ]);
  await repo.gate('check', '--fix');
  expect(repo.read('AGENTS.md')).toBe(text);
});

test.each([{ name: 'chart.js' }, { dependencies: { 'chart.js': '4' } }])('a package is no file: %j', async (json) => {
  const text = guide('We draw with chart.js.\nRun `node chart.js`.');
  const repo = repository({ 'chart.js': '', 'package.json': json, 'AGENTS.md': text }).stage({ 'chart.js': null });
  expect(referencesIn(await repo.report('check'))).toEqual(['AGENTS.md:4 names chart.js, which this change deletes']);
});

test("a link's text that fits several removed files adds no finding", async () => {
  const files = { 'add/logic.ts': '', 'list/logic.ts': '', 'AGENTS.md': guide('See [logic.ts](list/logic.ts).') };
  const repo = repository(files).stage({ add: null, list: null });
  expect(referencesIn(await repo.report('check'))).toEqual([
    'AGENTS.md:3 names list/logic.ts, which this change deletes',
  ]);
});

test('BasedHardware/omi#7569: a script and a linked page are deleted together', async () => {
  const text = 'Deploy with `tools/migrate.sh`.\nSee [releasing](docs/release.md).';
  expect(await afterChange(text, { ...NO_RELEASE, 'tools/migrate.sh': null })).toEqual([
    'AGENTS.md:3 names tools/migrate.sh, which this change deletes',
    `AGENTS.md:4 ${RELEASE_DELETED}`,
  ]);
});

test('an untouched file is shown only with what the change did to it', async () => {
  const text = guide(
    'Read [the plan](docs/plan.md) and `docs/release.md`.\n\n<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs',
  );
  const { files, code } = await repository({ ...PROJECT_FILES, 'AGENTS.md': text })
    .stage(NO_RELEASE)
    .report('check');
  expect(code).toBe(0);
  expect(files.map(({ checks, findings }) => [checks.map(({ name }) => name), findings.length])).toEqual([
    [['references'], 1],
  ]);
});

test('the rules that need no history look at the added lines alone', async () => {
  const old = 'Read [the plan](docs/plan.md).';
  const added = { 'AGENTS.md': guide(`${old}\nThen [the FAQ](docs/faq.md) and \`docs/Style.md\`.`) };
  expect(await afterChange(old, added)).toEqual([
    'AGENTS.md:4 links to docs/faq.md, which does not exist',
    'AGENTS.md:4 names docs/Style.md, but the path is docs/style.md',
  ]);
});

test('--fix follows renames in the form that was written, and stages nothing', async () => {
  const text = (refund: string, tools: string) =>
    `\ufeff# Guide\r\n\r\nSee [refunds](../${refund}#L2), \`${refund}:9\`, ./${tools}/ and \`docs/release.md\`.\r\n`;
  const repo = repository({ ...PROJECT_FILES, 'web/AGENTS.md': text('src/billing/refund.ts', 'tools') }).stage({
    ...NO_RELEASE,
    ...moved('src/billing/refund.ts', 'src/billing/credit.ts'),
    ...moved('tools/migrate.sh', 'bin/migrate.sh'),
  });
  const { output } = await repo.gate('check', '--fix');
  expect(repo.read('web/AGENTS.md')).toBe(text('src/billing/credit.ts', 'bin'));
  expect(output).toContain('git add web/AGENTS.md');
  expect(repo.git('diff', '--name-only')).toBe('web/AGENTS.md');
});

test.each([
  ['- 例: `docs/release.md`', 0],
  ['按主题命名，例如 `docs/release.md`。', 0],
  ['按主题命名，如 `docs/release.md`。', 0],
  ['先测试，如果通过就读 `docs/release.md`。', 1],
  ['주제별로 (예: `docs/release.md`)', 0],
  ['Nach Thema benennen, z. B. `docs/release.md`.', 0],
  ['Por tema, por ejemplo `docs/release.md`.', 0],
  ['Например, `docs/release.md`.', 0],
  ['短く書く（例: 一行）。手順は `docs/release.md` にある。', 1],
  ['测试用例：`docs/release.md`', 1],
])('an example in another language: %s gives %i findings', async (text, count) => {
  expect(await afterChange(text, NO_RELEASE)).toHaveLength(count);
});

test.each([
  ['`[id]/page.tsx`', 'app/(shop)/orders/[id]/page.tsx', 0],
  ['`orders/[id]/page.tsx`', 'app/(shop)/orders/[id]/page.tsx', 1],
  ['`checkout/`', 'app/(shop)/checkout/page.tsx', 1],
])('among routes, %s with %s deleted gives %i findings', async (name, path, count) => {
  const repo = repository({ [path]: '', 'app/page.tsx': '', 'AGENTS.md': guide(`- \`app/\`\n  - ${name}`) });
  expect(referencesIn(await repo.stage({ [path]: null }).report('check'))).toHaveLength(count);
});

test.each([
  ['.claude/commands/tidy.md', 'The flag takes another tsconfig.json.', 0],
  ['.claude/commands/tidy.md', 'Cursor looks in `.cursor/agents/<name>.md`.', 0],
  ['.claude/commands/tidy.md', 'Run `tsc -p tsconfig.json`.', 1],
  ['.claude/commands/tidy.md', 'Ask `.cursor/agents/critic.md`.', 1],
  ['AGENTS.md', 'Aliases are in tsconfig.json.', 1],
  ['AGENTS.md', 'Ours are in `.cursor/agents/<name>.md`.', 1],
])('a command may speak of any project: in %s, "%s" gives %i findings', async (path, text, count) => {
  const repo = repository({ 'tsconfig.json': {}, '.cursor/agents/critic.md': 'Be kind.\n', [path]: guide(text) });
  expect(referencesIn(await repo.stage({ 'tsconfig.json': null, '.cursor': null }).report('check'))).toHaveLength(
    count,
  );
});

test.each(['', 'sh'])('a template goes on past a fence of "%s" inside it', async (language) => {
  const template = fence('markdown', '# Plan', '', fence(language, '[One](one.md)'), '', 'See [two](two.md).');
  const repo = repository({ 'AGENTS.md': guide(`${template}\n\nRead [three](three.md).`) });
  expect(referencesIn(await repo.report('check', '--all'))).toEqual([
    'AGENTS.md:13 links to three.md, which does not exist',
  ]);
});

test('a template that ends in a blank line hides nothing after it', async () => {
  const text = `${fence('md', '# Plan', '')}\nRead \`docs/release.md\`.\n\n${fence('sh', 'ls')}`;
  expect(await afterChange(text, NO_RELEASE)).toEqual([`AGENTS.md:7 ${RELEASE_DELETED}`]);
});

test('an entry of a tree is not taken for its namesake in another branch', async () => {
  const tree = fence('', 'src/', '├── billing/', '└── admin/', '    └── billing/', '        └── refund.ts');
  expect(await afterChange(tree, { 'src/billing': null })).toEqual([
    'AGENTS.md:5 names src/billing/, which this change removes',
  ]);
});
