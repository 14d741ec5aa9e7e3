export type EntryKind = 'file' | 'symlink' | 'submodule';

/** Paths use `/` and are relative to the root. */
export interface Entry {
  readonly path: string;
  readonly kind: EntryKind;
}

/** A file that the run is about. */
export interface Target extends Entry {
  /** What the change did to it. `moved` has only a new path; `found` is not part of any change. */
  readonly status: 'found' | 'added' | 'modified' | 'moved';
  /** The named directory that it was found in. */
  readonly within?: string;
}

/** A path that differs between two states. An id is missing on the side where the path is. */
export interface Change extends Entry {
  readonly status: 'added' | 'modified' | 'deleted';
  readonly id?: string;
  readonly beforeId?: string;
}

export interface ReadRequest {
  readonly path: string;
  readonly maxBytes: number;
  /** Asks for the first bytes of a file that is over `maxBytes`. */
  readonly peek?: boolean;
  /** Asks for the content of a link's target, where the source can follow links. */
  readonly follow?: boolean;
  /** The file is only evidence, so a clone that lacks its content is no failure. */
  readonly isOptional?: boolean;
}

export const PEEK_BYTES = 8192;

/** `bytes` is the whole file only if `size` is within the request's limit. A symlink's bytes are its target. */
export interface Blob {
  readonly size: number;
  readonly bytes: Uint8Array;
}

/** `undefined` is a file that does not exist. */
export type Content = Blob | { readonly failure: string } | undefined;

export const isBlob = (content: Content): content is Blob => content !== undefined && 'bytes' in content;

export type Reader = (requests: readonly ReadRequest[]) => Promise<Content[]>;

export interface Commit {
  readonly id: string;
  readonly changes: readonly Change[];
}

/** The commits that led to a state. Only a clone has them. */
export interface Past {
  /** How the state differs from the newest commit, if it is no commit itself. */
  readonly uncommitted?: () => Promise<readonly Change[]>;
  /** Those that are no merges, newest first, in batches that are read only when used. `onGap` hears why they end early. */
  readonly commits: (onGap: (reason: string) => void) => AsyncGenerator<readonly Commit[]>;
  /** Each name is an object's id, or `COMMIT:path`. */
  readonly readObjects: (names: readonly string[]) => Promise<Content[]>;
}

/** One state of a repository, and how it differs from the state before. */
export interface Snapshot {
  readonly targets: readonly Target[];
  readonly deleted: readonly string[];
  /** In a merge these have what the other side brought, which the targets leave out. */
  readonly changes: readonly Change[];
  /** It holds the targets alone, and cannot tell whether another path exists. */
  readonly isPartial?: true;
  readonly list: () => Promise<readonly Entry[]>;
  readonly read: Reader;
  readonly readBefore: Reader;
  readonly past?: Past;
  /**
   * The files that may hold one of the words, in any letter case, or undefined for all of them. A source that has to
   * download each file has no way to search.
   */
  readonly filesWith?: (words: readonly string[]) => Promise<readonly string[] | undefined>;
  /** Of a merge, the same state seen as a change to the branch that is merged in. */
  readonly otherSide?: () => Promise<Snapshot>;
}

/** What only the local clone knows. */
export interface Clone {
  /** Of this worktree. */
  readonly root: string;
  /** The working copy of a file inside the repository. */
  readFile(path: string, maxBytes: number): Content;
  listDirectory(path: string): readonly string[];
  /** Also by the user's own rules, which are not in the repository. */
  isIgnored(path: string): Promise<boolean>;
  /** The receipts that any worktree has claimed, by file name. */
  claims(): ReadonlyMap<string, () => Content>;
  /** The files that other branches, local or fetched, have committed in a directory, by name. */
  filesOnOtherBranches(directory: string): Promise<ReadonlyMap<string, () => Promise<Content>>>;
}

export async function readOne(read: Reader, path: string, maxBytes: number): Promise<Content> {
  return (await read([{ path, maxBytes }]))[0];
}

const BATCH = 16;

/** Reads a batch ahead, so that git works while the caller does, and memory follows the batch and not the repository. */
export async function* readEach<T extends ReadRequest>(
  read: Reader,
  requests: readonly T[],
): AsyncGenerator<[T, Content]> {
  const readFrom = (start: number): Promise<Content[]> => {
    const contents = read(requests.slice(start, start + BATCH));
    contents.catch(() => undefined); // A failure is thrown when the batch's turn comes.
    return contents;
  };
  let next = readFrom(0);
  for (let start = 0; start < requests.length; start += BATCH) {
    const current = next;
    next = readFrom(start + BATCH);
    const contents = await current;
    for (const [index, request] of requests.slice(start, start + BATCH).entries()) yield [request, contents[index]];
  }
}
