import { GateError } from '../../model/errors.js';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import { type Content, PEEK_BYTES, type ReadRequest, type Snapshot } from '../../model/snapshot.js';
import { grouped } from '../../text/phrases.js';
import { describeChanges, kindOfMode } from '../changes.js';
import type { BlobReader } from '../git/blobs.js';
import type { StoredEntry } from '../git/snapshot.js';
import { type Api, fewAtOnce } from './api.js';
import { renamesAmong, type ApiChange } from './tree-diff.js';

export type Tree = ReadonlyMap<string, StoredEntry & { readonly size: number }>;

interface TreeReply {
  readonly truncated: boolean;
  readonly tree: readonly { path: string; mode: string; type: string; sha: string; size?: number }[];
}

interface PullFile {
  readonly filename: string;
  readonly status: string;
  readonly sha: string | null;
  readonly previous_filename?: string;
  readonly changes?: number;
}

const MAX_PULL_FILES = 3000;
const ADVICE = 'Run the Action on pull_request after actions/checkout, so that it can ask git.';

export async function fetchTree(api: Api, commit: string): Promise<Tree> {
  const { tree, truncated } = await api.get<TreeReply>(`/git/trees/${commit}?recursive=1`);
  if (truncated)
    throw new GateError(
      `GitHub's list of this repository's files is truncated, so they cannot all be checked. ${ADVICE}`,
    );
  const files = tree.filter(({ type }) => type !== 'tree');
  return new Map(files.map(({ path, mode, sha, size = 0 }) => [path, { path, kind: kindOfMode(mode), id: sha, size }]));
}

export async function fetchMergeBase(api: Api, base: string, head: string): Promise<string> {
  const range = `${encodeURIComponent(base)}...${head}`;
  return (await api.get<{ merge_base_commit: { sha: string } }>(`/compare/${range}?per_page=1`)).merge_base_commit.sha;
}

/** The pull request's files as they are now. Ids and modes come from the head's tree. */
export async function fetchPullChanges(api: Api, pull: number, head: Tree): Promise<ApiChange[]> {
  const files = await api.list<PullFile>(`/pulls/${pull}/files`, MAX_PULL_FILES / 100);
  if (files.length >= MAX_PULL_FILES) {
    throw new GateError(
      `GitHub lists at most ${grouped(MAX_PULL_FILES)} files of a pull request, and this one reaches that, so they cannot all be checked. ${ADVICE}`,
    );
  }
  return files.flatMap(({ filename: path, status, sha, previous_filename, changes }): ApiChange[] => {
    if (status === 'unchanged') return [];
    if (status === 'removed') return [{ path, kind: 'file', status: 'deleted', beforeId: sha ?? undefined }];
    const { kind = 'file', id } = head.get(path) ?? {};
    if (status !== 'renamed' || previous_filename === undefined) {
      return [{ path, kind, status: status === 'added' || status === 'copied' ? 'added' : 'modified', id }];
    }
    const origin: ApiChange = {
      renamedTo: path,
      path: previous_filename,
      kind,
      status: 'deleted',
      beforeId: changes === 0 ? id : undefined,
    };
    return [origin, { path, kind, status: 'added', id }];
  });
}

/** An id names the same bytes everywhere, so a checkout of any commit can save a call. */
interface BlobSources {
  readonly api: Api;
  readonly blobs: BlobReader | undefined;
}

function readFrom({ api, blobs }: BlobSources, tree: Tree, requests: readonly ReadRequest[]): Promise<Content[]> {
  return fewAtOnce(requests, async ({ path, maxBytes, peek }) => {
    const entry = tree.get(path);
    if (!entry || entry.kind === 'submodule') return undefined;
    const { id, size } = entry;
    if (size > (peek ? MAX_EXPORT_BYTES : maxBytes)) return { size, bytes: new Uint8Array() };
    const [local] = (await blobs?.read([{ name: id, maxBytes }]).catch(() => undefined)) ?? [];
    if (local) return local;
    const bytes = Buffer.from((await api.get<{ content: string }>(`/git/blobs/${id}`)).content, 'base64');
    return { size: bytes.length, bytes: bytes.length > maxBytes ? bytes.subarray(0, PEEK_BYTES) : bytes };
  });
}

/** A commit read through the API. Nothing of it is written to disk or run. */
export function apiSnapshot(
  sources: BlobSources,
  head: Tree,
  changes: readonly ApiChange[],
  before: () => Promise<Tree>,
): Snapshot {
  return {
    ...describeChanges(changes),
    renames: () => Promise.resolve(renamesAmong(changes)),
    list: () => Promise.resolve([...head.values()]),
    read: (requests) => readFrom(sources, head, requests),
    readBefore: async (requests) => readFrom(sources, await before(), requests),
  };
}
