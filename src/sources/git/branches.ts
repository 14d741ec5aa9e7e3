import { git } from './process.js';
import type { Repository } from './repository.js';

export interface Branches {
  /** Undefined on a detached HEAD, and before the first commit. */
  readonly current: string | undefined;
  /** Origin's, or else main or master. */
  readonly default: string | undefined;
  readonly local: readonly string[];
}

export async function branchesOf(repository: Repository): Promise<Branches> {
  const format = '--format=%(HEAD)%(refname) %(symref)';
  const output = await git(repository, ['for-each-ref', format, 'refs/heads', 'refs/remotes/origin/HEAD']);
  const local = [...output.matchAll(/^.refs\/heads\/(\S+)/gm)].map(([, name = '']) => name);
  return {
    current: /^\*refs\/heads\/(\S+)/m.exec(output)?.[1],
    default:
      /HEAD refs\/remotes\/origin\/(\S+)/.exec(output)?.[1] ?? ['main', 'master'].find((name) => local.includes(name)),
    local,
  };
}
