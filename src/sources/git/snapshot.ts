import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../../model/errors.js';
import type { Change, Content, Entry, ReadRequest, Snapshot } from '../../model/snapshot.js';
import { lazy } from '../../text/lazy.js';
import { alsoIn, describeChanges, kindOfMode, parseRawDiff, RAW_DIFF } from '../changes.js';
import type { BlobReader } from './blobs.js';
import { git } from './process.js';
import type { Repository } from './repository.js';
import { grepCommit, grepIndex } from './grep.js';
import { gitPast } from './past.js';

export interface StoredEntry extends Entry {
  readonly id: string;
}

/** Stands for the side of a change on which a path does not exist. */
const NO_OBJECT = '0'.repeat(40);

/** Reads the output of `ls-files --stage -z` or `ls-tree -r -z`. */
export function parseListing(output: string): StoredEntry[] {
  const entries: StoredEntry[] = [];
  // By position, which for 100,000 files is several times faster than a pattern.
  for (let start = 0, tab = output.indexOf('\t'); tab !== -1; tab = output.indexOf('\t', start)) {
    const end = output.indexOf('\0', tab);
    const hasStage = output[tab - 2] === ' ';
    const id = hasStage ? output.slice(start + 7, tab - 2) : output.slice(output.lastIndexOf(' ', tab) + 1, tab);
    const [mode, path] = [output.slice(start, start + 6), output.slice(tab + 1, end)];
    start = end + 1;
    // A path with a conflict is listed once for each side.
    if (entries.at(-1)?.path !== path) entries.push({ path, kind: kindOfMode(mode), id });
  }
  return entries;
}

interface Parts {
  readonly changes: readonly Change[];
  /** Holds the paths that did not change. */
  readonly commit: string;
  readonly listing: () => Promise<string>;
}

function gitSnapshot(blobs: BlobReader, { changes, commit, listing }: Parts): Snapshot {
  const changed = new Map(changes.map((change) => [change.path, change]));
  const listedIds = new Map<string, string>();
  const list = lazy(async (): Promise<StoredEntry[]> => {
    const output = await listing();
    const entries = parseListing(output);
    // cat-file takes one name a line, so such a path can only be read by its id.
    const isOdd = (text: string): boolean => /[\r\n\ufffd]/.test(text);
    for (const { path, id } of isOdd(output) ? entries : []) if (isOdd(path)) listedIds.set(path, id);
    return entries;
  });
  const readNamed = async (
    requests: readonly ReadRequest[],
    idOf: (path: string) => string | undefined,
  ): Promise<Content[]> => {
    const nameOf = (path: string): string =>
      idOf(path) ?? (changed.has(path) ? NO_OBJECT : `${commit}:${path.replace(/[\r\n]/g, '?')}`);
    const contents = await blobs.read(requests.map(({ path, maxBytes }) => ({ name: nameOf(path), maxBytes })));
    const lost = requests.find(
      ({ path, isOptional }, index) => !isOptional && contents[index] === undefined && idOf(path) !== undefined,
    );
    if (lost) throw new GateError(`git does not have the content of ${lost.path}; this clone is incomplete`);
    return contents;
  };
  return {
    ...describeChanges(changes),
    list,
    read: (requests) => readNamed(requests, (path) => changed.get(path)?.id ?? listedIds.get(path)),
    readBefore: (requests) => readNamed(requests, (path) => changed.get(path)?.beforeId),
  };
}

/** The other sides of the merge that is being committed, if any. */
export function mergeHeads({ gitDirectory }: Repository): string[] {
  const file = join(gitDirectory, 'MERGE_HEAD');
  if (existsSync(file)) return readFileSync(file, 'utf8').match(/\w+/g) ?? [];
  // Git runs pre-merge-commit before it writes that file, and names the other sides only in the environment.
  return Object.keys(process.env).flatMap((name) => /^GITHEAD_([0-9a-f]{40,64})$/i.exec(name)?.[1] ?? []);
}

/** Against HEAD, which is not named because the first commit has none, and then against each commit being merged. */
function stagedDiffs(repository: Repository): Promise<[Change[], ...Change[][]]> {
  const against = async (...commit: string[]): Promise<Change[]> =>
    parseRawDiff(await git(repository, ['diff', '--cached', ...RAW_DIFF, ...commit, '--']));
  return Promise.all([against(), ...mergeHeads(repository).map((commit) => against(commit))]);
}

export async function stagedChanges(repository: Repository): Promise<Change[]> {
  return (await stagedDiffs(repository)).reduce(alsoIn);
}

export async function stagedSnapshot(repository: Repository): Promise<Snapshot> {
  const { blobs } = repository;
  blobs.open();
  const [diffs, files] = await Promise.all([
    stagedDiffs(repository),
    git(repository, ['ls-files', '--cached', '--stage', '-z']),
  ]);
  const listing = (): Promise<string> => Promise.resolve(files);
  const [[changes, fromOtherSide], heads] = [diffs, mergeHeads(repository)];
  // What is not in a diff is as it is in that commit, which git reads without loading a large index again.
  const against = (commit: string, diff: readonly Change[]): Snapshot =>
    gitSnapshot(blobs, { changes: diff, commit, listing });
  return {
    ...against('HEAD', changes),
    ...describeChanges(diffs.reduce(alsoIn)),
    changes,
    past: gitPast(repository, ['HEAD', ...heads], () => Promise.resolve(changes)),
    filesWith: (words) => grepIndex(repository, words),
    otherSide: fromOtherSide && (() => Promise.resolve(against(heads[0] ?? '', fromOtherSide))),
  };
}

export async function changesBetween(repository: Repository, base: string, head: string): Promise<Change[]> {
  return parseRawDiff(await git(repository, ['diff-tree', '-r', ...RAW_DIFF, base, head, '--']));
}

export function commitSnapshot(repository: Repository, commit: string, changes: readonly Change[]): Snapshot {
  const listing = (): Promise<string> => git(repository, ['ls-tree', '-r', '-z', '--full-tree', commit]);
  return {
    ...gitSnapshot(repository.blobs, { changes, commit, listing }),
    past: gitPast(repository, [commit]),
    filesWith: (words) => grepCommit(repository, commit, words),
  };
}
