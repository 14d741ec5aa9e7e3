// Chooses where the hook goes, and how it calls the gate.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Directory, isOutside, nearestWith, relativePath } from '../../sources/disk/directory.js';
import { askGit, type Repository } from '../../sources/git/process.js';
import { shellPath } from '../../text/shell.js';
import { programOutsideProject, PROJECT_BIN } from '../runs/invocation.js';
import { addToHook, callsGate } from './hook-file.js';
import { lefthookRecipe, preCommitRecipe } from './templates.js';

const LEFTHOOK_FILES = ['lefthook', '.lefthook', '.config/lefthook'].flatMap((name) =>
  ['yml', 'yaml', 'toml', 'json'].map((end) => `${name}.${end}`),
);
const MANAGERS = [
  { files: LEFTHOOK_FILES, recipe: lefthookRecipe },
  { files: ['.pre-commit-config.yaml'], recipe: preCommitRecipe },
];

interface Call {
  /** As seen from the root, where hooks run. */
  readonly program: string;
  readonly lines: readonly string[];
}

/** The project's copy is called directly, since npx would take longer than the check. */
function howToCall(root: string): Call {
  const project = nearestWith(PROJECT_BIN, process.cwd());
  const bin = project && relativePath(root, join(project, PROJECT_BIN));
  if (!bin || isOutside(bin)) {
    const program = programOutsideProject(root, root);
    return { program, lines: [`${program} check --staged || exit $? # handoff-gate`] };
  }
  const program = shellPath(bin);
  const fallback =
    '[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules';
  return { program, lines: [`gate=${program}`, fallback, '"$gate" check --staged || exit $?'] };
}

/** Husky points git at a generated `_` directory inside its own. */
function huskyDirectory(root: string, hooks: string): string | undefined {
  if (basename(hooks) === '_' && basename(dirname(hooks)) === '.husky') return dirname(hooks);
  return [root, process.cwd()].map((directory) => join(directory, '.husky')).find(existsSync);
}

/** Returns the lines to tell the user. */
export async function installHook(directory: Directory, repository: Repository): Promise<string[]> {
  const { root } = directory;
  const { program, lines } = howToCall(root);
  const hooksPath = await askGit(repository, ['config', '--type=path', 'core.hooksPath']);
  const hooks = hooksPath === undefined ? join(repository.commonDirectory, 'hooks') : resolve(root, hooksPath);
  const install = (into: string, isHusky: boolean): string[] => {
    const file = join(into, 'pre-commit');
    const advice =
      '  It names this copy of handoff-gate by its full path. For other machines, install it in the project.';
    return [
      `Hook: ${shellPath(relativePath(root, file))} ${addToHook(file, lines, isHusky)}.`,
      ...(/^node ["']?(?:\/|\w:)/.test(program) ? [advice] : []),
    ];
  };

  const husky = huskyDirectory(root, hooks);
  if (husky !== undefined) {
    return [
      ...install(husky, true),
      ...(hooks.startsWith(husky) ? [] : ['  husky is not switched on in this clone; run: npx husky']),
    ];
  }
  for (const { files, recipe } of MANAGERS) {
    const config = files.find((name) => existsSync(directory.absolute(name)));
    if (config === undefined) continue;
    if (callsGate(readFileSync(directory.absolute(config), 'utf8'))) return [`Hook: ${config} already calls the gate.`];
    return [`Hook: add this to ${config}:`, '', recipe(program).trimEnd().replace(/^/gm, '  '), ''];
  }
  if (statSync(hooks, { throwIfNoEntry: false })?.isDirectory() === false) {
    return ['Hook: none was added, because core.hooksPath switches hooks off. Unset it, and run init again.'];
  }
  if (hooksPath !== undefined && (await askGit(repository, ['config', '--local', 'core.hooksPath'])) === undefined) {
    const reason =
      'Hook: core.hooksPath is set for all your repositories, so it was left alone. Add this to the hook there:';
    return [reason, '', `  ${program} check --staged || exit $?`, ''];
  }
  return install(hooks, false);
}
