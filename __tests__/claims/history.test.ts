import { readdirSync, statSync, utimesSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { Repository } from '../../src/sources/git/repository.js';
import { testOnUnix } from '../support/assertions.js';
import { KEYS } from '../support/credentials.js';
import { check } from '../support/in-process.js';
import { folder, repository } from '../support/scratch.js';
import { guide, moved, PROJECT_FILES, referencesIn } from './support.js';

const start = (text: string) => repository({ ...PROJECT_FILES, 'CLAUDE.md': guide(text) });

test('a full run names the commit, and the name that the file has now', async () => {
  const repo = start('Run `tools/migrate.sh`, then `npm run db:reset`.');
  const first = repo.commit({ ...moved('tools/migrate.sh', 'bin/migrate.sh'), 'package.json': {} }).slice(0, 7);
  repo.git('mv', 'bin/migrate.sh', 'bin/upgrade.sh');
  repo.commit();
  expect(referencesIn(await repo.report('context'))).toEqual([
    `CLAUDE.md:3 names tools/migrate.sh, which commit ${first} renamed to bin/upgrade.sh`,
    `CLAUDE.md:3 names the script "db:reset", which commit ${first} removed from package.json`,
  ]);
  expect(referencesIn(await check(repo.stage({ 'docs/style.md': null })))).toEqual([]);
});

test('rewording a line or renaming its file keeps a finding, and saying that the thing is gone ends it', async () => {
  const repo = start('Before a release, read `docs/release.md`.');
  repo.commit({ 'docs/release.md': null });
  repo.commit({ 'CLAUDE.md': guide('- All about shipping is in **`docs/release.md`**') });
  repo.git('mv', 'CLAUDE.md', 'AGENTS.md');
  repo.commit();
  expect(referencesIn(await check(repo, '--all'))).toHaveLength(1);
  repo.commit({ 'AGENTS.md': guide('Do not bring back `docs/release.md`.') });
  expect(referencesIn(await check(repo, '--all'))).toEqual([]);
});

test('a deletion that is only on disk counts, and the index is left alone', async () => {
  const repo = start('Read `docs/release.md`.');
  repo.commit({ 'HANDOFF.md': '## Next steps\n\n1. Shorten docs/style.md and docs/release.md\n' });
  repo.write({ 'docs/release.md': null });
  utimesSync(repo.path('docs/style.md'), 1, 1);
  const indexTime = () => statSync(repo.path('.git/index')).mtimeMs;
  const before = indexTime();
  expect(referencesIn(await check(repo, 'CLAUDE.md'))).toEqual([
    'CLAUDE.md:3 names docs/release.md, which this change deletes',
  ]);
  expect((await repo.gate('brief')).stdout).not.toMatch(/docs\/style\.md\W+changed/);
  expect(indexTime()).toBe(before);
});

test('a shallow clone says what it could not check', async () => {
  const origin = start('Read `docs/release.md`.');
  origin.commit({ 'docs/release.md': null });
  const clone = folder();
  clone.git('clone', '--quiet', '--depth=1', pathToFileURL(origin.root).href, '.');
  const report = await clone.report('context');
  expect([referencesIn(report), report.notes]).toEqual([
    [],
    ['Older removals were not checked, because this clone is shallow.'],
  ]);
});

test('a damaged history gives a note', async () => {
  const repo = start('Read `docs/release.md`.');
  const tree = repo.git('rev-parse', 'HEAD^{tree}');
  repo.commit({ 'docs/release.md': null });
  repo.write({ [`.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`]: null });
  const { code, notes } = await repo.report('context');
  expect([code, notes]).toEqual([0, [expect.stringContaining('git cannot read the history')]]);
});

test.each(['CLAUDE.md', 'package.json'])('a lost old version of %s gives a note', async (path) => {
  const repo = start('Read `docs/release.md`, then `npm run db:reset`.');
  const blob = repo.git('rev-parse', `HEAD:${path}`);
  repo.commit({ 'docs/release.md': null, 'package.json': {}, 'CLAUDE.md': `${repo.read('CLAUDE.md')}Be brief.\n` });
  repo.write({ [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: null });
  const { code, notes } = await repo.report('context');
  expect([code, notes]).toEqual([0, [expect.stringContaining('lacks old versions of files')]]);
});

test('text that AGENTS.md took over from CLAUDE.md keeps its age', async () => {
  const repo = start('Before a release, read `docs/release.md`.');
  repo.commit({ 'docs/release.md': null });
  repo.commit({ 'AGENTS.md': repo.read('CLAUDE.md'), 'CLAUDE.md': '@AGENTS.md\n' });
  expect(referencesIn(await check(repo, 'AGENTS.md'))).toEqual([expect.stringContaining('docs/release.md')]);
});

test.each(['staged', 'committed'])('a renamed import is named and fixed, when %s', async (state) => {
  const repo = repository({ ...PROJECT_FILES, 'pkg/CLAUDE.md': 'See @../docs/style.md#names first.\n' });
  repo.git('mv', 'docs/style.md', 'docs/naming.md');
  if (state === 'committed') repo.commit();
  const { stdout } = await repo.gate('check', state === 'staged' ? '--staged' : '--all');
  expect(stdout).toMatch(/imports "..\/docs\/style.md", which .* rename[sd] to docs\/naming.md/);
  await repo.gate('check', '--fix', 'pkg/CLAUDE.md');
  expect(repo.read('pkg/CLAUDE.md')).toBe('See @../docs/naming.md#names first.\n');
});

test('fixing one path leaves the findings for the rest of its line', async () => {
  const repo = start('Load `src/main.ts` with `tools/migrate.sh` or `npm run db:reset`.');
  repo.stage({ ...moved('src/main.ts', 'app/index.ts'), 'tools/migrate.sh': null, 'package.json': {} });
  await repo.gate('check', '--fix');
  const left = [expect.stringContaining('names tools/migrate.sh'), expect.stringContaining('"db:reset"')];
  expect(referencesIn(await check(repo.stage()))).toEqual(left);
  repo.commit();
  expect(referencesIn(await check(repo, '--all'))).toEqual(left);
});

test('a line whose paths trade places says something new', async () => {
  const repo = start('Use `src/main.ts`, never `docs/style.md`.');
  repo.stage({ 'src/main.ts': null, 'CLAUDE.md': guide('Use `docs/style.md`, never `src/main.ts`.') });
  expect(referencesIn(await check(repo))).toEqual([]);
});

testOnUnix('the file behind a linked CLAUDE.md is checked', async () => {
  const repo = repository({ ...PROJECT_FILES, 'docs/agents.md': guide('Run `tools/migrate.sh`.') });
  repo.link('CLAUDE.md', 'docs/agents.md').commit();
  expect(referencesIn(await check(repo.stage({ 'tools/migrate.sh': null })))).toEqual([
    'docs/agents.md:3 names tools/migrate.sh, which this change deletes',
  ]);
  repo.write({ 'docs/agents.md': guide(`Use ${KEYS.GitHub}.`) });
  expect(await repo.report('context')).toMatchObject({
    files: [{ path: 'docs/agents.md', kind: 'context', classification: 'CRITICAL' }],
    context: { files: [{ path: 'CLAUDE.md' }] },
  });
});

/** A branch writes a line, and main then renames the file. */
function diverged() {
  const repo = repository({ ...PROJECT_FILES, 'CLAUDE.md': '# Guide\n' });
  repo.git('checkout', '--quiet', '-b', 'doc');
  repo.commit({ 'CLAUDE.md': guide('Run `tools/migrate.sh`.') });
  repo.git('checkout', '--quiet', 'main');
  return { repo, base: repo.commit(moved('tools/migrate.sh', 'bin/migrate.sh')) };
}
const RENAMED = [
  expect.stringMatching(/^CLAUDE.md:3 names tools\/migrate.sh, which .* rename[sd] to bin\/migrate.sh$/),
];

test.each([
  ['a merge', 'merge --no-edit doc'],
  ['a rebase', 'rebase main doc'],
])('a line from one branch and a rename from another meet in %s', async (_, command) => {
  const { repo, base } = diverged();
  repo.git(...command.split(' '));
  expect(referencesIn(await check(repo, '--base', base))).toEqual(RENAMED);
  expect(referencesIn(await check(repo, '--all'))).toEqual(RENAMED);
});

test.each([
  ['main', 'merge --squash doc'],
  ['main', 'merge --no-commit doc'],
  ['doc', 'merge --no-commit main'],
])('on %s, the hook sees them meet in git %s', async (branch, command) => {
  const { repo } = diverged();
  repo.git('checkout', '--quiet', branch);
  repo.git(...command.split(' '));
  expect(referencesIn(await check(repo))).toEqual(RENAMED);
});

test('a directory that a tool fills at run time is not missed', async () => {
  const repo = start('Plans are in `notes/shared/`.');
  repo.commit({ 'notes/shared/stray.md': '# Stray\n' });
  expect(referencesIn(await check(repo.stage({ notes: null })))).toEqual([]);
  repo.commit();
  expect(referencesIn(await check(repo, '--all'))).toEqual([]);
});

test('a partial clone downloads nothing, and says what it lacks', async () => {
  const origin = start('Run `npm run db:reset`.');
  for (const name of ['a', 'b']) origin.commit({ 'package.json': { scripts: { [name]: 'x' } } });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = folder();
  clone.git('clone', '--quiet', '--filter=blob:none', pathToFileURL(origin.root).href, '.');
  const packs = readdirSync(clone.path('.git/objects/pack'));
  expect((await check(clone, '--all')).notes).toEqual([expect.stringContaining('lacks old versions of files')]);
  expect(readdirSync(clone.path('.git/objects/pack'))).toEqual(packs);
});

testOnUnix('runs in one process leave no git behind', async () => {
  const repo = start('Read `docs/release.md`.');
  repo.commit({ 'docs/release.md': null });
  for (let run = 0; run < 3; run += 1) await check(repo, '--all');
  const children = async () => (await repo.run('pgrep', ['-P', String(process.pid), '-x', 'git'])).stdout;
  // A process that is told to end takes a moment to do so.
  for (let tries = 0; tries < 50 && (await children()) !== '';) tries += 1;
  expect(await children()).toBe('');
});

test('a closed repository starts no git', async () => {
  const opened = await Repository.open(start('Be brief.').root);
  opened?.close();
  expect(() => opened?.blobs.open()).toThrow('the repository is closed');
});
