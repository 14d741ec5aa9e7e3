import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GateError } from '../core/errors.js';
import type { Content, Entry, ReadRequest, Snapshot } from '../core/snapshot.js';
import type { BlobReader } from './blobs.js';
import { alsoIn, type Change, describeChanges, kindOfMode, parseRawDiff } from './changes.js';
import { git, type Repository } from './git.js';

export interface StoredEntry extends Entry {
  readonly id: string;
}

const RAW = ['--raw', '-z', '--no-abbrev', '--no-renames', '--no-relative', '--no-color'];

/** Reads the output of `ls-files --stage -z` or `ls-tree -r -z`. */
export function parseListing(output: string): StoredEntry[] {
  const entries: StoredEntry[] = [];
  for (const [, mode = '', id = '', path = ''] of output.matchAll(
    /(\d+) (?:blob |commit )?(\w+)(?: \d)?\t([^\0]*)\0/g,
  )) {
    // A path with a conflict is listed once for each side.
    if (entries.at(-1)?.path !== path) entries.push({ path, kind: kindOfMode(mode), id });
  }
  return entries;
}

interface Parts {
  readonly scope: Snapshot['scope'];
  readonly changes: readonly Change[];
  /** What goes before a path to name its blob. */
  readonly revision: string;
  readonly listing: (wildcards: readonly string[] | undefined) => Promise<string>;
}

function gitSnapshot(blobs: BlobReader, { scope, changes, revision, listing }: Parts): Snapshot {
  const changed = new Map(changes.map((change) => [change.path, change]));
  const listedIds = new Map<string, string>();
  const listings: { wildcards: readonly string[] | undefined; entries: Promise<StoredEntry[]> }[] = [];
  const load = async (wildcards?: readonly string[]): Promise<StoredEntry[]> => {
    const entries = parseListing(await listing(wildcards));
    // cat-file takes one name a line, so such a path can only be read by its id.
    for (const { path, id } of entries) if (/[\r\n\ufffd]/.test(path)) listedIds.set(path, id);
    return entries;
  };
  /** An earlier listing serves if it covers what is asked for. */
  const list: Snapshot['list'] = (wildcards) => {
    const earlier = listings.find(
      (each) => !each.wildcards || wildcards?.every((wildcard) => each.wildcards?.includes(wildcard)),
    );
    const entries = earlier?.entries ?? load(wildcards);
    if (!earlier) listings.push({ wildcards, entries });
    return entries;
  };
  const readNamed = async (
    requests: readonly ReadRequest[],
    idOf: (path: string) => string | undefined,
    prefix: string,
  ): Promise<Content[]> => {
    const contents = await blobs.read(
      requests.map(({ path, maxBytes }) => ({ name: idOf(path) ?? prefix + path.replace(/[\r\n]/g, '?'), maxBytes })),
    );
    const lost = requests.find(({ path }, index) => contents[index] === undefined && idOf(path) !== undefined);
    if (lost) throw new GateError(`git does not have the content of ${lost.path}; this clone is incomplete`);
    return contents;
  };
  return {
    scope,
    ...describeChanges(changes),
    list,
    read: (requests) => readNamed(requests, (path) => changed.get(path)?.id ?? listedIds.get(path), revision),
    readBefore: (requests) => readNamed(requests, (path) => changed.get(path)?.beforeId, revision),
  };
}

/** The other sides of the merge that is being committed, if any. */
export function mergeHeads({ gitDirectory }: Repository): string[] {
  const file = join(gitDirectory, 'MERGE_HEAD');
  return existsSync(file) ? (readFileSync(file, 'utf8').match(/\w+/g) ?? []) : [];
}

/** HEAD is not named, because the first commit has none. */
export async function stagedChanges(repository: Repository): Promise<Change[]> {
  const against = async (...commit: string[]): Promise<Change[]> =>
    parseRawDiff(await git(repository, ['diff', '--cached', ...RAW, ...commit, '--']));

  const [ours, ...theirs] = await Promise.all([against(), ...mergeHeads(repository).map((commit) => against(commit))]);
  return theirs.reduce(alsoIn, ours);
}

export function stagedSnapshot(repository: Repository, blobs: BlobReader, changes: readonly Change[]): Snapshot {
  const listing = (wildcards: readonly string[] = []): Promise<string> =>
    git(repository, ['ls-files', '--stage', '-z', '--', ...wildcards]);
  return gitSnapshot(blobs, { scope: 'staged', changes, revision: ':0:', listing });
}

export async function changesBetween(repository: Repository, base: string, head: string): Promise<Change[]> {
  return parseRawDiff(await git(repository, ['diff-tree', '-r', ...RAW, base, head, '--']));
}

export function commitSnapshot(
  repository: Repository,
  blobs: BlobReader,
  commit: string,
  changes: readonly Change[],
): Snapshot {
  let output: Promise<string> | undefined;
  const listing = (): Promise<string> => (output ??= git(repository, ['ls-tree', '-r', '-z', '--full-tree', commit]));
  return gitSnapshot(blobs, { scope: 'change', changes, revision: `${commit}:`, listing });
}
