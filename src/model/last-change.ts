/** When a file last came to say something new. Moving it, or correcting its paths or layout, does not count. */
export interface LastChange {
  /** That commit's time, or the file's own if it has uncommitted edits. A shallow clone may not know. */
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

export interface ChangedFile {
  readonly path: string;
  readonly fate: 'added' | 'changed' | 'deleted' | 'renamed';
  readonly renamedTo?: string;
}

/** What has happened in the repository after a file's last change. */
export interface Since {
  /** The newest few. */
  readonly commits: readonly { readonly id: string; readonly subject: string }[];
  /** Up to the working tree. */
  readonly files: readonly ChangedFile[];
}
