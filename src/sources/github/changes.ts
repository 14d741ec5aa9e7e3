// What GitHub says of a pull request, or of two commits.
import { GateError } from '../../model/errors.js';
import { grouped } from '../../text/phrases.js';
import { type Change, exactRenames } from '../changes.js';
import { type Api, USE_A_CHECKOUT } from './api.js';
import { anId, aNumber, aString, listOf, optional, record, type Shaped } from './shape.js';
import type { Tree } from './trees.js';

const MAX_PULL_FILES = 3000;

const aFile = record({
  filename: aString,
  status: aString,
  sha: optional(aString),
  previous_filename: optional(aString),
  changes: optional(aNumber),
});
type ChangedFile = Shaped<typeof aFile>;

const aCommit = record({ sha: anId });

export interface Changes {
  readonly changes: readonly Change[];
  /** From old path to new. */
  readonly renames: () => Promise<ReadonlyMap<string, string>>;
}

const comparison = (base: string, head: string): string => `/compare/${encodeURIComponent(base)}...${head}?per_page=1`;

export const fetchMergeBase = async (api: Api, base: string, head: string): Promise<string> =>
  (await api.get(comparison(base, head), record({ merge_base_commit: aCommit }))).merge_base_commit.sha;

export const fetchPullHead = async (api: Api, pull: number): Promise<string> =>
  (await api.get(`/pulls/${pull}`, record({ head: aCommit }))).head.sha;

const originOf = ({ status, previous_filename }: ChangedFile): string | undefined =>
  (status === 'renamed' ? previous_filename : undefined) ?? undefined;

/** GitHub also knows of files that were edited as they moved. Where it does not say, the content does. */
function renamesAmong(changes: readonly Change[], files: readonly ChangedFile[]): Map<string, string> {
  const renames = exactRenames(changes);
  for (const file of files) {
    const origin = originOf(file);
    if (origin !== undefined) renames.set(origin, file.filename);
  }
  return renames;
}

/** A comparison has only its first 300 files. Without it, a file that was edited as it moved counts as deleted. */
export async function fetchRenames(
  api: Api,
  base: string,
  head: string,
  changes: readonly Change[],
): Promise<Map<string, string>> {
  const reply = await api.get(comparison(base, head), record({ files: listOf(aFile) })).catch(() => undefined);
  return renamesAmong(changes, reply?.files ?? []);
}

function changesOf(file: ChangedFile, head: Tree): Change[] {
  const { filename: path, status, sha, changes } = file;
  if (status === 'unchanged') return [];
  if (status === 'removed') return [{ path, kind: 'file', status: 'deleted', beforeId: sha ?? undefined }];
  const { kind = 'file', id } = head.get(path) ?? {};
  const origin = originOf(file);
  if (origin === undefined)
    return [{ path, kind, status: status === 'added' || status === 'copied' ? 'added' : 'modified', id }];
  return [
    { path: origin, kind, status: 'deleted', beforeId: changes === 0 ? id : undefined },
    { path, kind, status: 'added', id },
  ];
}

/** The pull request's files as they are now. Ids and modes come from the head's tree. */
export async function fetchPullChanges(api: Api, pull: number, head: Tree): Promise<Changes> {
  const files = await api.list(`/pulls/${pull}/files`, aFile, MAX_PULL_FILES / 100);
  if (files.length >= MAX_PULL_FILES) {
    throw new GateError(
      `GitHub lists at most ${grouped(MAX_PULL_FILES)} files of a pull request, and this one reaches that, so they cannot all be checked. ${USE_A_CHECKOUT}`,
    );
  }
  const changes = files.flatMap((file) => changesOf(file, head));
  return { changes, renames: () => Promise.resolve(renamesAmong(changes, files)) };
}
