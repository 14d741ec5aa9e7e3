import type { CommitStats, History } from '../../model/history.js';
import { gitPast } from './past.js';
import { committedHistory } from './committed.js';
import { askGit, git, resolveCommit } from './process.js';
import type { Repository } from './repository.js';

/** A user's config may add signatures to the log, which would break its format. */
const LOG = ['log', '--no-show-signature'];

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
