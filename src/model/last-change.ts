/** When a file got its present content. */
export interface LastChange {
  /** Its last commit's time, or its file's if it has uncommitted edits. A shallow clone may not know. */
  readonly at?: Date;
  /** Undefined if no commit holds that content. */
  readonly commit?: string;
  readonly commitsSince?: number;
}

/**
 * Answers for many files at once. A file that is neither committed nor on disk has no entry.
 * `isTimeEnough` spares counting the commits since.
 */
export type LastChanges = (
  paths: readonly string[],
  isTimeEnough?: boolean,
) => Promise<ReadonlyMap<string, LastChange>>;

/** What has happened in the repository after a commit. */
export interface Since {
  /** The newest few. */
  readonly commits: readonly { readonly id: string; readonly subject: string }[];
  /** Up to the working tree. */
  readonly files: readonly { readonly path: string; readonly fate: string; readonly renamedTo?: string }[];
}
