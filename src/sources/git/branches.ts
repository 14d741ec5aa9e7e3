// The branches of a clone, local and fetched, and what they hold that this one does not.
import { git, splitNul, tryGit } from './process.js';
import type { Repository } from './repository.js';

export interface Branch {
  /** Without the remote's name. */
  readonly name: string;
  readonly tip: string;
  readonly isLocal: boolean;
}

export interface Branches {
  /** Undefined on a detached HEAD, and before the first commit. */
  readonly current: string | undefined;
  /** Origin's, or else main or master. */
  readonly default: string | undefined;
  readonly all: readonly Branch[];
}

export async function branchesOf(repository: Repository): Promise<Branches> {
  const format = '--format=%(HEAD)%(refname) %(objectname) %(symref)';
  const output = await git(repository, ['for-each-ref', format, 'refs/heads', 'refs/remotes']);
  const all = [...output.matchAll(/^.refs\/(heads|remotes\/[^/]+)\/(\S+) (\w+) $/gm)].map(
    ([, place, name = '', tip = '']) => ({ name, tip, isLocal: place === 'heads' }),
  );
  return {
    current: /^\*refs\/heads\/(\S+)/m.exec(output)?.[1],
    default:
      /origin\/HEAD \w+ refs\/remotes\/origin\/(\S+)/.exec(output)?.[1] ??
      ['main', 'master'].find((usual) => all.some(({ name }) => name === usual)),
    all,
  };
}

export interface FileOnBranch {
  /** As git shortens it, such as `origin/search`. */
  readonly branch: string;
  readonly path: string;
  readonly blob: string;
  /** The author time of the commit that wrote it. */
  readonly at: Date;
}

/** Each version of the matching files that another branch has committed and HEAD lacks, the newest first. */
export async function writtenOnOtherBranches(
  repository: Repository,
  pathspecs: readonly string[],
): Promise<FileOnBranch[]> {
  const commits = ['--branches', '--remotes', '--not', 'HEAD'];
  const files = ['--raw', '-z', '--no-abbrev', '--no-renames', '--diff-filter=AM', '--full-history'];
  // It fails, with no output, before the first commit.
  const { stdout } = await tryGit(repository, ['log', '--format=%x01%at %S', ...files, ...commits, '--', ...pathspecs]);
  return stdout.split('\x01').flatMap((record) => {
    const [head = '', ...fields] = splitNul(record);
    const [seconds, branch = ''] = head.split(' ');
    return fields.flatMap((path, index) => {
      const blob = index % 2 === 1 ? fields[index - 1]?.split(' ')[3] : undefined;
      return blob === undefined ? [] : { branch, path, blob, at: new Date(Number(seconds) * 1000) };
    });
  });
}
