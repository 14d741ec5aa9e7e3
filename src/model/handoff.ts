import type { FileReport } from './report.js';

export interface HandoffSection {
  readonly title: string;
  readonly items: readonly string[];
}

/** What a handoff of either kind says, for whoever takes over. */
export interface Handoff {
  readonly path: string;
  readonly kind: 'handoff' | 'freeform';
  readonly updatedAt?: Date;
  /** The branch that it was written for. */
  readonly branch?: string;
  /** Set once a packet's token is used. A plain list of tokens does not say by whom. */
  readonly resumed?: { readonly by?: string; readonly at?: string };
  /** What it says beside its objective and its next action, the most useful first. */
  readonly sections: readonly HandoffSection[];
  /** The items of a log's earlier sessions that are not in `sections`. */
  readonly itemsLeftOut?: number;
  /** Of the file, for finding the paths that it names. */
  readonly text: string;
  /** What a receipt records of a packet. */
  readonly seal?: {
    readonly token: string;
    readonly contentHash: string;
    readonly sourceHash: string;
    /** The token has a receipt, and that is for this very content. */
    readonly isAsResumed?: boolean;
  };
}

/** The `cause` of the finding about a token that was consumed in this very worktree. */
export const RESUMED_HERE = 'resumed in this worktree';

/** Whoever resumed a packet is the one who should be working on it, and has nothing to escalate. */
export function ownResumeEscalation(files: readonly FileReport[]): string | undefined {
  const critical = files.flatMap(({ findings }) => findings.filter(({ severity }) => severity === 'critical'));
  const isOwn = critical.length > 0 && critical.every(({ cause }) => cause === RESUMED_HERE);
  return isOwn ? 'none needed. The packet was resumed in this worktree, so carry on with the work.' : undefined;
}
