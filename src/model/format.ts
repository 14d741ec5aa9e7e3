import type { Config } from './config.js';
import type { Outcome } from './legacy.js';
import type { Rule } from './rule.js';
import type { Selection } from '../config/selection.js';
import type { Clone, History, Snapshot, Target } from './snapshot.js';

/** Everything that a checker may know. All I/O is behind these interfaces. */
export interface Run {
  readonly snapshot: Snapshot;
  readonly config: Config;
  readonly selection: Selection;
  readonly now: Date;
  readonly history?: History;
  readonly clone?: Clone;
  /** Tokens from a plain list. Read only when there is a packet to check. */
  readonly consumedTokens: () => Promise<ReadonlySet<string>>;
  /** Set when nobody offers these files as new, such as "in a merge queue". */
  readonly alreadyReviewed?: string;
  /** Whether the report has room for a readable diff of each changed file. */
  readonly wantsDiffs?: boolean;
  readonly onFile?: () => void;
}

/** One file format. The module that exports it stays small, and imports its parsers when a file needs them. */
export interface Checker {
  /** Gets the targets that no earlier checker took. */
  check(run: Run, targets: readonly Target[]): Promise<Outcome[]>;
  rules(): Promise<readonly Rule[]>;
}
