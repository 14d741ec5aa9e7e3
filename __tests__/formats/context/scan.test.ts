import { expect, test } from '@jest/globals';
import { CONVENTIONS } from '../../../src/formats/context/read/conventions.js';
import { findContextFiles } from '../../../src/library.js';
import { pathsOf, testOnUnix } from '../../support/assertions.js';
import { folder, repository } from '../../support/scratch.js';
import { GOOD_TASK } from '../../support/tasks.js';

const empty = (paths: readonly string[]) => Object.fromEntries(paths.map((path) => [path, '']));

/** One path for each glob in the table. */
const SAMPLES = CONVENTIONS.flatMap(({ globs, tool }) =>
  globs.map((glob) => ({
    tool,
    path: glob
      .replace(/\{([^,]+),.*?\}/g, '$1')
      .replace(/\*\*\//g, 'pkg/')
      .replace(/\*+/g, 'x'),
  })),
).filter(({ path }) => path !== '.clinerules');

test('each row of the table is reached, under its own tool', () => {
  const found = findContextFiles(pathsOf(SAMPLES));
  expect(Object.fromEntries(found.map(({ path, tool }) => [path, tool]))).toEqual(
    Object.fromEntries(SAMPLES.map(({ path, tool }) => [path, tool])),
  );
});

test('the index, a commit, the working tree and a plain directory give one list', async () => {
  const files = { ...empty(pathsOf(SAMPLES)), 'a.tsk.xml': GOOD_TASK, 'README.md': '' };
  const repo = repository({}).stage(files);
  const reports = [await repo.report('check'), await repo.report('context'), await folder(files).report('context')];
  repo.commit();
  reports.push(await repo.report('check', '--base=HEAD~'));
  expect(reports.map(({ context }) => pathsOf(context.files))).toEqual(Array(4).fill(pathsOf(SAMPLES).sort()));
});

test.each([
  'docs/agents.md',
  'pages/index.mdc',
  'pkg/.ruler/a.md',
  'templates/app/.claude/skills/a/SKILL.md',
  'third_party/lib/AGENTS.md',
  'assets/AGENTS.md',
  'skills/a/SKILL.md',
  '.claude/skills/no-manifest/notes.md',
  '.claude/settings.json',
  '.cursor/rules/README.md',
  '.kiro/specs/a/design.md',
  '.tessl/tiles/a/tile.json',
  'docs/rules.md',
  'CONVENTIONS.md',
  'udev/50-usb.rules',
])('%s is not context', (path) => {
  expect(findContextFiles([path])).toEqual([]);
});

test('a skill counts with its whole directory, fixtures too', () => {
  const paths = ['.claude/skills/a/SKILL.md', '.claude/skills/a/fixtures/in.txt'];
  expect(pathsOf(findContextFiles(paths))).toEqual(paths);
});

test('the config adds and removes files, and git decides what is ignored', async () => {
  const context = { include: ['docs/style.md', '.tessl/**'], exclude: ['old/**'] };
  const repo = repository({
    '.handoff-gate.json': { context },
    '.gitignore': 'CLAUDE*\n',
    ...empty(['CLAUDE.md', 'docs/style.md', '.tessl/tiles/a', 'old/AGENTS.md']),
  });
  repo.write({ 'CLAUDE.local.md': '', 'GEMINI.md': 'abc' });
  const report = await repo.report('context');
  expect(report.context.files.map(({ path, size }) => `${path} ${String(size)}`)).toEqual([
    '.tessl/tiles/a 0',
    'CLAUDE.md 0',
    'GEMINI.md 3',
    'docs/style.md 0',
  ]);
  expect(report.files).toEqual([]);
});

testOnUnix('a link counts under its own name, and is not followed', async () => {
  const dir = folder(empty(['AGENTS.md', 'common/a/SKILL.md']))
    .link('CLAUDE.md', 'AGENTS.md')
    .link('.claude/skills', '../common')
    .link('common/up', '..');
  expect(pathsOf((await dir.report('context')).context.files)).toEqual(['.claude/skills', 'AGENTS.md', 'CLAUDE.md']);
});
