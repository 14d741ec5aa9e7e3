// The lines that init prints, pasted, under the real pre-commit and lefthook. Both must be on PATH.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { packet, stalePacket } from '../support/packets.js';
import { pasted } from '../support/paste.js';
import { BUNDLE, PROJECT, repository, type Scratch } from '../support/scratch.js';

const THEIRS = 'touch .git/theirs-ran';
const PRE_COMMIT = '.pre-commit-config.yaml';
const PRE_COMMIT_CONFIG = `default_install_hook_types: [pre-commit, prepare-commit-msg, commit-msg]
repos:
-   repo: local
    hooks:
    -   { id: theirs, name: theirs, entry: ${THEIRS}, language: system, pass_filenames: false, always_run: true }
fail_fast: false
`;

async function setUp(name: string, config: string) {
  const repo = repository({ '.gitignore': 'node_modules\n', 'src/a.js': 'a', 'CLAUDE.md': 'Start at `src/a.js`.\n' });
  repo.script('node_modules/.bin/handoff-gate', `#!/bin/sh\necho run >> .git/runs\nexec node "${BUNDLE}" "$@"\n`);
  const { stdout } = await repo.write({ [name]: config }).gate('init');
  commitAll(
    repo.write({
      [name]: pasted(config, stdout),
      '.handoff-gate.json': { rules: { 'reference/removed-path': 'error' } },
    }),
  );
  expect((await repo.shell(/Then run: (.*)/.exec(stdout)?.[1] ?? 'false')).code).toBe(0);
  return repo;
}

function commitAll(repo: Scratch) {
  repo.git('add', '--all');
  repo.git('-c', 'core.hooksPath=/dev/null', 'commit', '--message=Set up');
}

/** Tries a commit, and then drops what it would have held. */
async function outputOfCommit(repo: Scratch) {
  repo.git('add', '--all');
  const { code, output } = await repo.tryCommit();
  repo.git('reset', '--hard');
  return `exit ${String(code)}\n${output}`;
}

describe.each([
  [PRE_COMMIT, PRE_COMMIT_CONFIG],
  ['lefthook.yml', `pre-commit:\n  commands:\n    theirs:\n      run: ${THEIRS}\n`],
  ['.lefthook.yaml', `pre-commit:\n  jobs:\n    - run: ${THEIRS}\n`],
  ['lefthook.toml', `[pre-commit.commands.theirs]\nrun = "${THEIRS}"\n`],
  ['lefthook.jsonc', `// Ours\n{ "pre-commit": { "commands": { "theirs": { "run": "${THEIRS}" } } } }\n`],
])('%s', (name, config) => {
  test('the gate runs once beside the other hook, sees the whole commit, and says when it is missing', async () => {
    const repo = await setUp(name, config);
    expect(await outputOfCommit(repo.write({ 'a.txt': '' }))).toMatch(/^exit 0/);
    expect([repo.read('.git/runs'), existsSync(repo.path('.git/theirs-ran'))]).toEqual(['run\n', true]);

    expect(await outputOfCommit(repo.write({ src: null }))).toMatch(/^exit 1[^]*reference\/removed-path/);
    expect(await outputOfCommit(repo.link('AGENTS.md', 'nowhere.md'))).toMatch(/AGENTS\.md:1:1/);
    const padding = Array.from({ length: 1500 }, (_, index) => [`m/${'n'.repeat(200)}${index}.txt`, ''] as const);
    repo.write({ 'a.handoff.json': packet(), ...Object.fromEntries(padding), 'z.handoff.json': packet() });
    expect(await outputOfCommit(repo.write({ '.git/runs': '' }))).toMatch(
      /^exit 1[^]*z\.handoff\.json:.*a\.handoff\.json/,
    );
    expect(repo.read('.git/runs')).toBe('run\n');

    expect(await outputOfCommit(repo.write({ node_modules: null, 'b.txt': '' }))).toMatch(/^exit 1[^]*Run npm ci/);
  });
});

function hostedCopy() {
  const copy = repository();
  for (const name of ['package.json', 'dist', '.pre-commit-hooks.yaml'])
    cpSync(join(PROJECT, name), copy.path(name), { recursive: true });
  return { repo: copy.root, rev: copy.commit() };
}

const RELEASED_ENTRY = { id: 'gate', name: 'gate', entry: `node "${BUNDLE}" check --discover --`, language: 'system' };

test.each([
  ['the hosted hook', () => ({ ...hostedCopy(), hooks: [{ id: 'handoff-gate' }] })],
  [
    'the hosted hook with arguments for 0.1.0',
    () => ({ ...hostedCopy(), hooks: [{ id: 'handoff-gate', args: ['--fail-on=operational', '--'] }] }),
  ],
  ['the local entry of 0.1.0', () => ({ repo: 'local', hooks: [RELEASED_ENTRY] })],
])('%s checks a commit, and everything with --all-files', async (_, entry) => {
  const repo = repository({ [PRE_COMMIT]: { repos: [entry()] }, 'handoff.json': stalePacket() });
  await repo.shell('pre-commit install');
  expect(await outputOfCommit(repo.write({ 'a.txt': '' }))).toMatch(/^exit 0/);
  expect(await outputOfCommit(repo.write({ 'a.handoff.json': '{' }))).toMatch(/^exit 1[^]*a\.handoff\.json/);
  expect((await repo.stage({ 'b.txt': '' }).shell('pre-commit run --all-files')).output).toContain('handoff/stale');
});
