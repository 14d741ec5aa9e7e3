/** One change to the repository: a commit, or the change in hand. */
export interface Step {
  /** Undefined for what is not committed yet, or is being checked. */
  readonly commit?: string;
  readonly added: readonly string[];
  /** Deleted, or renamed away. */
  readonly removed: readonly string[];
  readonly modified: readonly string[];
  /** From old path to new. */
  renames(): Promise<ReadonlyMap<string, string>>;
  /** A file as it was just before the step. */
  readBefore(path: string): Promise<Uint8Array | undefined>;
}

/** Hears why older steps are unknown. */
export type OnGap = (reason: string) => void;

/** What happened to the repository's files, newest first. Each call walks the history once, as far as it is read. */
export interface Past {
  /** Starts on `comingsAndGoings`, for a run that will very likely ask for them. */
  readAhead(): void;
  /** The steps that add or remove a file. What they modify is left out. */
  comingsAndGoings(onGap: OnGap): AsyncIterable<Step>;
  /** The steps that modify or remove a file. What they add is left out. */
  edits(onGap: OnGap): AsyncIterable<Step>;
}
