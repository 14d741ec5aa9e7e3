import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GateError } from '../../model/errors.js';
import { nearestWith } from '../disk/directory.js';
import { gitComplaint, type Repository, tryGit } from './process.js';

/** The repository that `directory` is in, if any. */
export async function locateRepository(
  directory: string,
  options?: readonly string[],
): Promise<Repository | undefined> {
  const { GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR } = process.env;
  const nearest = nearestWith('.git', directory);
  if (!GIT_DIR && !GIT_WORK_TREE && !GIT_COMMON_DIR) {
    if (nearest === undefined) return undefined;
    // The usual hook starts at the root of a plain clone, and is spared a process.
    const gitDirectory = join(directory, '.git');
    if (existsSync(join(gitDirectory, 'objects')))
      return { root: directory, gitDirectory, commonDirectory: gitDirectory, options };
  }

  const { ok, stdout, stderr } = await tryGit({ root: directory, options }, [
    'rev-parse',
    '--show-toplevel',
    '--git-dir',
    '--git-common-dir',
  ]);
  if (!ok && stderr.includes('not a git repository')) return undefined;
  if (!ok) throw new GateError(`git cannot use this repository: ${gitComplaint(stderr)}`);
  const [top = '', gitDirectory = '', commonDirectory = ''] = stdout
    .split('\n')
    .map((line) => resolve(directory, line));
  // In a worktree's hook GIT_DIR is set, and git then takes any directory for the top.
  const root = GIT_DIR && !GIT_WORK_TREE && resolve(GIT_DIR) === GIT_DIR ? (nearest ?? top) : top;
  return { root, gitDirectory, commonDirectory, options };
}
