import type { Content } from './snapshot.js';

export interface CommitStats {
  readonly id: string;
  readonly author: string;
  readonly subject: string;
  /** A root commit has no starting state to build a scenario from. */
  readonly isRoot: boolean;
  readonly files: readonly { readonly path: string; readonly lines: number; readonly added: boolean }[];
}

export interface History {
  /** The author time of the commit that gave `path` its present content. */
  committedAt(path: string): Promise<Date | undefined>;
  /** Whether that commit may be older than a shallow clone shows. */
  isCutOff?(path: string): Promise<boolean>;
  /** The files that the last commit has in a directory, by name, whether or not they are checked out. */
  committedFiles?(directory: string): Promise<ReadonlyMap<string, () => Promise<Content>>>;
  /** The paths that the parent of any of these commits had, and that are gone now. An unknown commit adds none. */
  removedSince?(commits: readonly string[]): Promise<string[]>;
  /** For each recent commit that changed one of these files, oldest first, the content of those that it changed. */
  versionsOf?(paths: readonly string[]): Promise<ReadonlyMap<string, Uint8Array>[]>;
  /** Non-merge commits, newest first. */
  recentCommits(count: number): Promise<CommitStats[]>;
  /** The short form of an id, if the commit is known. */
  abbreviate(id: string): Promise<string | undefined>;
}
