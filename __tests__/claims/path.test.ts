import { expect, test } from '@jest/globals';
import { check, fixed } from '../support/in-process.js';
import { type Files, repository } from '../support/scratch.js';
import { fence, guide, moved, PROJECT_FILES, referencesIn, testChanges, testWritten, toldOf } from './support.js';

const NO_RELEASE = { 'docs/release.md': null };
const RELEASE_DELETED = 'names docs/release.md, which this change deletes';

const afterChange = (text: string, change: Files, path = 'AGENTS.md') =>
  toldOf(repository({ ...PROJECT_FILES, [path]: guide(text) }).stage(change));

test.each<[string, string, Files, string]>([
  ['a code span with a line', 'See `docs/release.md:1`.', NO_RELEASE, `3 ${RELEASE_DELETED}`],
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
  ['a lone directory that any project may have', 'Stripe calls `billing/` a product.', { 'src/billing': null }],
  [
    'a tree of some other directory',
    fence('', '~/.config/shop/', '└── docs/', '    └── style.md'),
    moved('docs/style.md', 'wiki/style.md'),
  ],
  ['a layout that is only advice', `**A typical layout:**\n\n${fence('', 'docs/', '└── release.md')}`, NO_RELEASE],
  ['a glob that still matches', 'Applies to `**/docs/release.md`.', moved('docs/release.md', 'web/docs/release.md')],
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
    expect(referencesIn(await check(repo))).toEqual([expect.stringMatching(/^AGENTS.md:3 .* renames to ci\//)]);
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
  expect(referencesIn(await check(repo, '--all'))).toEqual([]);
  repo.commit(moved('src/main.ts', 'app/main.ts'));
  expect(referencesIn(await check(repo, '--all'))).toEqual([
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
  expect(await fixed(repo, 'AGENTS.md')).toBe(text('refund/index.ts'));
});

test('--fix writes a name with spaces as the old one was written', async () => {
  const text = (name: string) =>
    guide(`\`my docs/${name}\`, [a](<my docs/${name}>), [b](${encodeURI(`my docs/${name}`)})`);
  const repo = repository({ 'my docs/old plan.md': 'Plan\n', 'AGENTS.md': text('old plan.md') });
  await repo.stage({ 'my docs/old plan.md': null, 'my docs/new plan.md': 'Plan\n' }).gate('check', '--fix');
  expect(repo.read('AGENTS.md')).toBe(text('new plan.md'));
});

test('a name that several removed files had is reported, and not fixed', async () => {
  const text = guide('Each tool has a `logic.ts`.');
  const repo = repository({ 'add/logic.ts': 'add\n', 'list/logic.ts': 'list\n', 'AGENTS.md': text });
  repo.git('mv', 'add/logic.ts', 'add/add.ts');
  repo.git('mv', 'list/logic.ts', 'list/list.ts');
  expect(referencesIn(await check(repo))).toEqual([
    'AGENTS.md:3 names add/logic.ts, which this change renames to add/add.ts',
  ]);
  expect(await fixed(repo, 'AGENTS.md')).toBe(text);
});

test.each([{ name: 'chart.js' }, { dependencies: { 'chart.js': '4' } }])('a package is no file: %j', async (json) => {
  const text = guide('We draw with chart.js.\nRun `node chart.js`.');
  const repo = repository({ 'chart.js': '', 'package.json': json, 'AGENTS.md': text }).stage({ 'chart.js': null });
  expect(referencesIn(await check(repo))).toEqual(['AGENTS.md:4 names chart.js, which this change deletes']);
});

test("a link's text that fits several removed files adds no finding", async () => {
  const files = { 'add/logic.ts': '', 'list/logic.ts': '', 'AGENTS.md': guide('See [logic.ts](list/logic.ts).') };
  const repo = repository(files).stage({ add: null, list: null });
  expect(referencesIn(await check(repo))).toEqual(['AGENTS.md:3 names list/logic.ts, which this change deletes']);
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
  expect(referencesIn(await check(repo.stage({ [path]: null })))).toHaveLength(count);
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
  expect(referencesIn(await check(repo.stage({ 'tsconfig.json': null, '.cursor': null })))).toHaveLength(count);
});

test.each(['', 'sh'])('a template goes on past a fence of "%s" inside it', async (language) => {
  const template = fence('markdown', '# Plan', '', fence(language, '[One](one.md)'), '', 'See [two](two.md).');
  const repo = repository({ 'AGENTS.md': guide(`${template}\n\nRead [three](three.md).`) });
  expect(referencesIn(await check(repo, '--all'))).toEqual(['AGENTS.md:13 links to three.md, which does not exist']);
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

const code = (name: string) => `export const ${name} = () => '${name}';\n`;
const DATES = { 'src/shop/utilities/dates.py': 'def today(): ...\n', 'src/shop/app.py': '' };
const NO_DATES = { 'src/shop/utilities': null };
const RELEASE = { 'docs/release.md': '# Releasing\n', 'docs/style.md': '# Style\n' };
const SKILL = '---\nname: ship\ndescription: Releases\n---\nTag it.\n';

testChanges('a change is told of', [
  [
    'a stem with a dot',
    'See `@/cart.service`.',
    { 'src/cart.service.ts': '', 'src/a.ts': '' },
    { 'src/cart.service.ts': null },
    '3 names src/cart.service.ts, which this change deletes',
  ],
  ['no route', 'It answers `POST /ship`.', { '.claude/commands/ship.md': 'Tag it.\n' }, { '.claude': null }],
  [
    'a directory that tests mirror',
    'In `src/shop/`, helpers are in `utilities/`.',
    { ...DATES, 'tests/utilities/test_dates.py': '' },
    NO_DATES,
    '3 names src/shop/utilities/, which this change removes',
  ],
  [
    'a dotted module',
    'Call `shop.utilities.dates.today`.',
    DATES,
    { 'src/shop/utilities/dates.py': null, 'src/shop/utilities/x.py': '' },
    '3 names src/shop/utilities/dates.py, which this change deletes',
  ],
  [
    'an alias',
    'Icons are in `$lib/ui/icons`.',
    { 'src/lib/ui/icons.ts': '', 'src/lib/ui/a.ts': '' },
    { 'src/lib/ui/icons.ts': null },
    '3 names src/lib/ui/icons.ts, which this change deletes',
  ],
  [
    'a path after cd',
    fence('sh', 'cd web', 'node build.js'),
    { 'web/build.js': '', 'web/a.js': '', 'api/build.js': '' },
    { 'web/build.js': null },
    '5 names web/build.js, which this change deletes',
  ],
  ['a file that must not be edited', 'Do not edit `docs/release.md`.', RELEASE, NO_RELEASE, `3 ${RELEASE_DELETED}`],
  [
    'what a prohibition offers instead',
    'Never guess - use `docs/release.md`.',
    RELEASE,
    NO_RELEASE,
    `3 ${RELEASE_DELETED}`,
  ],
  [
    'a line that it rewords',
    'See `docs/release.md`.',
    RELEASE,
    { ...NO_RELEASE, 'AGENTS.md': guide('All is in `docs/release.md`.') },
    `3 ${RELEASE_DELETED}`,
  ],
  [
    'a move that is only likely',
    'See `a/tax.ts`.',
    { 'a/tax.ts': code('a') + code('b'), 'a/x.ts': '' },
    { 'a/tax.ts': null, 'a/vat.ts': code('a') + code('c') },
    '3 names a/tax.ts, which this change deletes; it may now be a/vat.ts',
  ],
  [
    'a skill',
    'Finish with `/ship`.',
    { '.claude/skills/ship/SKILL.md': SKILL },
    { '.claude': null },
    '3 names the skill ship, which this change deletes with .claude/skills/ship/SKILL.md',
  ],
  [
    'a renamed command',
    'Finish with /ship now.',
    { '.claude/commands/ship.md': 'Tag it.\n' },
    { '.claude/commands/ship.md': null, '.claude/commands/release.md': 'Tag it.\n' },
    '3 names the skill ship, which this change renames to release',
  ],
  [
    'a command that the product has too, as a line to re-read',
    'Finish with `/ship`.',
    { '.claude/commands/ship.md': 'Tag it.\n', 'bot.ts': "on('/ship', ship);\n" },
    { '.claude': null },
    '3 re-read: names the skill ship, which this change deletes with .claude/commands/ship.md',
  ],
  [
    'no personal file that is only untracked',
    'Yours are in `.claude/settings.local.json`.',
    { '.claude/settings.local.json': {}, '.claude/notes.txt': '' },
    { '.claude/settings.local.json': null },
  ],
  ['no address in a tree of routes', fence('', 'docs/', '├── release.md', '└── :id'), RELEASE, NO_RELEASE],
  [
    'data that the code writes again, as a line to re-read',
    'A beta is described in `beta.json`.',
    { 'beta.json': {}, 'bump.js': "write('beta.json');\n" },
    { 'beta.json': null },
    '3 re-read: names beta.json, which this change deletes',
  ],
  [
    'data that a manifest only points at',
    'A beta is described in `beta.json`.',
    { 'beta.json': {}, 'package.json': '{ "main": "beta.json" }' },
    { 'beta.json': null },
    '3 names beta.json, which this change deletes',
  ],
  [
    'no file whose template goes',
    'Settings are in `web/.env` and `web/app.yml`.',
    { 'web/.env.example': 'A=1\n', 'web/app.yml.sample': 'a: 1\n', 'web/a.ts': '' },
    { 'web/.env.example': null, 'web/app.yml.sample': null },
  ],
  [
    'no package whose name reads like a directory',
    'Tests are in `@app/api`.',
    { 'api/package.json': { name: '@app/api' }, 'web/app/api/route.ts': '', 'web/app/page.ts': '' },
    { 'web/app/api': null },
  ],
  [
    "no sample of a user's file",
    'Run `shop bundle recipe.yaml`.',
    { 'examples/basic/recipe.yaml': 'a: 1\n', 'examples/basic/run.sh': '' },
    { 'examples/basic/recipe.yaml': null },
  ],
  [
    'no command that became a skill',
    'Finish with `/ship`.',
    { '.claude/commands/ship.md': 'Tag it.\n' },
    { '.claude/commands': null, '.claude/skills/ship/SKILL.md': SKILL },
  ],
]);

testChanges(
  'no claim is made by',
  [
    'Check if `docs/release.md` exists.',
    'Read `docs/release.md` if it exists.',
    'If `docs/release.md` is present, follow it.',
    'Never create `docs/release.md`.',
    'Use the wiki instead of `docs/release.md`.',
    '`docs/release.md` was removed in May.',
    '`docs/release.md` has been **removed**.',
    'Do _not_ use `docs/release.md`.',
    'Do not move steps into the code or recreate `docs/release.md`.',
    '- NOT allowed: `index.ts` barrels, `docs/release.md`',
    'The legacy `docs/release.md` had more.',
    '- `docs/release.md` (deprecated)',
    '| Old | New |\n|---|---|\n| `docs/release.md` | the wiki |',
    'Do not use:\n\n- `docs/release.md`',
    '## Changelog\n\n- Wrote `docs/release.md`',
    'Create `docs/release.md` first.',
    'Steps go in the wiki, not in `docs/release.md`.',
    'This was merged from `docs/release.md`.',
    '<!-- see docs/release.md -->',
    fence('', 'fix(docs): shorten docs/release.md'),
    fence('sh', 'git commit -m "Shorten docs/release.md"'),
    fence('sh', 'cat <<EOF', 'See docs/release.md', 'EOF'),
    fence('sh', '# Wrong:', 'less docs/release.md'),
    `It prints this output:\n\n${fence('', 'checked docs/release.md')}`,
  ].map((text) => [text, text, RELEASE, NO_RELEASE]),
);

const MAP = '- `src/shop/app.py`: the app\n- `src/shop/tools/`: tools\n- `src/cli/`: commands\n';

testWritten(
  'a path that never existed',
  {
    'src/shop/tools/search.py': '',
    'src/shop/app.py': '',
    'src/cli/mod.rs': '',
    'renovate.json': {},
    'docs/cli-commands.md': '',
    '.gitignore': '*.log\n',
  },
  [
    ['a directory too few', 'See `src/tools/`.', '3 names src/tools/, which does not exist; there is src/shop/tools/'],
    [
      'another extension',
      'See `src/shop/app.ts`.',
      '3 names src/shop/app.ts, which does not exist; there is src/shop/app.py',
    ],
    [
      'a module that is a directory',
      'See `src/cli.rs`.',
      '3 names src/cli.rs, which does not exist; there is src/cli/',
    ],
    [
      'a lost plural',
      'See `src/shop/tool/`.',
      '3 names src/shop/tool/, which does not exist; there is src/shop/tools/',
    ],
    [
      'a namesake under another top directory',
      'See `src/cli-commands.md`.',
      '3 re-read: names src/cli-commands.md, which does not exist',
    ],
    ['the last word of a name with spaces', 'Notes are in `Team Docs/`.'],
    ['no twin', 'See `src/shop/refund.py`.', '3 re-read: names src/shop/refund.py, which does not exist'],
    [
      'an entry of a map',
      `${MAP}- \`src/shop/refund.py\`: refunds`,
      '6 names src/shop/refund.py, which does not exist, among paths that do',
    ],
    [
      'a slip',
      'See `src/shop/tools/serch.py`.',
      '3 names src/shop/tools/serch.py, which does not exist; there is src/shop/tools/search.py',
    ],
    ['a module that Python runs', 'Run `python -m src.cli` or `python -m shop.app`.'],
    ['what git ignores', 'See `src/shop/app.log`.'],
    ['a placeholder', 'See `src/shop/my_tool.py` and `src/shop/<name>.py`.'],
    [
      'a name inside a module',
      'Call `src/shop/app.createServer`.',
      '3 re-read: names src/shop/app.createServer, which does not exist',
    ],
    ['a package', `${MAP}- \`@src/icons/\`: icons`],
    ['a name that starts with @', fence('', 'src/shop/', '└── @app.js')],
    ['a pattern in a tree', fence('', 'src/shop/', '├── app.py', '├── tools/', '│   └── search.py', '└── *_test.py')],
    ['a branch', 'Work on `feature/app`.'],
  ],
);

test("the files that a skill's workflow writes and clears are no claims", async () => {
  const skill = '---\nname: plan\ndescription: Plans\n---\nRead `.planning/STATE.md` and `docs/release.md`.\n';
  const repo = repository({ ...RELEASE, '.planning/STATE.md': '', '.claude/skills/plan/SKILL.md': skill });
  expect(await toldOf(repo.stage({ ...NO_RELEASE, '.planning': null }))).toEqual([
    `.claude/skills/plan/SKILL.md:5 ${RELEASE_DELETED}`,
  ]);
});

test.each([
  ['docs/testing.md', 1],
  ['docs/review-2026-03-04.md', 0],
  ['docs/migrations/0.10.0.md', 0],
])('a page that is a record of its time is not checked: %s', async (page, count) => {
  const repo = repository({ ...RELEASE, 'AGENTS.md': guide(`Read ${page}.`), [page]: guide('See `docs/release.md`.') });
  expect(await toldOf(repo.stage(NO_RELEASE))).toHaveLength(count);
});

test.each([
  ['- Added a step to `docs/release.md`', 0],
  ['- Updated by hand: `docs/release.md`', 1],
])('on a page, an item of a work log is not checked: %s', async (item, count) => {
  const repo = repository({ ...RELEASE, 'AGENTS.md': guide('Read docs/work.md.'), 'docs/work.md': guide(item) });
  expect(await toldOf(repo.stage(NO_RELEASE))).toHaveLength(count);
});

const MAIN = 'export const start = () => 1;\n';
const IN_APP: Files = { 'apps/shop/src/main.ts': MAIN, 'apps/shop/src/cart.ts': 'export {};\n' };

testChanges('paths start where the file says', [
  [
    'a file moves there',
    'Paths are relative to `apps/shop/`.\n\nStart at `src/main.ts`.',
    { 'src/main.ts': MAIN, 'apps/shop/src/cart.ts': 'export {};\n' },
    { 'src/main.ts': null, ...IN_APP },
  ],
  [
    'a file moves to where the heading says',
    '## Shop (`apps/shop/`)\n\nStart at `src/main.ts`.',
    { 'src/main.ts': MAIN, 'apps/shop/src/cart.ts': 'export {};\n' },
    { 'src/main.ts': null, ...IN_APP },
  ],
  [
    'a file there is deleted',
    'Paths are relative to `apps/shop/`.\n\nStart at `src/main.ts`.',
    { ...IN_APP, 'apps/admin/src/main.ts': 'export const other = 2;\n' },
    { 'apps/shop/src/main.ts': null },
    '5 names apps/shop/src/main.ts, which this change deletes',
  ],
  [
    'but a link starts beside its file',
    'Paths are relative to `apps/shop/`.\n\nStart at [main](src/main.ts).',
    { 'src/main.ts': MAIN, 'apps/shop/src/cart.ts': 'export {};\n' },
    { 'src/main.ts': null, ...IN_APP },
    '5 names src/main.ts, which this change renames to apps/shop/src/main.ts',
  ],
]);

test.each([
  ['Paths are relative to `apps/shop/`.', 0],
  ['The app is new.', 1],
])('paths on a page start where the guide says: %s', async (said, count) => {
  const repo = repository({
    'AGENTS.md': guide(`${said}\n\nRead docs/work.md.`),
    'docs/work.md': guide('Start at `src/main.ts`.'),
    'src/main.ts': MAIN,
    'apps/shop/src/cart.ts': 'export {};\n',
  });
  expect(await toldOf(repo.stage({ 'src/main.ts': null, ...IN_APP }))).toHaveLength(count);
});

const NAMESAKE = fence('', 'shop/', '├── shop/', '│   └── cart.py', '└── tests/');
const SHOP: Files = { 'shop/cart.py': 'cart = []\n', 'shop/app.py': '', 'tests/test_cart.py': '' };
const NESTED = Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [`shop/${path}`, text]));

testWritten('a tree whose top has the name of its package', SHOP, [['starts at the root', NAMESAKE]]);

testChanges('a tree whose top has the name of its package', [
  ['at the root', NAMESAKE, SHOP, { 'shop/cart.py': null }, '6 names shop/cart.py, which this change deletes'],
  [
    'in a directory',
    NAMESAKE,
    NESTED,
    { 'shop/shop/cart.py': null },
    '6 names shop/shop/cart.py, which this change deletes',
  ],
]);

test.each([
  ['RELEASE.md', 'RELEASE.md', 2, 1],
  ['RELEASE.md', 'RELEASE.md', 3, 0],
  ['.pr/', '.pr/N.md', 3, 0],
])('%s, as %s, is deleted for time number %i and gives %i findings', async (named, file, lives, count) => {
  const life = (index: number) => file.replace('N', String(index));
  const repo = repository({ 'AGENTS.md': guide(`Notes go in \`${named}\`.`), [life(1)]: 'First.\n' });
  for (let index = 1; index < lives; index += 1) {
    repo.commit({ [life(index)]: null });
    repo.commit({ [life(index + 1)]: `Note ${index}.\n` });
  }
  expect(await toldOf(repo.stage({ [life(lives)]: null }))).toHaveLength(count);
});

test('a template that goes later does not hide the removal of its file', async () => {
  const files = { 'web/app.yml': 'a: 1\n', 'web/app.yml.sample': 'b: 2\n', 'web/a.ts': '' };
  const repo = repository({ ...files, 'AGENTS.md': guide('Settings are in `web/app.yml`.') });
  const commit = repo.commit({ 'web/app.yml': null }).slice(0, 7);
  repo.commit({ 'web/app.yml.sample': null });
  expect(referencesIn(await check(repo, '--all'))).toEqual([
    `AGENTS.md:3 names web/app.yml, which commit ${commit} deleted`,
  ]);
});
