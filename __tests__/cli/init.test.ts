import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { pasted } from '../support/paste.js';
import { BUNDLE, folder, PROJECT, repository, type Scratch } from '../support/scratch.js';
import { BAD_TASK, GOOD_TASK } from '../support/tasks.js';
import { init } from './support.js';

const WORKFLOW = '.github/workflows/handoff-gate.yml';

async function expectGuarded(dir: Scratch) {
  const commit = (xml: string) => {
    dir.write({ 'a.tsk.xml': xml }).git('add', 'a.tsk.xml');
    return dir.tryCommit();
  };
  expect(await commit(BAD_TASK)).toMatchObject({ code: 1, output: expect.stringContaining('tasker/variable-prefix') });
  expect((await commit(GOOD_TASK)).code).toBe(0);
}

test.each([
  ['a shell hook that ends in exit 0', '#!/bin/sh\ntouch ran\nexit 0\n'],
  ['a hook in another language', "#!/usr/bin/env node\nrequire('fs').writeFileSync('ran', '');\n"],
])('%s keeps working, and a second run changes nothing', async (_, hook) => {
  const repo = repository({}).script('.git/hooks/pre-commit', hook);
  await init(repo);
  const first = repo.read('.git/hooks/pre-commit');
  expect(await init(repo)).toMatch(/already calls the gate[^]*already there/);
  expect(repo.read('.git/hooks/pre-commit')).toBe(first);
  await expectGuarded(repo);
  expect(existsSync(repo.path('ran'))).toBe(true);
});

test('run in a worktree, it guards every worktree', async () => {
  const [repo, worktree] = [repository({}), folder()];
  repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
  await init(worktree);
  await expectGuarded(worktree);
  await expectGuarded(repo);
});

test('with husky, it adds to its hook', async () => {
  const repo = repository({ '.husky/pre-commit': 'touch ran\nexit 0\n' });
  expect(await init(repo)).toContain('npx husky');
  await repo.run(process.execPath, [join(PROJECT, 'node_modules/husky/bin.js')]);
  await expectGuarded(repo);
  expect([existsSync(repo.path('ran')), existsSync(repo.path('.git/hooks/pre-commit'))]).toEqual([true, false]);
});

test('the Action comes from the option, then package.json, and else the line to fill in is named', async () => {
  const manifest = { 'package.json': { devDependencies: { 'handoff-gate': 'github:acme/gate#v2' } } };
  const [given, inferred, unknown] = [repository(manifest), repository(manifest), repository()];
  await init(given, '--action=me/gate@v1');
  await init(inferred);
  const line = Number(/On line (\d+)/.exec(await init(unknown))?.[1]);
  expect([given, inferred, unknown].map((repo) => repo.read(WORKFLOW).split('\n')[line - 1]?.trim())).toEqual([
    '- uses: me/gate@v1',
    '- uses: acme/gate@v2',
    '- uses: OWNER/handoff-gate@main',
  ]);
});

test('a later run names the placeholder again, and --action fills in only that', async () => {
  const repo = repository();
  await init(repo);
  const edited = `# Was: uses: OWNER/handoff-gate@main\n${repo.read(WORKFLOW)}`.replaceAll('\n', '\r\n');
  expect(await init(repo.write({ [WORKFLOW]: edited }))).toContain('On line 27, replace OWNER');
  expect(await init(repo, '--action=me/gate@v10')).toContain('now uses me/gate@v10');
  expect(await init(repo, '--action=me/gate@v10')).toMatch(/is already there.\n$/);
  expect(await init(repo, '--action=me/gate@v1')).toContain('To use me/gate@v1, edit');
  expect(repo.read(WORKFLOW)).toBe(edited.replace('- uses: OWNER/handoff-gate@main', '- uses: me/gate@v10'));
});

test.each([
  ['git+file:///opt/handoff-gate', '', ['fails on any other']],
  ['file:../handoff-gate-0.1.0.tgz', '', ['fails on any other']],
  ['file:tools/handoff-gate-0.1.0.tgz', '', null],
  ['github:acme/gate#v2', '# allow-git=root\n', ['put allow-git=root in .npmrc']],
  ['git+ssh://git@code.acme.test/gate.git', '', ['put allow-git=root in .npmrc']],
  ['acme/gate', 'fund=false\r\nallow-git = root\r\n', null],
  ['https://acme.test/handoff-gate-0.1.0.tgz', '', null],
  ['^0.2.0', '', null],
])("installed from %s with the .npmrc %j, it says of a teammate's npm ci: %j", async (source, npmrc, words) => {
  const repo = repository({ 'package.json': { devDependencies: { 'handoff-gate': source } }, '.npmrc': npmrc });
  expect((await init(repo)).match(/fails on any other|put allow-git=root in .npmrc/g)).toEqual(words);
});

test('a .npmrc or workflow that links out of the repository is no error, and is not written', async () => {
  const home = folder().write({ npmrc: '', workflow: '- uses: OWNER/handoff-gate@main\n' });
  const repo = repository({ 'package.json': { devDependencies: { 'handoff-gate': 'github:acme/gate' } } });
  repo.link('.npmrc', home.path('npmrc')).link(WORKFLOW, home.path('workflow'));
  expect([(await repo.gate('init')).code, home.read('workflow')]).toEqual([0, '- uses: OWNER/handoff-gate@main\n']);
});

test("run in a subdirectory that has husky, it edits husky's own file, which only mentions the config", async () => {
  const repo = repository({ 'web/.husky/pre-commit': 'echo .handoff-gate.json\n' });
  const husky = () => repo.run(process.execPath, [join(PROJECT, 'node_modules/husky/bin.js'), 'web/.husky']);
  await husky();
  await init(repo.sub('web'));
  await husky();
  await expectGuarded(repo);
});

test('a linked hook keeps its name, its neighbours and its depth', async () => {
  const dispatch = '#!/bin/sh\nsh "$0.d/one" && . "$(dirname "$0")/../../lib.sh" && touch "ran-$(basename "$0")"\n';
  const repo = repository({ 'lib.sh': '' }).script('scripts/dispatch', dispatch);
  repo.write({ '.git/hooks/pre-commit.d/one': 'true' }).link('.git/hooks/pre-commit', '../../scripts/dispatch');
  await init(repo);
  await expectGuarded(repo);
  expect([existsSync(repo.path('ran-pre-commit')), repo.read('scripts/dispatch')]).toEqual([true, dispatch]);
  expect((await repo.write({ '.git/hooks/pre-commit.d/one': 'false' }).tryCommit('--allow-empty')).code).toBe(1);
});

test('a hook that cannot find the gate, or node, says what to do', async () => {
  const repo = repository({}).link('node_modules/.bin/handoff-gate', BUNDLE);
  await init(repo);
  const onlyGit = folder();
  symlinkSync((await repo.shell('command -v git')).stdout.trim(), onlyGit.path('git'));
  expect(await repo.run('git', ['commit', '--allow-empty', '-m', 'Try'], { PATH: onlyGit.root })).toMatchObject({
    code: 1,
    output: expect.stringContaining('needs node, which is not on PATH'),
  });
  expect(await repo.write({ node_modules: null }).tryCommit('--allow-empty')).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^handoff-gate is not installed here. Run npm ci .* take it out of the .*hook.\n$/),
  });
});

test('the hook lets a branch without the dependency commit, and still runs what it ran before', async () => {
  const repo = repository({ 'package.json': { devDependencies: { 'handoff-gate': 'github:acme/gate' } } });
  repo.link('node_modules/.bin/handoff-gate', BUNDLE).script('.git/hooks/pre-commit', '#!/bin/sh\ntouch ran\n');
  await init(repo);
  expect((await repo.write({ node_modules: null }).tryCommit('--allow-empty')).output).toContain('Run npm ci');
  const { code } = await repo.write({ 'package.json': {} }).tryCommit('--allow-empty');
  expect([code, existsSync(repo.path('ran'))]).toEqual([0, true]);
});

test.each(['echo "TODO: add handoff-gate"', 'node_modules/.bin/handoff-gate status'])(
  'a hook that only has %s does not yet call the gate',
  async (line) => {
    const repo = repository({}).link('node_modules/.bin/handoff-gate', BUNDLE);
    await init(repo.script('.git/hooks/pre-commit', `#!/bin/sh\n${line}\n`));
    await expectGuarded(repo);
  },
);

test('a tracked hook that moves aside is to be committed, and a clone without it is told', async () => {
  const repo = repository({}).link('node_modules/.bin/handoff-gate', BUNDLE);
  repo.script('.githooks/pre-commit', '#!/usr/bin/env node\n').git('config', 'core.hooksPath', '.githooks');
  expect(await init(repo)).toContain('; commit both.');
  const { output } = await repo.write({ '.githooks.earlier': null }).tryCommit('--allow-empty');
  expect(output).toContain('the earlier hook did not run');
});

test('a hook for a global copy says when that is off PATH', async () => {
  const [repo, global] = [repository({}), folder().link('handoff-gate', BUNDLE)];
  await repo.shell(`PATH="${global.root}:$PATH" handoff-gate init`);
  expect((await repo.tryCommit('--allow-empty')).output).toContain('handoff-gate is not on PATH. Install it');
});

test.each([
  ['git@codeberg.org:acme/shop.git', [], false, 'none is written, because origin is on codeberg.org'],
  ['git@gitlab.com:acme/shop.git', [], false, 'paste this into .gitlab-ci.yml'],
  ['https://code.acme.test/acme/shop', ['--action=acme/gate@v1'], true, 'runs only on GitHub'],
  ['git@github.com:acme/shop.git', [], true, 'wrote'],
])('with origin at %s and options %j, a workflow is written: %s', async (url, options, isWritten, words) => {
  const repo = repository();
  repo.git('remote', 'add', 'origin', url);
  expect(await init(repo, ...options)).toContain(words);
  expect(existsSync(repo.path(WORKFLOW))).toBe(isWritten);
});

test.each([
  [{}, {}, 'handoff-gate init || exit 0'],
  [{ prepare: 'tsc' }, {}, 'tsc && (handoff-gate init || exit 0)'],
  [{}, { '.husky/pre-commit': '' }, 'husky || exit 0'],
  [{ prepare: 'husky' }, { '.husky/pre-commit': '' }, 'husky'],
])('scripts %j beside %j get the prepare script %j', async (scripts, files, prepare) => {
  const devDependencies = { 'handoff-gate': '0.2.0', husky: '^9.1.5' };
  const repo = repository({ ...files, 'package.json': { scripts, devDependencies } });
  await init(repo);
  await init(repo);
  expect(JSON.parse(repo.read('package.json'))).toEqual({ scripts: { prepare }, devDependencies });
});

test('a dry run shows each change, and makes none', async () => {
  const repo = repository({ 'AGENTS.md': '# Rules\n' }).link('.git/hooks/pre-commit', 'other');
  const state = async () => (await repo.shell('ls -AR . && git status --porcelain')).output;
  const before = await state();
  const stdout = await init(repo, '--agent=codex', '--dry-run');
  expect(stdout.match(/^Would .*/gm)).toEqual([
    'Would change .git/hooks/pre-commit:',
    `Would create ${WORKFLOW}:`,
    'Would create .codex/hooks.json:',
    'Would change AGENTS.md:',
  ]);
  expect(stdout).toContain('  + ## Handing off');
  expect(await state()).toBe(before);
});

test.each([
  [{ 'package-lock.json': {} }, 'npm ci', 'npx --no', 'prepare'],
  [{ 'pnpm-lock.yaml': '', 'package-lock.json': {} }, 'pnpm install', 'pnpm exec', 'prepare'],
  [{ 'yarn.lock': '# yarn lockfile v1\n' }, 'yarn install', 'yarn -s exec --', 'prepare'],
  [{ 'yarn.lock': '__metadata:\n' }, 'yarn install', 'yarn run -T', 'postinstall'],
  [{ 'bun.lock': '' }, 'bun install', 'bun x --no-install', 'prepare'],
])('beside %j, it speaks of %s and %s, and adds a %s script', async (files, install, exec, script) => {
  const repo = repository({ ...files, 'package.json': { private: true }, 'CLAUDE.md': '' });
  const stdout = await init(repo.link('node_modules/.bin/handoff-gate', BUNDLE));
  expect(stdout).toContain(`the ${script} script in package.json gives each clone the hook on ${install}; commit it.`);
  expect(stdout).toContain(`\n  ${exec} handoff-gate init --agent claude\n`);
  expect(repo.read('.git/hooks/pre-commit')).toContain(`Run ${install} and commit again`);
});

test('a package that Yarn may publish gets no postinstall script', async () => {
  const manifest = { packageManager: 'yarn@4.1.0', devDependencies: { 'handoff-gate': 'github:acme/gate' } };
  const repo = repository({ 'package.json': manifest });
  expect(await init(repo)).toContain('each clone runs: yarn run -T handoff-gate init');
  expect(JSON.parse(repo.read('package.json'))).toEqual(manifest);
});

test('it does not say to commit a file that git ignores, and its command shares that file', async () => {
  const repo = repository({ '.gitignore': '.claude/\n', 'web/a.js': '' });
  const stdout = await init(repo.sub('web'), '--agent=claude,codex');
  expect(stdout).toMatch(/settings\.json\.\n {2}Git ignores it[^]*\.codex\/hooks\.json; commit it\./);
  await repo.sub('web').shell(/To share it, run: (.*)/.exec(stdout)?.[1] ?? '');
  expect(repo.git('diff', '--cached', '--name-only')).toBe('.claude/settings.json');
});

test.each(['.pre-commit-config.yaml', 'lefthook.yml', '.husky/pre-commit'])(
  'with core.hooksPath and an idle %s, the gate goes in the hook that git runs',
  async (config) => {
    const repo = repository({ [config]: '' });
    repo.git('config', 'core.hooksPath', '.githooks');
    expect(await init(repo)).toContain('.githooks/pre-commit now checks each commit; commit it.');
    await expectGuarded(repo);
  },
);

test('a manager that the hook in core.hooksPath calls gets the lines, and no step that it would refuse', async () => {
  const repo = repository({ '.pre-commit-config.yaml': '' }).script('.githooks/pre-commit', 'exec pre-commit run\n');
  repo.git('config', 'core.hooksPath', '.githooks');
  expect((await init(repo)).match(/paste this into|pre-commit install/g)).toEqual(['paste this into']);
});

test.each([undefined, '#!/bin/sh\ntouch ran\n'])(
  'with a core.hooksPath for all repositories that holds %j, its step guards this one and harms no other',
  async (shared) => {
    const [repo, other, home] = [repository({ '.pre-commit-config.yaml': '' }), repository({}), folder()];
    const hook = 'my hooks/pre-commit';
    home.write({ config: `[include]\npath = ~/.gitconfig\n[core]\nhooksPath = ${home.path('my hooks')}\n` });
    if (shared) home.script(hook, shared);
    const env = { GIT_CONFIG_GLOBAL: home.path('config') };
    const runInit = async () => (await repo.run(process.execPath, [BUNDLE, 'init'], env)).stdout;
    const step = /:\n\n {2}(.*)/.exec(await runInit())?.[1] ?? '';
    if (shared)
      home.script(
        hook,
        home.read(hook).replace('\n', () => `\n${step}\n`),
      );
    else await repo.shell(step);
    const commit = (dir: Scratch) => dir.stage({ 'a.tsk.xml': BAD_TASK }).shell('git commit -m Try', env);
    expect((await commit(repo)).output).toContain('tasker/variable-prefix');
    expect([(await commit(other)).code, existsSync(other.path('ran'))]).toEqual([0, Boolean(shared)]);
    expect(await runInit()).not.toContain('core.hooksPath');
  },
);

test("GitLab's job, pasted, has a stage of the pipeline, fails on the merge request's fault and leaves the report", async () => {
  const pipeline = 'stages: [build, deploy]\n';
  const repo = repository({ '.gitlab-ci.yml': pipeline, 'package.json': {}, '.gitignore': 'node_modules\n' });
  const env = { CI_MERGE_REQUEST_DIFF_BASE_SHA: repo.git('rev-parse', 'HEAD') };
  repo.commit({ 'a.tsk.xml': BAD_TASK });
  repo
    .link('node_modules/.bin/handoff-gate', BUNDLE)
    .git('remote', 'add', 'origin', 'git@code.acme.test:acme/shop.git');
  const text = pasted(pipeline, await init(repo));
  const job = (parse(text) as Record<string, { script: string[] }>)['handoff-gate'];
  expect(job).toMatchObject({ stage: 'build', artifacts: { reports: { codequality: 'gl-code-quality-report.json' } } });
  const [install, ...checks] = job?.script ?? [];
  expect([install, await repo.shell(checks.join(' && '), env)]).toMatchObject([
    'npm ci',
    { code: 1, stdout: expect.stringContaining('tasker/variable-prefix') },
  ]);
  expect(JSON.parse(repo.read('gl-code-quality-report.json'))).toMatchObject([{ location: { path: 'a.tsk.xml' } }]);
  expect(await init(repo.write({ '.gitlab-ci.yml': text }))).toContain('.gitlab-ci.yml already calls');
});
