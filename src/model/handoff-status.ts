import type { Handoff } from './handoff.js';
import type { Since } from './last-change.js';
import type { FileReport, Report } from './report.js';

/** A handoff, the gate's verdict on it, and its place in history. */
export interface HandoffState {
  readonly path: string;
  readonly report: FileReport;
  /** Undefined for a file that cannot be read. */
  readonly handoff: Handoff | undefined;
  readonly updatedAt: Date | undefined;
  readonly commitsSince: number | undefined;
}

export interface ListedHandoff extends HandoffState {
  /** Why it cannot be the current one, such as "archived". */
  readonly whyNot: string | undefined;
  readonly isCurrent: boolean;
}

export interface BriefedHandoff extends HandoffState {
  readonly outdated: string | undefined;
  /** Its files are only those that the handoff names. */
  readonly since: Since | undefined;
  /** What the gate left unchecked. */
  readonly notes: readonly string[];
}

export interface Listing {
  readonly handoffs: readonly ListedHandoff[];
  /** Files with a handoff's name that cannot be read. */
  readonly skipped: Report['skipped'];
}
