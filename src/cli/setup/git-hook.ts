// Chooses where the hook goes.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Directory } from '../../sources/disk/directory.js';
import { askGit } from '../../sources/git/process.js';
import type { Repository } from '../../sources/git/repository.js';
import { addToHook } from './hook-file.js';
import { hookLines, type Installation } from './installation.js';
import { adviceForManager } from './managers.js';
import { projectFile, type Step } from './step.js';
import { dependencyIn } from './teammates.js';

export interface HookPlan {
  /** `git` is the plain hook, which each clone has to be given. */
  readonly runBy: 'git' | 'husky' | 'other';
  readonly steps: readonly Step[];
}

const FULL_PATH =
  '  It names this copy of handoff-gate by its full path. For other machines, install it in the project.';

/** Husky points git at a generated `_` directory inside its own. */
function huskyDirectory(root: string, hooks: string): string | undefined {
  if (basename(hooks) === '_' && basename(dirname(hooks)) === '.husky') return dirname(hooks);
  return [root, process.cwd()].map((directory) => join(directory, '.husky')).find(existsSync);
}

const advising = (...notes: string[]): HookPlan => ({ runBy: 'other', steps: [{ notes }] });

export async function planHook(
  directory: Directory,
  repository: Repository,
  installation: Installation,
): Promise<HookPlan> {
  const { root } = directory;
  const hooksPath = await askGit(repository, ['config', '--type=path', 'core.hooksPath']);
  const hooks = hooksPath === undefined ? join(repository.commonDirectory, 'hooks') : resolve(root, hooksPath);
  const manifest = installation.project && projectFile(directory, installation.project.manifest);
  const lines = hookLines(installation, manifest !== undefined && dependencyIn(manifest, 'handoff-gate') !== undefined);
  const addIn = (into: string, isHusky: boolean): Step[] => [
    addToHook(root, join(into, 'pre-commit'), lines, isHusky),
    { notes: /^node ["']?(?:\/|\w:)/.test(installation.program) ? [FULL_PATH] : [] },
  ];

  const husky = huskyDirectory(root, hooks);
  if (husky !== undefined) {
    const notes = hooks.startsWith(husky) ? [] : ['  husky is not switched on in this clone; run: npx husky'];
    return { runBy: 'husky', steps: [...addIn(husky, true), { notes }] };
  }
  const advice = adviceForManager(directory, installation);
  if (advice) return advising(...advice);
  if (statSync(hooks, { throwIfNoEntry: false })?.isDirectory() === false) {
    return advising('Hook: none was added, because core.hooksPath switches hooks off. Unset it, and run init again.');
  }
  if (hooksPath !== undefined && (await askGit(repository, ['config', '--local', 'core.hooksPath'])) === undefined) {
    const reason =
      'Hook: core.hooksPath is set for all your repositories, so it was left alone. Add this to the hook there:';
    return advising(reason, '', `  ${installation.program} check --staged || exit $?`, '');
  }
  return { runBy: 'git', steps: addIn(hooks, false) };
}
