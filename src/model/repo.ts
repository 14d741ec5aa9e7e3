import type { Step } from './past.js';
import type { EntryKind } from './snapshot.js';

/** The paths of one state of the repository. */
export interface Tree {
  readonly paths: readonly string[];
  /** Every path is `unknown` in a directory that is too large to walk. */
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

/** What a rule may ask of the repository. Each answer is worked out once in a run. */
export interface Repo {
  tree(): Promise<Tree>;
  /** As it was before the change. */
  treeBefore(): Promise<Tree>;
  /** Undefined for a file that is not there. Reads that are asked for together go to the source together. */
  read(path: string): Promise<TextFile | undefined>;
  readBefore(path: string): Promise<TextFile | undefined>;
  /** The change in hand, in a run that is about one. */
  change(): Step | undefined;
  /** What added and removed files: that change, or else the history, newest first. Each call starts again. */
  steps(): AsyncIterator<Step>;
  /** The same for the steps that modified or removed a wanted file. */
  editsOf(isWanted: (path: string) => boolean): Promise<readonly Step[]>;
  /** Whether the repository's `.gitignore` files cover a path. A directory's ends in `/`. */
  isIgnored(path: string): Promise<boolean>;
}
