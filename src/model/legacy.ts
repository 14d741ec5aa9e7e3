import type { Answers, FileKind, Skipped, TaskSummary } from './report.js';
import type { Rule } from './rule.js';
import type { Severity } from './severity.js';

/** Offsets into a file's decoded text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** What a checker found, before the config and line numbers make it a Finding. */
export interface Problem {
  readonly rule: Rule;
  /** Text from the repository goes in through `quote`. */
  readonly message: string;
  readonly at?: Span;
  /** In place of the rule's, where this case calls for something else. */
  readonly recovery?: string;
  readonly command?: string;
  /** The recovery is to give the file this name. */
  readonly rename?: string;
  /** The circumstances make it doubtful or harmless, so it is at most this severe. */
  readonly atMost?: Severity;
  /** The one right edit, if there is one. */
  readonly fix?: readonly Edit[];
  /** The text at `at` must not be shown. */
  readonly conceal?: boolean;
}

export interface CheckOutcome {
  readonly name: string;
  /** Shown when nothing fails. */
  readonly detail: string;
  /** Shown when something does; the default is the worst problem's message. */
  readonly failure?: string;
  readonly problems: readonly Problem[];
  readonly skipped?: boolean;
}

export interface FileOutcome {
  readonly path: string;
  readonly kind: FileKind;
  /** What to call the file in a report, such as "handoff packet". */
  readonly label: string;
  readonly text?: string;
  readonly checks: readonly CheckOutcome[];
  readonly answers?: Answers;
  readonly tasks?: readonly TaskSummary[];
  /** What the change did to the file, for a reviewer. */
  readonly diff?: string;
  readonly note?: string;
}

export type Outcome = FileOutcome | Skipped;

export const skippedCheck = (name: string, detail: string): CheckOutcome => ({
  name,
  detail,
  problems: [],
  skipped: true,
});

/** A file that could not be read: its first check fails, and the others have nothing to work on. */
export function unreadChecks(names: readonly string[], problem: Problem): CheckOutcome[] {
  return names.map((name, index) =>
    index === 0 ? { name, detail: '', problems: [problem] } : skippedCheck(name, 'not run'),
  );
}

/** Applies the groups of edits that do not overlap an earlier group. */
export function applyEdits(text: string, groups: readonly (readonly Edit[])[]): string {
  const ordered = groups.map((group) => group.toSorted((a, b) => a.start - b.start));
  ordered.sort((a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0));
  let result = '';
  let done = 0;
  for (const group of ordered) {
    if ((group[0]?.start ?? 0) < done) continue;
    for (const edit of group) {
      result += text.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
  }
  return result + text.slice(done);
}
