export type FormatName = 'tasker' | 'context' | 'packet' | 'freeform';

/** What is asked of a run. Rules go by this, and never by how a file was found. */
export interface Intent {
  /**
   * `commit` is a change that is about to be committed, and `change` one that has been.
   * `repository` is everything there is, and `files` a chosen part of it.
   */
  readonly subject: 'commit' | 'change' | 'repository' | 'files';
  /**
   * Files that someone is about to rely on. Each must exist, is read through a link, is never ignored, and gets no
   * allowance for its age or a used token.
   */
  readonly reliedOn?: ReadonlySet<string>;
  /** Set where the change has been checked before, to say where this run is, such as "in a merge queue". */
  readonly alreadyReviewed?: string;
  /** The nonce of a receipt that the caller itself wrote, and that does not count against its packet. */
  readonly ownReceipt?: string;
  /** All of them by default. */
  readonly formats?: readonly FormatName[];
  /** The report has room for a readable diff of each changed file. */
  readonly wantsDiffs?: boolean;
  /** Every problem is needed for its fix, however many a rule finds. */
  readonly wantsFixes?: boolean;
  /** No file is passed over for speed. The result must be the same, which is what the tests use this for. */
  readonly readsEverything?: boolean;
  /** The report lists the repository's context files. */
  readonly wantsContextList?: boolean;
  /** The verdict includes each handoff's content. */
  readonly wantsHandoffs?: boolean;
  /** Someone is about to read these handoffs, so their references are checked even if they were already resumed. */
  readonly isForReading?: boolean;
  /** What the caller has to say in the report's notes. */
  readonly notes?: readonly string[];
  /** The report has a tessl command. */
  readonly scenario?: ScenarioRequest;
}

export const isChange = ({ subject }: Intent): boolean => subject === 'commit' || subject === 'change';

export interface ScenarioRequest {
  readonly repo: string;
  /** In place of the config's. */
  readonly workspace?: string;
  /** Used if neither `workspace` nor the config names one. */
  readonly defaultWorkspace?: string;
  /** As typed: separated by commas or spaces. */
  readonly commits?: string;
  readonly prs?: string;
  /** The full ids of a change's non-merge commits, oldest first. */
  readonly changeCommits?: readonly string[];
  readonly suggest?: number;
}
