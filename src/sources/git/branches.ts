// The branches of a clone, local and fetched, and what they hold that this one does not.
import { askGit, git, splitNul, tryGit } from './process.js';
import type { Repository } from './repository.js';

export interface Branch {
  /** Without the remote's name. */
  readonly name: string;
  readonly tip: string;
  readonly isLocal: boolean;
}

interface Branches {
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

/** What the message of one of HEAD's commits says that it merged or reverted. */
export interface Merge {
  readonly id: string;
  readonly pullRequest: number | undefined;
  readonly branch: string | undefined;
  readonly reverts: string | undefined;
}

/** As git, GitHub, GitLab, Bitbucket, Gitea and Azure word them. */
const PULL_REQUEST =
  /^Merge pull request #(\d+)|^Merged PR (\d+):|^.*\((?:pull request )?#(\d+)\)(?:$|\n| from )|\nSee merge request \S*!(\d+)/;
const MERGED_BRANCH =
  /^Merge(?: pull request #\d+ from [^/\s]+\/|d in | branch '| remote-tracking branch '[^/]+\/| pull request '.*\) from )([^\s']+)/;

/** The newest first. There are none before the first commit. */
export async function mergesInHead(repository: Repository): Promise<Merge[]> {
  const filter = ['-E', '--grep=^Merge|#[0-9]+\\)$|^See merge request|^This reverts commit'];
  const { stdout } = await tryGit(repository, ['log', '-z', '--format=%H %B', ...filter, 'HEAD', '--']);
  return splitNul(stdout).map((record) => {
    const message = record.slice(record.indexOf(' ') + 1);
    const number = message.startsWith('Revert ') ? undefined : PULL_REQUEST.exec(message)?.slice(1).find(Boolean);
    return {
      id: record.slice(0, record.indexOf(' ')),
      pullRequest: number === undefined ? undefined : Number(number),
      // A pull merges a remote's copy of a branch into that same branch.
      branch: /^Merge branch '[^']+' of /.test(message) ? undefined : MERGED_BRANCH.exec(message)?.[1],
      reverts: /^This reverts commit (\w+)/m.exec(message)?.[1],
    };
  });
}

/** How many of HEAD's commits build on this one. */
export const commitsAfter = async (repository: Repository, id: string): Promise<number> =>
  Number(await git(repository, ['rev-list', '--count', '--ancestry-path', `${id}..HEAD`, '--']));

export const isAncestor = async (repository: Repository, id: string, of: string): Promise<boolean> =>
  (await tryGit(repository, ['merge-base', '--is-ancestor', id, of])).ok;

/** The full ids of those of these commits that the clone has, and of those that HEAD lacks. */
export async function locateCommits(
  repository: Repository,
  ids: readonly string[],
): Promise<{ known: string[]; notInHead: string[] }> {
  const list = async (...args: string[]): Promise<string[]> =>
    (await askGit(repository, ['rev-list', '--ignore-missing', ...ids, ...args, '--']))?.split('\n') ?? [];
  const [known, notInHead] = await Promise.all([list('--no-walk'), list('--not', 'HEAD')]);
  return { known, notInHead };
}
