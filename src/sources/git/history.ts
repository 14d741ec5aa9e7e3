import type { CommitStats, History } from '../../model/history.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { isBlob } from '../../model/snapshot.js';
import { committedHistory } from './committed.js';
import { askGit, git, resolveCommit, splitNul, tryGit } from './process.js';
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

const MAX_VERSIONS = 200;

async function versionsOf(
  repository: Repository,
  head: string,
  paths: readonly string[],
): Promise<Map<string, Uint8Array>[]> {
  const options = [`-${MAX_VERSIONS}`, '--raw', '--no-abbrev', '--no-renames', '-z', '--no-relative', '--format=%x01'];
  const { stdout } = await tryGit(repository, [
    ...LOG,
    ...options,
    head,
    '--',
    ...paths.map((path) => `:(literal)${path}`),
  ]);
  const contentsIn = async (record: string): Promise<Map<string, Uint8Array>> => {
    const changes = [...record.matchAll(/ (\w+) [A-Z]\0([^\0]+)/g)];
    // What a partial clone lacks is no evidence, and no reason to fail.
    const blobs = await repository.blobs
      .read(changes.map(([, name = '']) => ({ name, maxBytes: MAX_TEXT_BYTES })))
      .catch(() => []);
    return new Map(
      changes.map(([, , path = ''], index) => [path, isBlob(blobs[index]) ? blobs[index].bytes : new Uint8Array()]),
    );
  };
  return Promise.all(stdout.split('\x01').slice(1).reverse().map(contentsIn));
}

/** `isUncommitted` names the paths whose content no commit holds yet. */
export function gitHistory(
  repository: Repository,
  head = 'HEAD',
  isUncommitted?: (path: string) => Promise<boolean>,
): History {
  return {
    ...committedHistory(repository, head, isUncommitted),
    async removedSince(commits) {
      const options = ['diff', '--name-only', '-z', '--no-renames', '--no-relative', '--diff-filter=D'];
      // With no second commit, git compares with the disk.
      const present = isUncommitted ? [] : [head];
      const diffs = commits.map((id) => tryGit(repository, [...options, `${id}^`, ...present, '--']));
      return (await Promise.all(diffs)).flatMap(({ ok, stdout }) => (ok ? splitNul(stdout) : []));
    },
    versionsOf: (paths) => versionsOf(repository, head, paths),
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
