import type { CommitStats, History } from '../../model/history.js';
import { gitPast } from './past.js';
import { committedHistory } from './committed.js';
import { askGit, git, type Repository, resolveCommit, splitNul, tryGit } from './process.js';

/** A user's config may add signatures to the log, which would break its format. */
const LOG = ['log', '--no-show-signature'];
const literally = (path: string): string => `:(literal)${path}`;

function parseCommit(record: string): CommitStats {
  const [id = '', parents, author = '', subject = '', ...rest] = record.split('\0');
  const added = new Set(rest.filter((_, index) => /^\n?:.* A$/.test(rest[index - 1] ?? '')));
  const files = rest.flatMap((field, index) => {
    const [, plus, minus, name] = /^\n?(\d+|-)\t(\d+|-)\t(.*)$/s.exec(field) ?? [];
    // A rename has its two paths in the next two fields.
    const path = name === '' ? rest[index + 2] : name;
    return path === undefined
      ? []
      : { path, lines: (Number(plus) || 0) + (Number(minus) || 0), added: added.has(path) };
  });
  return { id, author, subject, isRoot: parents === '', files };
}

/** `isUncommitted` names the paths whose content no commit holds yet. */
export function gitHistory(
  repository: Repository,
  head = 'HEAD',
  isUncommitted?: (path: string) => Promise<boolean>,
): History {
  return {
    past: gitPast(repository, head, isUncommitted !== undefined),
    ...committedHistory(repository, head, isUncommitted),
    async recentCommits(count) {
      if (!(await resolveCommit(repository, head))) return [];
      const format = '--format=%x01%H%x00%P%x00%an <%ae>%x00%s';
      const options = ['--no-merges', `-${count}`, '--raw', '--numstat', '-M', '-z', '--no-relative', '--no-color'];
      return (await git(repository, [...LOG, ...options, format, head, '--'])).split('\x01').slice(1).map(parseCommit);
    },
    async abbreviate(id) {
      const full = await resolveCommit(repository, id);
      return full && askGit(repository, ['rev-parse', '--short=7', full]);
    },
  };
}

/** Oldest first. */
export async function commitsBetween(repository: Repository, base: string, head: string): Promise<string[]> {
  return (
    (await git(repository, ['rev-list', '--no-merges', '--reverse', '--topo-order', `${base}..${head}`, '--'])).match(
      /\w+/g,
    ) ?? []
  );
}

/** Those of `paths` whose working copy differs from the index, or from a commit. */
export async function editedOnDisk(
  repository: Repository,
  paths: readonly string[],
  ...commit: string[]
): Promise<Set<string>> {
  // A command line has a limit; past a few paths, asking about all files costs no more.
  const only = paths.length <= 50 ? paths.map(literally) : [];
  const { stdout } = await tryGit(repository, [
    'diff',
    '--name-only',
    '-z',
    '--no-relative',
    '--no-renames',
    ...commit,
    '--',
    ...only,
  ]);
  return new Set(splitNul(stdout));
}

/** `owner/name` from an https or ssh remote. */
export async function originName(repository: Repository): Promise<string | undefined> {
  const url = await askGit(repository, ['config', '--get', 'remote.origin.url']);
  return /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:\/?)(\w[\w.-]*(?:\/[\w.-]+?)+)(?:\.git)?\/?$/.exec(
    url ?? '',
  )?.[1];
}
