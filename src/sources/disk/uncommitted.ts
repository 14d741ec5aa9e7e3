// How the working tree differs from HEAD. Unlike git diff, git status sees untracked files and never writes the index.
import { existsSync, lstatSync } from 'node:fs';
import type { Change } from '../../model/snapshot.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { git, splitNul, startGit } from '../git/process.js';
import type { Repository } from '../git/repository.js';
import { changesBetween, mergeHeads, stagedChanges } from '../git/snapshot.js';
import type { Directory } from './directory.js';
import { entryOnDisk } from './listing.js';

const STATUS = ['status', '--porcelain=v2', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=dirty'];

/** Past this many new files, looking for the moved ones among them is not worth the wait. */
const MAX_HASHED = 5000;

interface StatusEntry {
  readonly path: string;
  /** In HEAD. */
  readonly beforeId?: string;
  readonly isOnlyStaged?: boolean;
}

/** For an ordinary entry and an unmerged one: which field is the object in HEAD, and which starts the path. */
const FIELDS: Partial<Record<string, { head: number; path: number }>> = {
  '1': { head: 6, path: 8 },
  u: { head: 8, path: 10 },
};

function parseStatus(output: string): StatusEntry[] {
  const listed = new Map<string, StatusEntry>();
  for (const record of splitNul(output)) {
    const fields = record.split(' ');
    const at = FIELDS[record.charAt(0)];
    if (at) {
      const [path, id = ''] = [fields.slice(at.path).join(' '), fields[at.head]];
      listed.set(path, { path, beforeId: /^0+$/.test(id) ? undefined : id, isOnlyStaged: fields[1]?.endsWith('.') });
    } else if (record.startsWith('? ')) {
      // After git rm --cached, a path is listed as both deleted and untracked.
      const path = record.slice(2).replace(/\/$/, '');
      listed.set(path, { path, beforeId: listed.get(path)?.beforeId });
    }
  }
  return [...listed.values()];
}

/** The ids that the files would get. Nothing is stored, and git stops at a file that it cannot read. */
async function idsOf(repository: Repository, paths: readonly string[]): Promise<Map<string, string | undefined>> {
  if (paths.length === 0) return new Map();
  const child = startGit(repository, ['hash-object', '--stdin-paths']);
  child.stderr.resume();
  child.stdin.on('error', () => undefined).end(paths.map((path) => `./${path}\n`).join(''));
  const ids = (await child.stdout.setEncoding('utf8').toArray()).join('').match(/\w+/g) ?? [];
  return new Map(paths.map((path, index) => [path, ids[index]]));
}

function changeOf(directory: Directory, { path, beforeId }: StatusEntry): Change | [] {
  const [entry] = entryOnDisk(directory, path);
  // A directory that is no repository may have taken a file's place.
  if (entry && (entry.kind !== 'submodule' || existsSync(directory.absolute(`${path}/.git`)))) {
    return { ...entry, status: beforeId ? 'modified' : 'added', beforeId };
  }
  return beforeId ? { path, kind: 'file', status: 'deleted', beforeId } : [];
}

/** In a merge, what the other side brought is no part of the change. */
async function withoutMerged(repository: Repository, listed: StatusEntry[]): Promise<StatusEntry[]> {
  if (mergeHeads(repository).length === 0) return listed;
  const own = new Set((await stagedChanges(repository)).map(({ path }) => path));
  return listed.filter(({ path, isOnlyStaged }) => !isOnlyStaged || own.has(path));
}

/** Adds what was committed after `since`, and takes the old content of each path from there. */
async function withCommitted(
  repository: Repository,
  listed: StatusEntry[],
  since: string | undefined,
): Promise<StatusEntry[]> {
  const committed = since === undefined ? [] : await changesBetween(repository, since, 'HEAD');
  return [...new Map([...listed, ...committed].map((each) => [each.path, each])).values()];
}

/** With `within`, only the changes to those paths. With `since`, against that commit in place of HEAD. */
export async function uncommittedChanges(
  directory: Directory,
  repository: Repository,
  within: readonly string[] = [],
  since?: string,
): Promise<Change[]> {
  const status = await git(repository, [...STATUS, '--', ...within.map((path) => `:(literal)${path}`)]);
  const listed = await withCommitted(repository, await withoutMerged(repository, parseStatus(status)), since);
  const changes = listed.flatMap((each) => changeOf(directory, each));
  const hasDeletion = changes.some(({ status }) => status === 'deleted');
  // An id shows that a file was only moved, or is as it was in HEAD.
  const worthAnId = changes
    .filter(({ kind, status }) => kind === 'file' && (status === 'modified' || (status === 'added' && hasDeletion)))
    .slice(0, MAX_HASHED)
    .map(({ path }) => path)
    .filter((path) => !/[\r\n]/.test(path) && lstatSync(directory.absolute(path)).size <= MAX_TEXT_BYTES);
  const ids = await idsOf(repository, worthAnId);
  return changes
    .map((change) => ({ ...change, id: ids.get(change.path) }))
    .filter(({ id, beforeId }) => id === undefined || id !== beforeId);
}
