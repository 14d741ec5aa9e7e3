// Chooses where the pre-commit hook goes.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Directory, isOutside, relativePath } from '../../sources/disk/directory.js';
import { askGit } from '../../sources/git/process.js';
import type { Repository } from '../../sources/git/repository.js';
import { shellPath } from '../../text/shell.js';
import { addToHook } from './hook-file.js';
import { adviceForManager } from './hook-managers.js';
import { adviceOnCopy, dependencyIn, hookLines, type Installation, toolCommand } from './installation.js';
import type { SetupStep } from './plan.js';
import { readText } from '../../workspace/read-text.js';

export interface HookPlan {
  /** `git` is a plain hook in .git, which git does not copy to a clone. */
  readonly runBy: 'git' | 'husky' | 'other';
  readonly steps: readonly SetupStep[];
}

const isInside = (parent: string, path: string): boolean => !isOutside(relativePath(parent, path));

/** Husky points git at a generated `_` directory inside its own. */
function huskyDirectory(root: string, hooks: string): string | undefined {
  if (basename(hooks) === '_' && basename(dirname(hooks)) === '.husky') return dirname(hooks);
  return [root, process.cwd()].map((directory) => join(directory, '.husky')).find(existsSync);
}

/** What follows `husky` in the command that switches it on. Versions 5 to 8 need a subcommand. */
export const huskyArguments = ({ manifest }: Installation): string =>
  /^\D*[5-8]\b/.test(dependencyIn(manifest, 'husky') ?? '') ? ' install' : '';

const RUN_OWN_HOOK = 'own="$(git rev-parse --git-common-dir)/hooks/pre-commit"; [ ! -x "$own" ] || "$own" || exit $?';

/** A hook that all of the user's repositories share is left alone. The line for it is harmless in each of them. */
function adviceForSharedHook(file: string): SetupStep {
  const script = readText(file);
  if (script !== undefined && /(?:\.git|git-(?:common-)?dir\b.*)\/hooks\//.test(script)) return {};
  const problem = `  Git does not run it yet: core.hooksPath sends all your repositories to ${shellPath(dirname(file))}.`;
  const word = shellPath(file);
  const create = `mkdir -p ${shellPath(dirname(file))} && printf '%s\\n' '#!/bin/sh' '${RUN_OWN_HOOK}' > ${word} && chmod +x ${word}`;
  const [step, line] =
    script === undefined ? ['run', create] : [`put this under the first line of ${word}`, RUN_OWN_HOOK];
  return { notes: [problem, `  To have each repository's own hook run too, ${step}:`, '', `  ${line}`, ''] };
}

const advising = (...notes: string[]): HookPlan => ({ runBy: 'other', steps: [{ notes }] });

export async function planHook(
  directory: Directory,
  repository: Repository,
  installation: Installation,
): Promise<HookPlan> {
  const { root } = directory;
  const ownHooks = join(repository.commonDirectory, 'hooks');
  const hooksPath = await askGit(repository, ['config', '--type=path', 'core.hooksPath']);
  const isSetHere = (await askGit(repository, ['config', '--local', 'core.hooksPath'])) !== undefined;
  const hooks = hooksPath === undefined ? ownHooks : resolve(root, hooksPath);
  const addIn = (into: string, isHusky: boolean): SetupStep[] => [
    addToHook(root, join(into, 'pre-commit'), hookLines(installation), isHusky),
    { notes: adviceOnCopy(installation) },
  ];

  // Switching husky on would replace a core.hooksPath that this repository has set for other hooks.
  const husky = huskyDirectory(root, hooks);
  if (husky !== undefined && (isInside(husky, hooks) || !isSetHere)) {
    const command = toolCommand(installation, 'husky', 'npx husky') + huskyArguments(installation);
    const notes = isInside(husky, hooks) ? [] : [`  husky is not switched on in this clone; run: ${command}`];
    return { runBy: 'husky', steps: [...addIn(husky, true), { notes }] };
  }
  const redirectedHook = hooksPath === undefined ? undefined : (readText(join(hooks, 'pre-commit')) ?? '');
  const advice = adviceForManager(directory, installation, redirectedHook);
  if (advice) return advising(...advice);
  if (statSync(hooks, { throwIfNoEntry: false })?.isDirectory() === false) {
    return advising('Hook: none was added, because core.hooksPath switches hooks off. Unset it, and run init again.');
  }
  if (hooks !== ownHooks && !isSetHere && !isInside(root, hooks)) {
    return { runBy: 'git', steps: [...addIn(ownHooks, false), adviceForSharedHook(join(hooks, 'pre-commit'))] };
  }
  return { runBy: 'git', steps: addIn(hooks, false) };
}
