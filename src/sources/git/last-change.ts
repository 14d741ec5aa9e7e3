// When each of many files last came to say something new, and what has happened since.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile, LastChange, LastChanges, Since } from '../../model/last-change.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { type Content, isBlob } from '../../model/snapshot.js';
import { batched, memoised } from '../../text/lazy.js';
import { readFile } from '../disk/directory.js';
import { askGit, git, startGit, tryGit } from './process.js';
import { commitRenames } from './renames.js';
import type { Repository } from './repository.js';
import { MAX_PATHSPECS, pathspecsFor, uncommittedAmong } from './status.js';

const LIST_NUMBER = /^[ \t]*\d+[.)] /gm;
/** What `--fix` rewrites: a script's name, or one name in code marks. A commit's id is neither. */
const NAME = /(?<=\b(?:run|make|just|pnpm|yarn) )[\w:-]+(?=`)|`(?![\da-f]+`)[\w:-]{1,100}`/g;
const WORD = /[\w@./\\-]+/g;
const isPath = (word: string): boolean => /[a-z][/\\]|[/\\][a-z]|\w\.[a-z]/i.test(word);

/** A text without its layout, and with a mark in place of each path and name. */
const gistOf = (bytes: Uint8Array): string =>
  Buffer.from(bytes)
    .toString()
    .replace(LIST_NUMBER, '')
    .replace(NAME, '§')
    .replace(WORD, (word) => (isPath(word) ? '§' : word))
    .replace(/[\s*_`#>|:"'\\+-]/g, '');

const isWhole = (content: Content): content is Extract<Content, { size: number }> =>
  isBlob(content) && content.size <= MAX_TEXT_BYTES;

const saysTheSame = (before: Content, after: Content): boolean =>
  isWhole(before) && isWhole(after) && gistOf(before.bytes) === gistOf(after.bytes);

const readBlobs = ({ blobs }: Repository, ...names: string[]): Promise<Content[]> =>
  blobs.read(names.map((name) => ({ name, maxBytes: MAX_TEXT_BYTES })));

interface Commit {
  readonly id: string;
  readonly at: Date;
}

interface Write {
  readonly commit: Commit;
  readonly path: string;
  readonly isNew: boolean;
  /** The ids of the file's content before and after. Of a merge, the first parent's comes before. */
  readonly blobs: readonly [string, string];
}

/** The writes to these files, the newest first. Git is stopped as soon as the caller has seen enough. */
async function* writesTo(repository: Repository, paths: readonly string[], from: string): AsyncGenerator<Write> {
  const files = ['--raw', '-z', '-c', '--root', '--no-abbrev', '--no-renames'];
  const child = startGit(repository, ['log', '--format=%x01%H %at', ...files, from, '--', ...pathspecsFor(paths)]);
  child.on('error', (error) => child.stdout.destroy(error)).stderr.resume();
  let unfinished = '';
  let commit: Commit | undefined;
  let blobs: string[] | undefined;
  try {
    for await (const chunk of child.stdout.setEncoding('utf8') as AsyncIterable<string>) {
      const fields = (unfinished + chunk).split('\0');
      unfinished = fields.pop() ?? '';
      for (const field of fields) {
        if (commit && blobs) {
          const [before = '', after = ''] = [blobs[0], blobs.at(-1)];
          yield { commit, path: field, isNew: /^0+$/.test(before), blobs: [before, after] };
          blobs = undefined;
        } else if (field.includes('\x01')) {
          const [id = '', seconds] = field.trim().slice(1).split(' ');
          commit = { id, at: new Date(Number(seconds) * 1000) };
        } else {
          blobs = field.match(/[\da-f]{40,}/g) ?? undefined;
        }
      }
    }
  } finally {
    child.kill();
  }
}

type Renames = ReturnType<typeof commitRenames>;

/** For each file, the newest commit up to `from` that changed what it says. */
async function lastCommits(
  repository: Repository,
  renamesOf: Renames,
  paths: readonly string[],
  from = 'HEAD',
): Promise<Map<string, Commit>> {
  const found = new Map<string, Commit>();
  const wanted = new Set(paths);
  /** By commit, the files that it only moved: from old path to new. */
  const moves = new Map<string, Map<string, string>>();
  for await (const { commit, path, isNew, blobs } of wanted.size > 0 ? writesTo(repository, paths, from) : []) {
    if (!wanted.has(path)) continue;
    found.set(path, commit);
    const oldPath = isNew ? [...(await renamesOf(commit.id))].find(([, to]) => to === path)?.[0] : undefined;
    const earlier = oldPath === undefined ? blobs[0] : `${commit.id}^:${oldPath}`;
    const [before, after] = isNew && oldPath === undefined ? [] : await readBlobs(repository, earlier, blobs[1]);
    const isSame = saysTheSame(before, after);
    if (isSame && oldPath !== undefined)
      moves.set(commit.id, (moves.get(commit.id) ?? new Map<string, string>()).set(oldPath, path));
    if (isNew || !isSame) wanted.delete(path);
    if (wanted.size === 0) break;
  }
  for (const [id, moved] of moves) {
    for (const [oldPath, commit] of await lastCommits(repository, renamesOf, [...moved.keys()], `${id}^`))
      found.set(moved.get(oldPath) ?? oldPath, commit);
  }
  return found;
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

/** Git counts in whole seconds, so a commit in the very second of a write is taken to come before it. */
const secondsOf = (time: Date): number => Math.floor(time.getTime() / 1000);

/** For each time in seconds, how many commits are newer. There are none before the first commit. */
async function countsAfter(repository: Repository, times: readonly string[]): Promise<number[]> {
  const oldest = times.map(Number).reduce((a, b) => Math.min(a, b));
  const { stdout } = await tryGit(repository, ['log', '--format=%ct', `--max-age=${oldest}`, 'HEAD', '--']);
  const commitTimes = stdout.split('\n').map(Number);
  return times.map((time) => commitTimes.filter((each) => each > Number(time)).length);
}

/** The first commits of a shallow clone seem to add every file. */
export function shallowRoots({ commonDirectory }: Repository): string {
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
  const edited = new Set<string>();
  for (const path of inside.filter((each) => uncommitted.has(each))) {
    const [committed] = path.includes('\n') ? [] : await readBlobs(repository, `HEAD:${path}`);
    if (!committed || !saysTheSame(committed, readFile(join(repository.root, path), MAX_TEXT_BYTES))) edited.add(path);
  }
  const unedited = inside.filter((path) => !edited.has(path));
  const commits = await lastCommits(repository, memoised(commitRenames(repository)), unedited);

  const roots = shallowRoots(repository);
  return paths.map((path) => {
    const commit = commits.get(path);
    if (!commit) return edited.has(path) ? changeOnDisk(repository.root, path) : undefined;
    return roots.includes(commit.id) ? { commit: commit.id } : { at: commit.at, commit: commit.id };
  });
}

/** Each file is looked up once. Outside git, a file has only its own time. */
export function lastChangesOf(root: string, repository: Repository | undefined): LastChanges {
  const changeOf = batched(async (paths) =>
    repository ? changesInGit(repository, paths) : paths.map((path) => changeOnDisk(root, path)),
  );
  const sinceCommit = repository && batched((ids) => countsSince(repository, ids));
  const sinceTime = repository && batched((times) => countsAfter(repository, times));
  const counted = async (change: LastChange | undefined): Promise<LastChange | undefined> => {
    if (!change?.at || !sinceCommit || !sinceTime) return change;
    const count = change.commit ? sinceCommit(change.commit) : sinceTime(String(secondsOf(change.at)));
    return { ...change, commitsSince: await count };
  };
  return async (paths, isTimeEnough) => {
    const dated = await Promise.all(paths.map(changeOf));
    const changes = isTimeEnough ? dated : await Promise.all(dated.map(counted));
    return new Map(paths.flatMap((path, index) => (changes[index] ? [[path, changes[index]]] : [])));
  };
}

const FATES: Partial<Record<string, ChangedFile['fate']>> = { A: 'added', D: 'deleted' };

const changedFile = (letter: string, path: string): ChangedFile => ({ path, fate: FATES[letter] ?? 'changed' });

/** Given here, so that a low `diff.renameLimit` turns no rename into a deletion. */
const FIND_RENAMES = ['-M', '-l10000'];

/** What has happened after a change, with at most `count` of the commits. */
export async function since(repository: Repository, change: LastChange, count: number): Promise<Since | undefined> {
  const { at, commit, commitsSince } = change;
  if (!at || (!commit && !commitsSince)) return undefined;
  const base = commit ?? (await askGit(repository, ['rev-list', '-1', `--min-age=${secondsOf(at)}`, 'HEAD', '--']));
  if (base === undefined) return undefined;
  const compare = (...options: string[]): ReturnType<typeof tryGit> =>
    tryGit(repository, ['diff-tree', '-r', '--name-status', '-z', ...options, base, 'HEAD', '--']);
  const [log, withRenames, status] = await Promise.all([
    git(repository, ['log', `-${count}`, '--format=%h %s', `${base}..HEAD`, '--']),
    compare(...FIND_RENAMES),
    // Unlike a diff with the working tree, this never locks or rewrites the index.
    git(repository, ['-c', 'status.renameLimit=10000', 'status', '--porcelain', '-z', '--renames', '-uno']),
  ]);
  // A partial clone may lack the content that a search for renames compares.
  const diff = (withRenames.ok ? withRenames : await compare('-M100%')).stdout;
  const committed = [...diff.matchAll(/([A-QS-Z])\0([^\0]+)\0|R\d+\0([^\0]+)\0([^\0]+)\0/gy)].map(
    ([, letter = '', path, from = '', renamedTo]): ChangedFile =>
      path === undefined ? { path: from, fate: 'renamed', renamedTo } : changedFile(letter, path),
  );
  const uncommitted = [...status.matchAll(/(?:[RC].|.[RC]) ([^\0]+)\0([^\0]+)\0|(..) ([^\0]+)\0/gy)].map(
    ([, renamedTo, from = '', letters = '', path]): ChangedFile =>
      path === undefined ? { path: from, fate: 'renamed', renamedTo } : changedFile(letters.trim().charAt(0), path),
  );
  return {
    commits: [...log.matchAll(/^(\w+) (.*)/gm)].map(([, id = '', subject = '']) => ({ id, subject })),
    files: [...new Map([...committed, ...uncommitted].map((file) => [file.path, file])).values()],
  };
}
