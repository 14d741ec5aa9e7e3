import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { check, fixed } from '../support/in-process.js';
import { type Files, repository } from '../support/scratch.js';
import { fence, guide, referencesIn } from './support.js';

const code = (name: string, lines = 12) =>
  Array.from({ length: lines }, (_, line) => `export const ${name}${line} = ${line};\n`).join('');
const LICENCE = '# Copyright The Shop Authors.\n# Licensed under the MIT licence.\n';
const PREAMBLE = Array.from({ length: 20 }, (_, line) => `source lib/${line}.sh\n`).join('');
const BARREL = 'export * from "./impl";\n';

test.each<[string, string, Files, Files, string?]>([
  ['an empty file', 'Wipe `uploads/`.', { 'uploads/.gitkeep': '' }, { uploads: null, 'db/backups/.gitkeep': '' }],
  ['a licence alone', 'See `a/__init__.py`.', { 'a/__init__.py': LICENCE }, { a: null, 'b/__init__.py': LICENCE }],
  [
    'a shared licence',
    'Run `bin/seed.sh`.',
    { 'bin/seed.sh': `${LICENCE}seed\n` },
    { bin: null, 'bin/drop.sh': `${LICENCE}drop\n` },
  ],
  [
    'a shared preamble',
    'Run `bin/seed.sh`.',
    { 'bin/seed.sh': `${PREAMBLE}seed\nexit\n` },
    { bin: null, 'bin/drop.sh': `${PREAMBLE}drop\nexit\n` },
  ],
  [
    'a file that is copied twice',
    'See `src/a.ts`.',
    { 'src/a.ts': code('a') },
    { src: null, 'src/b.ts': code('a'), 'src/c.ts': code('a') },
  ],
  [
    'a directory that is split',
    'See `src/`.',
    { 'src/a.ts': code('a'), 'src/b.ts': code('b') },
    { src: null, 'x/a.ts': code('a'), 'y/b.ts': code('b') },
  ],
  [
    'the plan to rename it',
    'Next, rename `src/a.ts` to `src/b.ts`.',
    { 'src/a.ts': code('a') },
    { src: null, 'src/b.ts': code('a') },
  ],
  [
    'an edited file',
    'See `src/a.ts`.',
    { 'src/a.ts': code('a') },
    { src: null, 'src/b.ts': `run();\n${code('a', 11)}` },
    'See `src/b.ts`.',
  ],
  [
    'identical files in two moved directories',
    'See `auth/index.ts`.',
    { 'auth/index.ts': BARREL, 'auth/impl.ts': code('a'), 'pay/index.ts': BARREL, 'pay/impl.ts': code('p') },
    {
      auth: null,
      pay: null,
      'users/index.ts': BARREL,
      'users/impl.ts': code('a'),
      'bills/index.ts': BARREL,
      'bills/impl.ts': code('p'),
    },
    'See `users/index.ts`.',
  ],
  [
    'a path after cd',
    fence('sh', 'cd web', 'node build.js'),
    { 'web/build.js': code('a'), 'web/b.js': '' },
    { 'web/build.js': null, 'ci/build.js': code('a') },
    fence('sh', 'cd web', 'node ../ci/build.js'),
  ],
  [
    'a name that a shell must quote',
    'Run `node src/a.ts`.',
    { 'src/a.ts': code('a') },
    { src: null, 'src/(shop)/a.ts': code('a') },
    "Run `node 'src/(shop)/a.ts'`.",
  ],
  [
    'a dotted module',
    'Run `python -m shop.seed`.',
    { 'shop/seed.py': code('a') },
    { shop: null, 'shop/db/seed.py': code('a') },
    'Run `python -m shop.db.seed`.',
  ],
])('--fix, with %s', async (_, text, before, change, expected = text) => {
  const repo = repository({ ...before, 'AGENTS.md': guide(text) }).stage(change);
  expect(await fixed(repo, 'AGENTS.md')).toBe(guide(expected));
});

test('--fix follows a chain of renames past a name that is used again', async () => {
  const repo = repository({ 'a/x.ts': code('a'), 'AGENTS.md': guide('See `a/x.ts`.') });
  repo.commit({ 'a/x.ts': null, 'a/y.ts': code('a') });
  repo.commit({ 'a/y.ts': null, 'a/z.ts': code('a') });
  repo.commit({ 'a/y.ts': code('other') });
  expect(await fixed(repo, 'AGENTS.md', '--all')).toBe(guide('See `a/z.ts`.'));
});

const START = { 'src/a.ts': code('a'), 'AGENTS.md': guide('See `src/a.ts`.') };
const MOVE = { 'src/a.ts': null, 'src/b.ts': code('a') };

test('--fix follows a move that is not staged', async () => {
  expect(await fixed(repository(START).write(MOVE), 'AGENTS.md', 'AGENTS.md')).toBe(guide('See `src/b.ts`.'));
});

test('the printed command stages no other edit', async () => {
  const repo = repository(START)
    .stage(MOVE)
    .write({ 'AGENTS.md': guide('See `src/a.ts`.\n\nA draft.') });
  await repo.shell((await repo.report('check')).files[0]?.findings[0]?.command ?? 'false');
  expect(repo.read('AGENTS.md')).toBe(guide('See `src/b.ts`.\n\nA draft.'));
  expect(repo.git('show', ':AGENTS.md')).not.toContain('draft');
});

test('a file that is not UTF-8 is told why it gets no --fix', async () => {
  const repo = repository({ ...START, 'AGENTS.md': Buffer.from(guide('Café: `src/a.ts`.'), 'latin1') }).stage(MOVE);
  expect((await check(repo)).files[0]?.findings[0]?.recovery).toContain('cannot edit a file that is not UTF-8');
});

const NAMES = ['auth', 'cart', 'pay'].flatMap((directory) =>
  ['seed.ts', 'drop.ts', 'index.ts'].map((name) => `${directory}/${name}`),
);
const FORMS = [
  (path: string) => `See \`${path}\`.`,
  (path: string) => `[It](${path})`,
  (path: string) => `Run \`node ${path}\`.`,
  (path: string) => `In ${path}:1, é.`,
];

test('after random moves, each edited line names the same content, and no other byte changes', async () => {
  // Files of one name are empty, alike or different, and any may also be deleted.
  const file = fc.record({
    content: fc.constantFrom('own', 'own', 'empty', 'alike'),
    form: fc.nat(FORMS.length - 1),
    fate: fc.constantFrom('stays', 'renamed', 'moved', 'moved', 'deleted'),
  });
  let edited = 0;
  const property = fc.asyncProperty(fc.tuple(...NAMES.map(() => file)), async (files) => {
    const plan = files.map(({ content, form, fate }, index) => {
      const from = NAMES[index] ?? '';
      const to = { stays: from, renamed: from.replace('.ts', '2.ts'), moved: `lib/${from}`, deleted: undefined }[fate];
      return {
        from,
        to,
        text: { own: code(`f${index}_`), empty: '', alike: BARREL }[content],
        line: FORMS[form] ?? String,
      };
    });
    const lines = plan.map(({ from, line }) => line(from));
    const repo = repository({
      ...Object.fromEntries(plan.map(({ from, text }) => [from, text])),
      'AGENTS.md': lines.join('\r\n\r\n'),
    });
    repo.write(Object.fromEntries(plan.map(({ from }) => [from, null])));
    repo.stage(Object.fromEntries(plan.flatMap(({ to, text }) => (to === undefined ? [] : [[to, text]]))));

    const text = await fixed(repo, 'AGENTS.md');
    const left = referencesIn(await check(repo.stage({ 'AGENTS.md': text })));
    for (const [index, line] of text.split('\r\n\r\n').entries()) {
      // A file with content of its own is always followed.
      const isFollowed = files[index]?.content === 'own' && files[index].fate !== 'deleted';
      if (line === lines[index] && !isFollowed) continue;
      edited += Number(line !== lines[index]);
      expect(line).toBe(plan[index]?.line(plan[index].to ?? 'nothing'));
      expect(left.filter((each) => each.startsWith(`AGENTS.md:${index * 2 + 1} `))).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 21, numRuns: 15 });
  expect(edited).toBeGreaterThan(30);
});
