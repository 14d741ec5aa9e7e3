import { existsSync, lstatSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lineEndOf } from '../core/lines.js';
import { shellPath } from '../core/shell.js';
import { type Directory, relativePath } from '../sources/disk.js';
import { askGit, type Repository } from '../sources/git.js';
import { replaceFile } from '../sources/write.js';
import { lefthookRecipe, preCommitRecipe } from './init-templates.js';
import { invocationFor, PROJECT_BIN } from './invocation.js';

const EXECUTABLE = 0o755;
const EARLIER_HOOK = 'pre-commit.earlier';
const MANAGERS = [
  {
    files: ['lefthook', '.lefthook', '.config/lefthook'].flatMap((name) =>
      ['yml', 'yaml', 'toml', 'json'].map((end) => `${name}.${end}`),
    ),
    recipe: lefthookRecipe,
  },
  { files: ['.pre-commit-config.yaml'], recipe: preCommitRecipe },
];

const callsGate = (script: string): boolean => /^[^#\n]*handoff-gate|# handoff-gate\r?$/m.test(script);

/** The project's copy is called directly, since npx would take longer than the check. */
function gateLines(directory: Directory): string[] {
  if (!existsSync(directory.absolute(PROJECT_BIN))) {
    return [`${invocationFor(directory.root, false).program} check --staged || exit $? # handoff-gate`];
  }
  return [
    `gate=${PROJECT_BIN}`,
    `[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules`,
    '"$gate" check --staged || exit $?',
  ];
}

/** At the top, because an earlier `exit` or `exec` would keep the gate from running. */
function withGateFirst(script: string, lines: readonly string[]): string {
  const [preamble = ''] = /^(?:#!.*\r?(?:\n|$))?(?:\s*\. .*husky\.sh"?\r?\n)?/.exec(script) ?? [];
  const eol = lineEndOf(script);
  return preamble + (/[^\n]$/.test(preamble) ? eol : '') + lines.join(eol) + eol + script.slice(preamble.length);
}

/** `needsShebang` is false for husky, which runs its files with sh whatever they start with. */
function addToHook(file: string, lines: readonly string[], needsShebang: boolean): string {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  // Latin-1 keeps every byte of a hook in any encoding.
  const script = existsSync(file) ? readFileSync(file, 'latin1') : '';
  const save = (text: string): void => {
    replaceFile(file, Buffer.from(text, 'latin1'), stats?.isFile() && !needsShebang ? stats.mode : EXECUTABLE);
  };
  const added = lines.map((line) => Buffer.from(line).toString('latin1'));
  if (callsGate(script)) return 'already calls the gate';
  if (!stats) {
    save([...(needsShebang ? ['#!/bin/sh'] : []), ...added, ''].join('\n'));
    return 'now checks each commit';
  }
  const isShell = /^#!.*\b(?:ba|da|z|k)?sh\b/.test(script) || !/^#!|\0/.test(script);
  const isActive = process.platform === 'win32' || (stats.mode & 0o100) !== 0;
  if (!needsShebang || (stats.isFile() && isShell && isActive)) {
    save(withGateFirst(script, added));
    return 'now runs the gate first, and then what it ran before';
  }

  let name = EARLIER_HOOK;
  while (lstatSync(join(file, '..', name), { throwIfNoEntry: false })) name += '~';
  renameSync(file, join(file, '..', name));
  try {
    save(
      [
        '#!/bin/sh',
        ...added,
        `earlier="$(dirname "$0")/${name}"`,
        '[ ! -x "$earlier" ] || exec "$earlier" "$@"',
        '',
      ].join('\n'),
    );
  } catch (error) {
    renameSync(join(file, '..', name), file);
    throw error;
  }
  return `now runs the gate, and then the earlier hook, which is kept beside it as ${name}`;
}

/** Returns the lines to tell the user. */
export async function installHook(directory: Directory, repository: Repository): Promise<string[]> {
  const hooksPath = await askGit(repository, ['config', '--type=path', 'core.hooksPath']);
  const describe = (file: string, result: string): string =>
    `Hook: ${shellPath(relativePath(directory.root, file))} ${result}.`;
  if (existsSync(directory.absolute('.husky'))) {
    const file = directory.absolute('.husky/pre-commit');
    const advice = hooksPath?.includes('.husky') ? [] : ['  husky is not switched on in this clone; run: npx husky'];
    return [describe(file, addToHook(file, gateLines(directory), false)), ...advice];
  }

  const program = existsSync(directory.absolute(PROJECT_BIN))
    ? PROJECT_BIN
    : invocationFor(directory.root, false).program;
  for (const { files, recipe } of MANAGERS) {
    const config = files.find((name) => existsSync(directory.absolute(name)));
    if (config === undefined) continue;
    if (callsGate(readFileSync(directory.absolute(config), 'utf8'))) return [`Hook: ${config} already calls the gate.`];
    return [`Hook: add this to ${config}:`, '', recipe(program).trimEnd().replace(/^/gm, '  '), ''];
  }

  const isShared =
    hooksPath !== undefined && (await askGit(repository, ['config', '--local', 'core.hooksPath'])) === undefined;
  if (isShared) {
    return [
      'Hook: core.hooksPath is set for all your repositories, so it was left alone. Add this to the pre-commit hook there:',
      '',
      `  ${program} check --staged || exit $?`,
      '',
    ];
  }
  const file = join(
    hooksPath === undefined ? join(repository.commonDirectory, 'hooks') : resolve(directory.root, hooksPath),
    'pre-commit',
  );
  return [describe(file, addToHook(file, gateLines(directory), true))];
}
