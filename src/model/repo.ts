import type { History } from './history.js';
import type { LastChanges } from './last-change.js';
import type { Step } from './past.js';
import type { Clone, Entry, EntryKind, Reader, Target } from './snapshot.js';

/** The paths of one state of the repository. */
export interface Tree {
  /** False for a directory that is too large to walk. It then has no entries, and every path is `unknown`. */
  readonly isKnown: boolean;
  /** Sorted by path. */
  readonly entries: readonly Entry[];
  readonly paths: readonly string[];
  kindOf(path: string): EntryKind | 'directory' | 'unknown' | undefined;
  /** The files and directories with the same last name as `path`, in any letter case. */
  namesakesOf(path: string): readonly string[];
}

export interface TextFile {
  readonly path: string;
  /** Of a symbolic link, its target. Empty for a file that is too large to read. */
  readonly text: string;
  readonly size: number;
}

/** One state of the repository: the index, the disk, a commit or the API's tree. */
export interface RepoView {
  readonly tree: () => Promise<Tree>;
  /** Undefined for a file that is not there. Reads that are asked for together go to the source together. */
  readonly read: (path: string) => Promise<TextFile | undefined>;
  /** For files that have a size limit of their own. Nothing is kept. */
  readonly readBytes: Reader;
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
  change(): Step | undefined;
  steps(): AsyncIterator<Step>;
  editsOf(isWanted: (path: string) => boolean): Promise<readonly Step[]>;
}
