import type { History } from './history.js';
import type { LastChanges } from './last-change.js';
import type { Change, Clone, Entry, EntryKind, Reader, Target } from './snapshot.js';

/** The paths of one state of the repository. */
export interface Tree {
  /** False for a directory that is too large to walk. It then has no entries, and every path is `unknown`. */
  readonly isKnown: boolean;
  /** Sorted by path. */
  readonly entries: readonly Entry[];
  readonly paths: readonly string[];
  kindOf(path: string): EntryKind | 'directory' | 'unknown' | undefined;
  /** The files in a directory, at any depth. */
  entriesIn(directory: string): readonly Entry[];
  /** The files and directories with the same last name as `path`, in any letter case. */
  namesakesOf(path: string): readonly string[];
  /** The same, whatever their extensions. */
  namedLike(path: string): readonly string[];
}

export interface TextFile {
  readonly path: string;
  /** Of a symbolic link, its target. Empty for a file that is too large to read. */
  readonly text: string;
  readonly size: number;
}

/** A whole word to count in the code, in any letter case. */
export interface Query {
  readonly word: string;
  /** Counting stops here. */
  readonly enough: number;
  /** Whether the use at an offset counts. By default each does. */
  readonly counts?: (text: string, offset: number) => boolean;
}

/** One step in the life of the repository: a commit, or the change in hand. */
export interface Revision {
  /** Undefined for the change in hand. */
  readonly commit?: string;
  readonly changes: readonly Change[];
  /** A file's text on either side. Undefined if it is not there, too large, or missing from this clone. */
  readonly before: (path: string) => Promise<string | undefined>;
  readonly after: (path: string) => Promise<string | undefined>;
  readonly hadDirectory: (path: string) => Promise<boolean>;
}

/** One state of the repository: the index, the disk, a commit or the API's tree. */
export interface RepoView {
  readonly tree: () => Promise<Tree>;
  /** Undefined for a file that is not there. Reads that are asked for together go to the source together. */
  readonly read: (path: string) => Promise<TextFile | undefined>;
  /** For files that have a size limit of their own. Nothing is kept. */
  readonly readBytes: Reader;
  /** Undefined where the code cannot be searched. Words that are asked for together are found in one pass. */
  readonly search: (query: Query) => Promise<number | undefined>;
  /** Whether the repository's `.gitignore` files cover a path. A directory's ends in `/`. */
  readonly isIgnored: (path: string) => Promise<boolean>;
}

/** All that a rule may ask of the repository. It is the view of the present, and knows what led there. */
export interface Repo extends RepoView {
  /** The files that the run is about. */
  readonly targets: readonly Target[];
  /** What the change removes. */
  readonly deleted: readonly string[];
  /** It holds the targets alone, and cannot tell whether another path exists. */
  readonly isPartial: boolean;
  /** As it was before the change. */
  readonly before: RepoView;
  readonly history: History | undefined;
  /** Only where the files are those on disk. */
  readonly lastChanges: LastChanges | undefined;
  readonly clone: Clone | undefined;
  /** The change in hand, in a run that is about one. */
  readonly change: Revision | undefined;
  /** A merge, seen as a change to the branch that is merged in. */
  readonly otherSide: () => Promise<Revision | undefined>;
  /** At least the newest `count`, if there are so many. What is not committed comes first. */
  readonly revisions: (count: number) => Promise<readonly Revision[]>;
}
