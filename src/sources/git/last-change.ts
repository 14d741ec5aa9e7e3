// The last commit of each of many files, and the commits since, in at most four git calls.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { LastChange, LastChanges } from '../../model/last-change.js';
import { batched } from '../../text/lazy.js';
import { askGit, git, startFailure, startGit } from './process.js';
import type { Repository } from './repository.js';
import { MAX_PATHSPECS, pathspecsFor, uncommittedAmong } from './status.js';

interface Commit {
  readonly id: string;
  readonly at: Date;
}

/** The log is stopped as soon as it has named every file. */
function lastCommits(repository: Repository, paths: readonly string[]): Promise<Map<string, Commit>> {
  const found = new Map<string, Commit>();
  const wanted = new Set(paths);
  if (wanted.size === 0) return Promise.resolve(found);
  const names = ['--name-only', '-z', '-c', '--root', '--no-renames', '--no-relative', '--no-follow', '--no-color'];
  const log = ['log', '--no-show-signature', '--format=%x01%H %at', ...names, 'HEAD', '--', ...pathspecsFor(paths)];
  const child = startGit(repository, log);
  let [unfinished, commit]: [string, Commit | undefined] = ['', undefined];
  child.stderr.resume();
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const fields = (unfinished + chunk).split('\0');
    unfinished = fields.pop() ?? '';
    for (const field of fields.map((each) => each.replace(/^\n/, ''))) {
      if (field.startsWith('\x01')) {
        const [id = '', seconds] = field.slice(1).split(' ');
        commit = { id, at: new Date(Number(seconds) * 1000) };
      } else if (commit && wanted.delete(field)) found.set(field, commit);
    }
    if (wanted.size === 0) child.kill();
  });
  return new Promise((resolve, reject) => {
    child.on('error', (error) => {
      reject(startFailure(error));
    });
    child.on('close', () => {
      resolve(found);
    });
  });
}

/** For each commit, how many commits HEAD has that it has not. */
async function countsSince(repository: Repository, ids: readonly string[]): Promise<number[]> {
  if (ids.length === 1) return [Number(await git(repository, ['rev-list', '--count', 'HEAD', '--not', ...ids, '--']))];
  const base = ids.length <= MAX_PATHSPECS && (await askGit(repository, ['merge-base', '--octopus', ...ids]));
  const lines = await git(repository, ['rev-list', '--parents', 'HEAD', ...(base ? [`^${base}`] : []), '--']);
  const graph = new Map(lines.match(/.+/g)?.map((line) => [line.split(' ', 1)[0], line.split(' ').slice(1)]));
  const countSince = (id: string): number => {
    const known = new Set(graph.has(id) ? [id] : []);
    for (const each of known) for (const parent of graph.get(each) ?? []) if (graph.has(parent)) known.add(parent);
    return graph.size - known.size;
  };
  return ids.map(countSince);
}

/** The first commits of a shallow clone seem to add every file. */
function shallowRoots({ commonDirectory }: Repository): string {
  const file = join(commonDirectory, 'shallow');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

function changeOnDisk(root: string, path: string): LastChange | undefined {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  return stats && { at: stats.mtime, commitsSince: 0 };
}

async function changesInGit(repository: Repository, paths: readonly string[]): Promise<(LastChange | undefined)[]> {
  const inside = paths.filter((path) => !/^(?:\.\.\/|\/|\w:\/)/.test(path));
  const uncommitted = inside.length > 0 ? await uncommittedAmong(repository, inside) : new Set();
  const committed = inside.filter((path) => !uncommitted.has(path));
  const commits = await lastCommits(repository, committed);

  const roots = shallowRoots(repository);
  return paths.map((path) => {
    const commit = commits.get(path);
    if (!commit) return uncommitted.has(path) ? changeOnDisk(repository.root, path) : undefined;
    if (roots.includes(commit.id)) return { commit: commit.id };
    return { at: commit.at, commit: commit.id };
  });
}

/** Each file is looked up once. Outside git, a file has only its own time. */
export function lastChangesOf(root: string, repository: Repository | undefined): LastChanges {
  const changeOf = batched(async (paths) =>
    repository ? changesInGit(repository, paths) : paths.map((path) => changeOnDisk(root, path)),
  );
  const countOf = repository && batched((ids) => countsSince(repository, ids));
  const counted = async (change: LastChange | undefined): Promise<LastChange | undefined> =>
    change?.at && change.commit ? { ...change, commitsSince: await countOf?.(change.commit) } : change;
  return async (paths, isTimeEnough) => {
    const dated = await Promise.all(paths.map(changeOf));
    const changes = isTimeEnough ? dated : await Promise.all(dated.map(counted));
    return new Map(paths.flatMap((path, index) => (changes[index] ? [[path, changes[index]]] : [])));
  };
}
