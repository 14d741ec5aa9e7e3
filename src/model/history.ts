import type { Past } from './past.js';

export interface CommitStats {
  readonly id: string;
  readonly author: string;
  readonly subject: string;
  /** A root commit has no starting state to build a scenario from. */
  readonly isRoot: boolean;
  readonly files: readonly { readonly path: string; readonly lines: number; readonly added: boolean }[];
}

export interface History {
  /** Only a clone has it. */
  readonly past?: Past;
  /** The author time of the commit that gave `path` its present content. */
  committedAt(path: string): Promise<Date | undefined>;
  /** Non-merge commits, newest first. */
  recentCommits(count: number): Promise<CommitStats[]>;
  /** The short form of an id, if the commit is known. */
  abbreviate(id: string): Promise<string | undefined>;
}
