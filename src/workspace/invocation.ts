import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Invocation } from '../model/invocation.js';
import { isOutside, relativePath } from '../sources/disk/directory.js';
import { lazy } from '../text/lazy.js';
import { shellPath } from '../text/shell.js';
import { packageManagerOf, projectWithGate } from './package-manager.js';

/** The pre-commit framework puts its own copy on PATH only while a hook runs. */
function isOnPath(): boolean {
  const directories = process.env.PRE_COMMIT ? [] : (process.env.PATH ?? '').split(delimiter);
  return directories.some(
    (directory) => !directory.includes('node_modules') && existsSync(join(directory, 'handoff-gate')),
  );
}

/** For a copy that no project has installed. */
export function programOutsideProject(root: string, userDirectory: string): string {
  if (isOnPath()) return 'handoff-gate';
  const script = realpathSync(process.argv[1] ?? '');
  return `node ${shellPath(isOutside(relativePath(root, script)) ? script.replaceAll('\\', '/') : relativePath(userDirectory, script))}`;
}

export function invocationFor(root: string, staged: boolean): Invocation {
  // Git runs a hook at the root, and says in GIT_PREFIX where the user is.
  const userDirectory = process.cwd() === root ? resolve(root, process.env.GIT_PREFIX ?? '') : process.cwd();
  const program = lazy(() => {
    const project = projectWithGate(userDirectory);
    return project ? `${packageManagerOf(project).exec} handoff-gate` : programOutsideProject(root, userDirectory);
  });
  return {
    get program() {
      return program();
    },
    pathFor: (path) => (userDirectory === root ? path : relativePath(userDirectory, resolve(root, path))),
    staged,
  };
}
