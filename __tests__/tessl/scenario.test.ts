import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scenarioCommand } from '../../src/library.js';
import { gitHistory } from '../../src/sources/git/history.js';
import { cautionFor } from '../../src/tessl/suggest.js';
import { withWorkspace } from '../../src/workspace/workspace.js';
import { contextPatterns } from '../../src/tessl/command.js';
import { BUNDLE, folder, repository } from '../support/scratch.js';

const code = (lines: number) => 'statement();\n'.repeat(lines);
const sources = (name: string, directories: string[], lines: number) =>
  Object.fromEntries(
    directories.map((directory, index) => [`${directory}/${name}${index}.ts`, code(lines) + name + String(index)]),
  );

test('a shell hands tessl one pattern for each path, whatever the paths', async () => {
  const names = fc.string({ unit: fc.constantFrom(...Array.from('a $`"\'\\!;&|<>(),*[]{}#\né')), minLength: 1 });
  const samples = fc
    .sample(fc.uniqueArray(names, { minLength: 1, maxLength: 3 }), 60)
    .map((list) => list.map((name, index) => `${name}${index}/AGENTS.md`));
  const lines = samples.map((contextFiles) => scenarioCommand({ repo: 'a/b', prs: [1], contextFiles }));
  const { stdout } = await folder({ script: `tessl() { printf '%s\\n' "$5"; }\n${lines.join('\n')}` }).run('sh', [
    'script',
  ]);
  const received = stdout
    .trimEnd()
    .split('\n')
    .map((flag) => flag.replace('--context=', '').split(','));
  expect(received).toEqual(samples.map((paths) => contextPatterns(paths)));
  expect(received.map(({ length }) => length)).toEqual(samples.map(({ length }) => length));
});

test('only a directory of more than five files, all of them context, is collapsed', () => {
  const files = (directory: string, count: number) =>
    [...Array(count).keys()].map((index) => `${directory}/${index}.md`);
  const context = [
    ...files('.a/rules', 6),
    ...files('.b', 5),
    ...files('.c', 6),
    ...files('.d/x', 3),
    ...files('.d/y', 3),
  ];
  expect(contextPatterns(context, [...context, '.c/build.js'])).toEqual([
    '.a/rules/**',
    ...files('.b', 5),
    ...files('.c', 6),
    '.d/**',
  ]);
});

test.each([
  [['--repo=shop', '--prs=1'], 'not a valid repository'],
  [['--repo=a/b', '--commits=HEAD~1'], 'not a valid commit id'],
  [['--repo=a/b', '--prs=1,x'], 'not a valid pull request'],
  [['--repo=a/b', '--prs=1', '--workspace=my team'], 'not a valid workspace'],
  [['--repo=a/b', '--prs=1', '--commits=abc'], 'only one of'],
  [['--repo=a/b', '--suggest=0'], '--suggest must be'],
  [['--repo=a/b'], 'no commits to suggest'],
  [['--prs=1'], 'pass --repo'],
])('scenario %j is refused', async (args, cause) => {
  expect(await repository().gate('scenario', ...args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each([
  'https://user@github.com/acme/my.shop.git',
  'ssh://git@example.com:22/acme/my.shop/',
  'git@github.com:acme/my.shop',
  'git+ssh://git@github.com/acme/my.shop.git',
])('the remote %s names the repository', async (url) => {
  const repo = repository();
  repo.git('remote', 'add', 'origin', url);
  const { stdout, stderr } = await repo.gate('scenario', '--prs', '1', '#2');
  expect(stdout).toBe('tessl scenario generate acme/my.shop --prs=1,2\n');
  expect(stderr).toMatch(/--context is left out[^]*--workspace is left out/);
});

test('the workspace comes from the option, then the config, then the environment', async () => {
  const dir = folder();
  const workspace = async (...args: string[]) =>
    (
      await dir.run(process.execPath, [BUNDLE, 'scenario', '--prs=1', ...args], {
        GITHUB_REPOSITORY: 'a/b',
        TESSL_WORKSPACE: 'env',
      })
    ).stdout
      .trim()
      .split(' ')
      .at(-1);
  expect(await workspace()).toBe('env');
  dir.write({ '.handoff-gate.json': { tessl: { workspace: 'config' } } });
  expect([await workspace(), await workspace('--workspace=option')]).toEqual(['config', 'option']);
});

test('suggestions rank real features first, give reasons, and skip bots, moves and the root', async () => {
  const repo = repository(sources('root', ['a', 'b', 'c', 'd'], 90));
  const broad = repo.commit(sources('broad', ['a', 'a', 'b', 'b'], 40));
  const narrow = repo.commit(sources('narrow', ['a', 'a', 'a'], 20));
  repo.commit(sources('bot', ['a', 'b', 'c', 'd'], 90), '--author=renovate[bot] <bot@example.com>');
  repo.commit(sources('other', ['docs', 'tests', 'dist', 'a/fixtures'], 90));
  repo.git('mv', 'a', 'moved');
  repo.commit();
  const { scenario } = await repo.report('scenario', '--repo=a/b');
  expect(scenario?.suggestions.map(({ id, reason }) => [id, reason])).toEqual([
    [broad.slice(0, 7), '4 source files in 2 directories, 4 new, 164 lines changed'],
    [narrow.slice(0, 7), '3 source files in 1 directory, 3 new, 63 lines changed'],
  ]);
  expect((await repo.report('scenario', '--repo=a/b', '--suggest=1')).scenario?.suggestions).toHaveLength(1);
});

test('when no commit qualifies, it says so and uses the largest', async () => {
  const repo = repository({ 'a.ts': code(500) });
  const largest = repo.commit({ 'b.ts': code(9) });
  repo.commit({ 'c.ts': code(2) });
  expect(await repo.gate('scenario', '--repo=a/b')).toMatchObject({
    stdout: expect.stringContaining(largest.slice(0, 7)),
    stderr: expect.stringContaining('the largest is used'),
  });
});

test('--base names its newest ten commits, oldest first', async () => {
  const repo = repository({});
  const ids = [...Array(11).keys()].map((index) => repo.commit({ file: String(index) }).slice(0, 7));
  expect((await repo.report('check', '--base=HEAD~11', '--repo=a/b')).scenario?.command).toBe(
    `tessl scenario generate a/b --commits=${ids.slice(1).join()}`,
  );
  expect(await repo.report('check', '--base=HEAD~11')).toMatchObject({
    code: 0,
    scenario: null,
    notes: [expect.stringContaining('--repo')],
  });
});

test('--context has the files that the commits started with, though they are gone since', async () => {
  const repo = repository({ 'WARP.md': 'Gone before' });
  repo.commit({ 'WARP.md': null, '.cursorrules': 'Use tabs', '.claude/skills/a/SKILL.md': '', 'notes.md': '' });
  const feature = repo.commit({ 'a.ts': code(2) });
  repo.commit({ '.cursorrules': null, '.claude': null, 'notes.md': null, 'AGENTS.md': 'Use tabs' });
  expect((await repo.gate('scenario', '--repo=a/b', `--commits=${feature}`)).stdout).toContain(
    '--context=".claude/skills/a/SKILL.md,.cursorrules,AGENTS.md"',
  );
});

test('a malformed workspace costs a change its flag, not its verdict', async () => {
  const repo = repository({ '.handoff-gate.json': { tessl: { workspace: 'My team' } } });
  repo.commit({ file: '' });
  const { code: exit, stdout } = await repo.gate('check', '--base=HEAD~', '--repo=a/b', '--format=markdown');
  expect([exit, stdout]).toEqual([0, expect.stringMatching(/--commits=\w+\n[^]*"My team".*not a valid name/)]);
});

test("the user's git settings do not change the suggestions", async () => {
  const repo = repository({});
  repo.stage(sources('café', ['a', 'b', 'c'], 20)).git('commit', '--message=Add the café');
  const { scenario } = await repo.report('scenario', '--repo=a/b');
  expect(scenario?.suggestions[0]?.subject).toBe('Add the café');
  repo.git('config', 'color.ui', 'always');
  for (const encoding of ['UTF-16', 'ISO-8859-1']) {
    repo.git('config', 'i18n.logOutputEncoding', encoding);
    expect((await repo.report('scenario', '--repo=a/b')).scenario).toEqual(scenario);
  }
});

test('a large first commit is not called small, and the next steps start with what Tessl needs', async () => {
  const repo = repository(sources('root', ['a', 'b', 'c'], 90));
  repo.git('config', 'log.showRoot', 'false');
  const { stderr } = await repo.gate('scenario', '--repo=a/b');
  expect(stderr).toMatch(/3 source files[^]*first commit is used/);
  expect(stderr).not.toContain('No recent commit');
  expect(stderr).toMatch(/GitHub or GitLab[^]*tessl project create[^]*scenario download[^]*eval run/);
});

test('a change gets a caution until one of its own commits is large enough', async () => {
  const repo = repository({});
  const caution = async () => (await repo.report('check', '--base=main', '--repo=a/b')).scenario?.caution;
  repo.git('switch', '--create', 'topic');
  repo.commit({ 'small.ts': code(2) });
  repo.git('switch', 'main');
  repo.commit(sources('theirs', ['a', 'b', 'c'], 90));
  repo.git('switch', 'topic');
  repo.git('merge', '--no-edit', 'main');
  expect(await caution()).toContain('3 source files and 50 lines');
  repo.commit(sources('ours', ['a', 'b', 'c'], 20));
  expect(await caution()).toBeUndefined();
});

test('there is no caution where history cannot tell', async () => {
  const repo = repository({});
  const small = repo.commit({ 'small.ts': code(2) });
  const caution = (root: string) =>
    withWorkspace(({ repository }) => cautionFor([small], repository && gitHistory(repository)), root);
  expect(await caution(repo.root)).toBeDefined();

  const shallow = folder();
  shallow.git('clone', '--depth=1', pathToFileURL(repo.root).href, '.');
  expect(await caution(shallow.root)).toBeUndefined();
  expect(await caution(repository().root)).toBeUndefined();
});
