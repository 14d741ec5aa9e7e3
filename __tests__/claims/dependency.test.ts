import { expect, test } from '@jest/globals';
import { check, fixed } from '../support/in-process.js';
import { type Files, repository } from '../support/scratch.js';
import { type Case, guide, referencesIn, testChanges, testWritten, toldOf } from './support.js';

const uses = (dependencies: object) => ({ 'package.json': { dependencies } });

testChanges(
  'a dependency goes',
  [
    ['daisyUI', 'package.json', '{ "dependencies": { "daisyui": "5" } }', '{}'],
    ['Next.js', 'package.json', '{ "dependencies": { "next": "15" } }', '{}'],
    ['Biome', 'package.json', '{ "devDependencies": { "@biomejs/biome": "2" } }', '{}'],
    ['Black', 'pyproject.toml', '[dependency-groups]\ndev = ["black>=24"]\n', '[project]\n'],
    ['Flask', 'requirements.txt', 'Flask[async]==3.0\n', 'click\n'],
    ['Cobra', 'go.mod', 'require (\n\tgithub.com/spf13/cobra v1.8.0\n)\n', 'go 1.22\n'],
    ['Tokio', 'Cargo.toml', '[dependencies]\ntokio = { version = "1" }\n', '[dependencies]\n'],
    ['Sidekiq', 'Gemfile', 'gem "sidekiq", "~> 7"\n', 'gem "rails"\n'],
    ['Livewire', 'composer.json', '{ "require": { "livewire/livewire": "^3" } }', '{}'],
    ['Guava', 'pom.xml', '<artifactId>guava</artifactId>', '<project/>'],
    ['OkHttp', 'build.gradle.kts', 'implementation("com.squareup.okhttp3:okhttp:4.12.0")', 'plugins {}'],
    ['Serilog', 'Shop.csproj', '<PackageReference Include="Serilog" Version="4.0.0" />', '<Project/>'],
  ].map(([name = '', path = '', before = '', after = '']): Case => [
    path,
    `We rely on ${name}.`,
    { [path]: before },
    { [path]: after },
    `3 names ${name}, which this change removes from ${path}`,
  ]),
);

const PNPM = { 'pnpm-lock.yaml': 'lockfileVersion: 9\n' };
const TO_BUN = { 'pnpm-lock.yaml': null, 'bun.lock': '{}\n' };

testChanges('a tool', [
  [
    'by its config file',
    'Format with Prettier.',
    { '.prettierrc': '{}' },
    { '.prettierrc': null },
    '3 names Prettier, which this change removes from .prettierrc',
  ],
  [
    'that manages packages',
    'Start with `pnpm install`.',
    PNPM,
    TO_BUN,
    '3 names pnpm, which this change replaces with bun',
  ],
  ['that installs globally', 'Get it with `pnpm add -g act`.', PNPM, TO_BUN],
  ['whose lock file only goes', 'Start with `pnpm install`.', PNPM, { 'pnpm-lock.yaml': null }],
  ['that is a plain word', 'Write the next step, and debug it.', uses({ next: '15', debug: '4' }), uses({})],
  [
    'whose word the code uses',
    'Pass a Request on.',
    { ...uses({ request: '2' }), 'a.ts': 'f(Request);\n'.repeat(20) },
    uses({}),
    '3 re-read: names Request, which this change removes from package.json',
  ],
  [
    'that the code now reaches by other means',
    'Events go to PostHog.',
    { ...uses({ posthog: '2' }), 'a.ts': '// PostHog wants this.\nsend(PostHog);\n'.repeat(3) },
    uses({}),
    '3 re-read: names PostHog, which this change removes from package.json',
  ],
  [
    'that moved to a package',
    'Style with daisyUI.',
    uses({ daisyui: '5' }),
    { ...uses({}), 'web/package.json': { dependencies: { daisyui: '5' } } },
  ],
  [
    'that a scoped package replaces',
    'Style with Tailwind.',
    uses({ tailwindcss: '3' }),
    uses({ '@tailwindcss/vite': '4' }),
  ],
  [
    'in a code span',
    'Use `requests`.',
    { 'requirements.txt': 'requests\n' },
    { 'requirements.txt': 'httpx\n' },
    '3 names requests, which this change removes from requirements.txt',
  ],
  ['that was left', 'We migrated from daisyUI.', uses({ daisyui: '5' }), uses({})],
]);

const go = (version: string) => ({ 'go.mod': `module shop\n\ngo ${version}\n` });
const [GO_21, GO_23] = [go('1.21'), go('1.23.4')];
const react = (version: string) => uses({ react: version });

testChanges('a version', [
  [
    'after a no-break space',
    'It needs Go\u00a01.21.',
    GO_21,
    GO_23,
    '3 says Go 1.21, but this change sets 1.23 in go.mod',
  ],
  ['that dates a feature', 'Use the -diff flag in Go 1.21+', GO_21, GO_23],
  ['of a runtime', 'It needs Go 1.21+.', GO_21, GO_23, '3 says Go 1.21, but this change sets 1.23 in go.mod'],
  ['after a label', '- **Go version**: 1.21', GO_21, GO_23, '3 says Go 1.21, but this change sets 1.23 in go.mod'],
  [
    'in a table',
    '| Tool | Version |\n|---|---|\n| Node.js | 20 |',
    { '.nvmrc': 'v20.1.0\n' },
    { '.nvmrc': '24\n' },
    '5 says Node.js 20, but this change sets 24 in .nvmrc',
  ],
  [
    'of Python',
    'Use python3.10.',
    { 'pyproject.toml': '[project]\nrequires-python = ">=3.10"\n' },
    { 'pyproject.toml': '[project]\nrequires-python = ">=3.12,<4"\n' },
    '3 says python 3.10, but this change sets 3.12 in pyproject.toml',
  ],
  [
    'of an image',
    'It runs on a `postgres:15` image.',
    { 'compose.yml': '  image: postgres:15\n' },
    { 'compose.yml': '  image: postgres:17\n' },
    '3 says postgres 15, but this change sets 17 in compose.yml',
  ],
  [
    'of the project',
    '**Current version:** v1.2.0',
    { 'package.json': { version: '1.2.0' } },
    { 'package.json': { version: '1.3.0' } },
    '3 says version 1.2.0, but this change sets 1.3.0 in package.json',
  ],
  [
    'of a dependency',
    'The UI is React 18.',
    react('^18.2.0'),
    react('^19.0.0'),
    '3 says React 18, but this change sets 19 in package.json',
  ],
  [
    'after another',
    'Vite 5 on React 18.',
    react('^18.2.0'),
    react('^19.0.0'),
    '3 says React 18, but this change sets 19 in package.json',
  ],
  [
    'of an image alone',
    'It uses `node:20-slim`.',
    { '.nvmrc': '20\n', Dockerfile: 'FROM node:20-slim\n' },
    { Dockerfile: 'FROM node:24-slim\n' },
    '3 says node 20, but this change sets 24 in Dockerfile',
  ],
  [
    'that another manifest keeps',
    'Use Node 20.',
    { '.nvmrc': '20\n', 'package.json': { engines: { node: '>=20' } } },
    { '.nvmrc': '24\n' },
    '3 re-read: says Node 20, but this change sets 24 in .nvmrc',
  ],
  ['that still holds', 'The UI is React 18.', react('^18.2.0'), react('^18.3.1')],
  [
    'that is still allowed',
    'The UI is React 18+.',
    react('^18.2.0'),
    react('^19.0.0'),
    '3 re-read: says React 18, but this change sets 19 in package.json',
  ],
  ...[
    'It exists since Go 1.21.',
    'Use `min` (Go 1.21+).',
    'Go 1.21 added `min`.',
    '## Go 1.23\n\n### Go 1.21 layout\n\nKeep the Go 1.21 layout.',
    'It was verified against Go 1.21.',
    'We test Go 1.21-1.23.',
    'Go 1.21 and Go 1.22 differ.',
  ].map((text): Case => [text, text, GO_21, GO_23]),
]);

testWritten('a version that never held', GO_23, [
  ['is to re-read', 'It needs Go 1.19.', '3 re-read: says Go 1.19, but go.mod has 1.23.4'],
  ['is not a far higher number', 'Play Go 19.'],
]);

test('an audit names both commits, and --fix keeps the precision', async () => {
  const repo = repository({
    ...GO_21,
    ...uses({ daisyui: '5' }),
    'AGENTS.md': guide('It needs Go 1.21+.\nStyle with daisyUI.'),
  });
  const commit = repo.commit({ ...go('1.22'), ...uses({}) }).slice(0, 7);
  repo.commit(GO_23);
  expect(referencesIn(await check(repo, '--all'))).toEqual([
    `AGENTS.md:3 says Go 1.21, but go.mod has 1.23; commit ${commit} changed it`,
    `AGENTS.md:4 names daisyUI, which commit ${commit} removed from package.json`,
  ]);
  expect(await fixed(repo, 'AGENTS.md', '--all')).toBe(guide('It needs Go 1.23+.\nStyle with daisyUI.'));
});

test('--fix follows a renamed package of the project', async () => {
  const repo = repository({
    'api/package.json': { name: '@shop/api' },
    'AGENTS.md': guide('Run `pnpm --filter @shop/api exec tsc`.'),
  });
  repo.stage({ 'api/package.json': { name: '@shop/backend' } });
  expect(await fixed(repo, 'AGENTS.md')).toBe(guide('Run `pnpm --filter @shop/backend exec tsc`.'));
});

test.each<[string, Files]>([
  ['a prerelease', react('19.0.0-rc.1')],
  ['a lower version', react('^17.0.0')],
  ["another package's version", { ...uses({}), 'admin/package.json': { dependencies: { react: '19' } } }],
])('--fix does not write %s', async (_, change) => {
  const repo = repository({ ...react('^18.2.0'), 'AGENTS.md': guide('The UI is React 18.') }).stage(change);
  expect(await fixed(repo, 'AGENTS.md')).toBe(guide('The UI is React 18.'));
});

test('a manifest that breaks gives a note, and hides nothing once it is repaired', async () => {
  const repo = repository({ ...react('^18.2.0'), 'AGENTS.md': guide('The UI is React 18.') });
  expect((await check(repo.stage({ 'package.json': '{ "dependencies": ' }))).notes).toEqual([
    expect.stringContaining('cannot be parsed'),
  ]);
  repo.commit();
  repo.commit(react('^19.0.0'));
  expect(referencesIn(await check(repo, '--all'))).toEqual([
    expect.stringContaining('says React 18, but package.json has 19'),
  ]);
});

test.each([
  ['web', ['web/AGENTS.md:3 names daisyUI, which this change removes from web/package.json']],
  ['admin', []],
])("in a monorepo, a package's guide goes by its own manifest, when %s drops a library", async (dropping, told) => {
  const manifest = { dependencies: { daisyui: '5' } };
  const text = guide('Style it with daisyUI.');
  const repo = repository({
    'web/package.json': manifest,
    'admin/package.json': manifest,
    'web/AGENTS.md': text,
    'AGENTS.md': text,
  });
  expect(await toldOf(repo.stage({ [`${dropping}/package.json`]: {} }))).toEqual(told);
});

test.each([
  ['a library is a line to re-read', '@mui/material', 're-read: names "@mui/material"'],
  ["the project's own package is untrue", '@shop/auth', 'names "@shop/auth"'],
])('in a skill, %s', async (_, name, told) => {
  const path = '.claude/skills/style/SKILL.md';
  const repo = repository({
    ...uses({ '@mui/material': '5' }),
    'packages/login/package.json': { name: '@shop/auth' },
    [path]: `---\nname: style\ndescription: Styles\n---\nImport from \`${name}\`.\n`,
  });
  expect(await toldOf(repo.stage({ ...uses({}), packages: null }))).toEqual([
    expect.stringContaining(`${path}:5 ${told}`),
  ]);
});

test.each([
  [
    '.claude/commands/debug.md',
    ['.claude/commands/debug.md:3 re-read: says Go 1.21, but this change sets 1.23 in go.mod'],
  ],
  ['src/templates/AGENTS.md', []],
])('a version in %s may be that of another project', async (path, told) => {
  expect(await toldOf(repository({ ...GO_21, [path]: guide('It needs Go 1.21.') }).stage(GO_23))).toEqual(told);
});
