import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { nearestWith } from '../disk/directory.js';
import { BlobReader } from './blobs.js';
import { failureOf, gitComplaint, type Place, tryGit } from './process.js';

type Access = Pick<Place, 'options' | 'mayFetch'>;

/** An open repository. It owns its git processes, so whoever opens one closes it. */
export class Repository implements Place {
  readonly children = new Set<ChildProcess>();
  readonly blobs = new BlobReader(this);
  isClosed = false;
  readonly options: Access['options'];
  readonly mayFetch: Access['mayFetch'];

  private constructor(
    readonly root: string,
    /** Of this worktree. */
    readonly gitDirectory: string,
    /** Shared by all worktrees. */
    readonly commonDirectory: string,
    access: Access,
  ) {
    this.options = access.options;
    this.mayFetch = access.mayFetch;
  }

  /** The repository that `directory` is in, if any. */
  static async open(directory: string, access: Access = {}): Promise<Repository | undefined> {
    const { GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR } = process.env;
    const nearest = nearestWith('.git', directory);
    if (!GIT_DIR && !GIT_WORK_TREE && !GIT_COMMON_DIR) {
      if (nearest === undefined) return undefined;
      // The usual hook starts at the root of a plain clone, and is spared a process.
      const gitDirectory = join(directory, '.git');
      if (existsSync(join(gitDirectory, 'objects')))
        return new Repository(directory, gitDirectory, gitDirectory, access);
    }

    const place = { root: directory, ...access };
    const { ok, stdout, stderr } = await tryGit(place, [
      'rev-parse',
      '--show-toplevel',
      '--git-dir',
      '--git-common-dir',
    ]);
    if (!ok && stderr.includes('not a git repository')) return undefined;
    if (!ok) throw await failureOf(place, `git cannot use this repository: ${gitComplaint(stderr)}`);
    const [top = '', gitDirectory = '', commonDirectory = ''] = stdout
      .split('\n')
      .map((line) => resolve(directory, line));
    // In a worktree's hook GIT_DIR is set, and git then takes any directory for the top.
    const root = GIT_DIR && !GIT_WORK_TREE && resolve(GIT_DIR) === GIT_DIR ? (nearest ?? top) : top;
    return new Repository(root, gitDirectory, commonDirectory, access);
  }

  /** Ends the processes that are still running. Nobody waits for their answers any more. */
  close(): void {
    this.isClosed = true;
    this.blobs.close();
    for (const child of this.children) {
      child.kill();
      for (const stream of child.stdio) stream?.destroy();
    }
  }
}
