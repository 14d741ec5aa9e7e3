import { expect, test } from '@jest/globals';
import { check, fixed } from '../support/in-process.js';
import { repository } from '../support/scratch.js';
import { type Case, fence, guide, referencesIn, testChanges, testWritten } from './support.js';

testChanges(
  'a declaration goes',
  [
    ['loadCart', 'a.ts', 'export async function loadCart() {}'],
    ['loadCart', 'a.ts', 'export const loadCart = () => 1;'],
    ['loadCart', 'a.ts', 'class A {\n  loadCart(id: string): Cart {\n  }\n}'],
    ['LoadCart', 'a.go', 'func (s *Store) LoadCart() {}'],
    ['load_cart', 'a.rs', 'pub(crate) fn load_cart() {}'],
    ['load_cart', 'a.rb', 'def self.load_cart\nend'],
    ['loadCart', 'A.java', '  public static List<Cart> loadCart(int id) {}'],
    ['BaseWorker', 'a.py', 'class BaseWorker:\n    pass'],
    ['MAX_ITEMS', 'a.py', 'MAX_ITEMS: int = 3'],
    ['SHOP_DIR', 'a.py', 'print(os.environ.get("SHOP_DIR"))'],
    ['SHOP_DIR', 'a.js', 'use(process.env.SHOP_DIR);'],
    ['cache_ttl', 'a.go', '\tTTL int `yaml:"cache_ttl"`'],
    ['--skip-cache', 'a.js', "program.option('-s, --skip-cache');"],
    ['--skip-cache', 'a.go', 'cmd.Flags().BoolVar(&skip, "skip-cache", false, "")'],
  ].map(([name = '', path = '', source = '']): Case => [
    source,
    `Use \`${name}\`.`,
    { [path]: `${source}\n` },
    { [path]: '\n' },
    `3 names ${name}, which this change removes from ${path}`,
  ]),
);

const cart = (name: string) => ({
  'cart.ts': `export function ${name}(id) {\n  return id;\n}\n`,
  'app.ts': `${name}('a');\n`,
});
const [LOAD, FETCH] = [cart('loadCart'), cart('fetchCart')];
const RENAMED = 'names loadCart, which this change renames to fetchCart';
const CALL = 'Call `loadCart()`.';
const cli = (name: string) => ({
  'package.json': { bin: { shop: 'cli.js' } },
  'cli.js': `program.command('${name}').action(run);\nqueue.push(1);\n`,
});

testChanges('a name', [
  ['in an entry of a log', `## 2026-03-08: carts\n\n### Done\n\n${CALL}`, LOAD, FETCH],
  [
    'under a heading that only says when it was updated',
    `## Carts (2026-03-08)\n\n${CALL}`,
    LOAD,
    FETCH,
    `5 ${RENAMED}`,
  ],
  [
    'in a line that the change rewrites to tell of it',
    CALL,
    LOAD,
    { ...FETCH, 'AGENTS.md': guide('Older notes call it `loadCart()`.') },
  ],
  [
    'in a line that the change rewrites to tell of it in Chinese',
    CALL,
    LOAD,
    { ...FETCH, 'AGENTS.md': guide('`loadCart()` 已删除。') },
  ],
  [
    'in an old line that speaks of some other past',
    'Call `loadCart()`, as the cache was slow.',
    LOAD,
    FETCH,
    `3 ${RENAMED}`,
  ],
  [
    'of a subcommand that a function now declares',
    'Run `shop push`.',
    cli('push'),
    { 'cli.js': '\n', 'cli.py': '@app.command(hidden=False)\ndef push():\n    pass\n' },
  ],
  [
    "of a script's own subcommand",
    'Run `node tools/ship.js push`.',
    { ...cli('push'), 'tools/ship.js': "if (process.argv[2] === 'push') ship();\n" },
    cli('upload'),
  ],
  [
    'of a subcommand that an enum now declares',
    'Run `shop push`.',
    cli('push'),
    { 'cli.js': '\n', 'cli.rs': 'enum Commands {\n    Push { all: bool },\n}\n' },
    '3 re-read: this change removes the declaration of push from cli.js',
  ],
  [
    'that is a placeholder',
    'Call it `MyPlugin`.',
    { 'a.ts': 'class MyPlugin {}\n' },
    { 'a.ts': '\n' },
    '3 re-read: this change removes the declaration of MyPlugin from a.ts',
  ],
  ['that is renamed', CALL, LOAD, FETCH, `3 ${RENAMED}`],
  ['in an example', fence('ts', "const cart = loadCart('a');"), LOAD, FETCH, `4 ${RENAMED}`],
  [
    'that docs and comments still have',
    CALL,
    LOAD,
    { ...FETCH, 'CHANGELOG.md': 'loadCart\n', 'b.ts': '// was loadCart\n' },
    `3 ${RENAMED}`,
  ],
  [
    'of a subcommand',
    'Run `shop push`.',
    cli('push'),
    cli('upload'),
    '3 names the subcommand push, which this change renames to upload',
  ],
  ["of another tool's subcommand", 'Then git push it.', cli('push'), cli('upload')],
  ['that is optional', '`loadCart` (optional) reads it.', LOAD, FETCH, `3 ${RENAMED}`],
  [
    'that a prefix and a field now make',
    'Set `SHOP_TOKEN`.',
    { 'a.py': 'os.environ["SHOP_TOKEN"]\n' },
    { 'a.py': 'env_prefix = "SHOP_"\ntoken: str\n' },
    '3 re-read: this change removes the declaration of SHOP_TOKEN from a.py',
  ],
  [
    'that another constant replaces',
    'Set `STRIPE_KEY`.',
    { 'a.ts': 'export const STRIPE_KEY = env();\n' },
    { 'a.ts': 'export const SENTRY_DSN = env();\n' },
    '3 names STRIPE_KEY, which this change removes from a.ts',
  ],
  [
    'of a flag with an underscore',
    'Pass `shop --batch_size 2`.',
    { ...cli('push'), 'a.py': 'p.add_argument("--batch_size")\n' },
    { 'a.py': '\n' },
    '3 names --batch_size, which this change removes from a.py',
  ],
  ['that moved', CALL, LOAD, { 'cart.ts': null, 'store.ts': LOAD['cart.ts'] }],
  [
    'that an example declares',
    fence('ts', 'function loadCart() {}'),
    { ...LOAD, 'b.ts': 'x.LOADCART;\n'.repeat(9) },
    { 'cart.ts': '', 'app.ts': '' },
    '4 re-read: this change removes the declaration of loadCart from cart.ts',
  ],
  [
    'that an example unpacks',
    fence('ts', 'const [loadCart, dropCart] = useCart();'),
    LOAD,
    { 'cart.ts': '', 'app.ts': '' },
    '4 re-read: this change removes the declaration of loadCart from cart.ts',
  ],
  [
    'of a key in an example',
    fence('json', '{ "line_start": 1 }'),
    { 'a.py': 'line_start = 1\n' },
    { 'a.py': '\n' },
    '4 re-read: names line_start, which this change removes from a.py',
  ],
  [
    'of a key in an example that the text names too',
    `Set \`line_start\`:\n${fence('json', '{ "line_start": 1 }')}`,
    { 'a.py': 'line_start = 1\n' },
    { 'a.py': '\n' },
    '3 names line_start, which this change removes from a.py',
    '5 names line_start, which this change removes from a.py',
  ],
  [
    'of a subcommand that is now an argument',
    'Run `shop push`.',
    cli('push'),
    { 'cli.js': "if (target === 'push') run();\n" },
    '3 re-read: names the subcommand push, which this change removes from cli.js',
  ],
  ['that is forbidden', 'Never call `loadCart()`.', LOAD, FETCH],
  [
    'beside its successor',
    '`loadCart` is `fetchCart` in v2.',
    LOAD,
    { ...FETCH, 'AGENTS.md': guide('`loadCart` is `fetchCart` now.') },
  ],
  [
    'of a library',
    'Prefer `useMemo`.',
    { 'a.ts': 'useMemo();\n' },
    { 'a.ts': '\n' },
    '3 re-read: this change removes the last use of "useMemo"',
  ],
  ['in a minified file', CALL, { 'a.js': `function loadCart(){}${'a;'.repeat(9000)}` }, { 'a.js': 'a;'.repeat(9000) }],
]);

testWritten('a name that never existed', LOAD, [
  ['in a span', 'Jobs extend `BaseWorker`.', '3 re-read: names BaseWorker, which no code has'],
  ['in an example', fence('ts', 'new BaseWorker();')],
]);

test('an audit finds the commit among later ones', async () => {
  const repo = repository({ ...LOAD, 'AGENTS.md': guide(CALL) });
  repo.commit({ 'cart.ts': `// Carts.\n${LOAD['cart.ts']}` });
  const commit = repo.commit({ ...FETCH, 'cart.ts': `// Carts.\n${FETCH['cart.ts']}` }).slice(0, 7);
  repo.commit({ 'cart.ts': FETCH['cart.ts'] });
  expect(referencesIn(await check(repo, '--all'))).toEqual([
    `AGENTS.md:3 names loadCart, which commit ${commit} renamed to fetchCart`,
  ]);
  expect(await fixed(repo, 'AGENTS.md', '--all')).toBe(guide('Call `fetchCart()`.'));
});

test('--fix does not take another function for the old one', async () => {
  const repo = repository({ ...LOAD, 'AGENTS.md': guide(CALL) });
  repo.stage({ 'cart.ts': 'export function dropCart(id) {\n  delete carts[id];\n}\n', 'app.ts': '' });
  expect(await fixed(repo, 'AGENTS.md')).toBe(guide(CALL));
});

test.each([
  ['takes an unlike name when nothing else changes', 'count: number', 'Use `TemplateSummary`.'],
  ['does not take a type that only starts alike', 'fields: string[]', 'Use `LocationCount`.'],
])('--fix %s', async (_, last, text) => {
  const type = (name: string, field: string) => ({
    'api.ts': `export interface ${name} {\n  createdAt: Date;\n  id: string;\n  ${field};\n}\n`,
  });
  const repo = repository({ ...type('LocationCount', 'count: number'), 'AGENTS.md': guide('Use `LocationCount`.') });
  expect(await fixed(repo.stage(type('TemplateSummary', last)), 'AGENTS.md')).toBe(guide(text));
});

test.each([
  ['follows an unlike name that every caller now has', "bill('a');\n", 'Call `bill()`.'],
  ['leaves an unlike name that a caller did not take up', '\n', 'Call `charge()`.'],
])('--fix %s', async (_, caller, text) => {
  const source = (name: string) => `export function ${name}(id) {\n  return id;\n}\n`;
  const repo = repository({
    'pay.ts': source('charge'),
    'app.ts': "charge('a');\n",
    'AGENTS.md': guide('Call `charge()`.'),
  });
  repo.stage({ 'pay.ts': `// Payments.\n${source('bill')}`, 'app.ts': caller });
  expect(await fixed(repo, 'AGENTS.md')).toBe(guide(text));
});
