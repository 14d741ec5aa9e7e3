import type { FileReport, Report } from './report.js';

/** A part of a handoff, as a briefing quotes it. */
export interface HandoffSection {
  /** Empty for text that has no heading. */
  readonly title: string;
  readonly items: readonly string[];
  /** Where a briefing has no room for all sections, those of the lowest rank get it. */
  readonly rank: number;
}

/** What a handoff names that git can follow up. */
export interface GitMentions {
  readonly branches: readonly string[];
  /** `isOwn` marks one that holds the handoff's own work. */
  readonly pullRequests: readonly { readonly number: number; readonly isOwn: boolean }[];
  /** Ids, as written. `isCertain` marks one that the text calls a commit. */
  readonly commits: readonly { readonly id: string; readonly isCertain: boolean }[];
  /** Its next step is to get its own work merged. */
  readonly awaitsMerge: boolean;
}

/** What a handoff of either kind says, for whoever takes over. */
export interface Handoff {
  readonly path: string;
  readonly kind: 'handoff' | 'freeform';
  /** Only a packet has a time of its own. */
  readonly updatedAt?: Date;
  /** The branch that it was written for. */
  readonly branch?: string;
  /** The word, such as "superseded", with which its opening says that it is over. */
  readonly declaredOver: string | undefined;
  readonly mentions: GitMentions;
  /** Set once a packet's token is used. A plain list of tokens does not say by whom. */
  readonly resumed?: { readonly by?: string; readonly at?: string };
  /** In the order in which a briefing quotes them. Of a log, only the newest session. */
  readonly sections: readonly HandoffSection[];
  /** The whole file. */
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

/** A handoff's place in the repository's history. */
export interface Standing {
  readonly updatedAt: Date | undefined;
  readonly commitsSince: number | undefined;
  /** Why it is over, in words that follow "outdated: ". */
  readonly outdated: string | undefined;
  /** Why it cannot be the current one, such as "archived". */
  readonly whyNotCurrent: string | undefined;
}

export interface CheckedHandoff extends Standing {
  readonly path: string;
  readonly report: FileReport;
  /** Undefined for a file that cannot be read. */
  readonly handoff: Handoff | undefined;
}

/** What `status` shows. */
export interface Listing {
  readonly handoffs: readonly (CheckedHandoff & { readonly isCurrent: boolean })[];
  /** Files with a handoff's name that cannot be read. */
  readonly skipped: Report['skipped'];
  /** What unmerged branches have added or rewritten, the newest first. */
  readonly onOtherBranches: readonly { readonly path: string; readonly branch: string; readonly at: Date }[];
}

/** The `cause` of the finding about a token that was consumed in this very worktree. */
export const RESUMED_HERE = 'resumed in this worktree';

/** Whoever resumed a packet is the one who should be working on it, and has nothing to escalate. */
export function ownResumeEscalation(files: readonly FileReport[]): string | undefined {
  const critical = files.flatMap(({ findings }) => findings.filter(({ severity }) => severity === 'critical'));
  const isOwn = critical.length > 0 && critical.every(({ cause }) => cause === RESUMED_HERE);
  return isOwn ? 'none needed if you resumed it yourself. Otherwise leave the work to whoever did.' : undefined;
}
