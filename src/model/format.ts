import type { Handoff } from './handoff.js';
import type { FileKind, FileReport } from './report.js';
import type { Fault, PlacedProblem, Rule } from './rule.js';
import type { Run } from './run.js';
import type { Entry, Target } from './snapshot.js';

/** A file that a format may take. */
export interface Candidate extends Target {
  /** It was named, so it is checked strictly. See `Intent.reliedOn`. */
  readonly isReliedOn: boolean;
  /** An earlier format has recognised it. Another may still check it, and the report has one entry. */
  readonly isTaken: boolean;
  /** The change did not touch it, but may have made it wrong. */
  readonly isUntouched?: boolean;
}

/** A file that a format wants to read. */
export interface Chosen extends Candidate {
  /**
   * A `certain` file is the format's own, whatever it holds, and a `possible` one only if its content says so.
   * A `likely` one is in between: it is listed as skipped when its content is not available.
   */
  readonly certainty: 'certain' | 'likely' | 'possible';
  /** The config asks for it, so it is not ignored. */
  readonly isIncluded?: boolean;
  /** Spares reading the whole of a large file whose first lines rule it out. */
  readonly startsRight?: (start: string) => boolean;
}

/** A chosen file, as the engine opened it. */
export interface SourceFile extends Chosen {
  readonly size: number;
  readonly bytes: Uint8Array;
  /** Of a symbolic link, its target. Empty if there is a fault. */
  readonly text: string;
  /** It is missing, empty, too large or not text. */
  readonly fault?: Fault;
}

/** One line of a file's check summary. */
export interface CheckSummary {
  /** The `group` of its rules. */
  readonly name: string;
  /** Shown when nothing fails. */
  readonly detail: string;
  /** Shown when something does; the default is the worst problem's message. */
  readonly failure?: string;
  /** It has nothing to work on. */
  readonly skipped?: boolean;
  /** It is listed only when it finds something. */
  readonly isQuiet?: boolean;
}

export type Details = Pick<FileReport, 'answers' | 'tasks' | 'diff' | 'note'>;

export interface Contents<Subject> {
  /** What the rules are given. */
  readonly subject: Subject;
  readonly checks: readonly CheckSummary[];
  readonly label?: string;
  readonly details?: Details;
  readonly handoff?: () => Handoff | Promise<Handoff>;
}

/** Undefined is a file that is not the format's after all. */
export type Reading<Subject> =
  Contents<Subject> | { readonly fault: Fault; readonly details?: Details } | { readonly skipped: string } | undefined;

/** One kind of file. The engine owns size limits, links, Git LFS and git-crypt files, and what is ignored. */
export interface Format<Subject> {
  readonly kind: FileKind;
  /** What to call a file in a report, such as "handoff packet". */
  readonly label: string;
  /** The names of its checks, for a file that cannot be read. */
  readonly checks: readonly string[];
  readonly maxBytes: number;
  /** A symbolic link is checked as such, and not skipped. */
  readonly readsLinks?: true;
  /** A file with no finding is left out of the report, unless someone relies on it. */
  readonly findingsOnly?: true;
  /** Its files are small and their order does not matter, so one is read while another waits for git. */
  readonly checksTogether?: true;
  readonly rules: readonly Rule<Subject>[];
  /** For the faults that only this format has. */
  readonly faultRules?: readonly Rule<Fault>[];
  readonly repositoryRules?: readonly Rule<Run, PlacedProblem>[];
  /** Chooses among the run's files by their paths. It may add untouched files of its own. */
  choose(candidates: readonly Candidate[], run: Run): Chosen[] | Promise<Chosen[]>;
  read(file: SourceFile, run: Run): Reading<Subject> | Promise<Reading<Subject>>;
}

/** The untouched files among `entries`, as candidates. */
export function untouchedAmong(entries: readonly Entry[], { repo }: Run): Candidate[] {
  const touched = new Set(entries.length > 0 ? repo.targets.map(({ path }) => path) : []);
  return entries
    .filter(({ path }) => !touched.has(path))
    .map(({ path, kind }) => ({ path, kind, status: 'found', isReliedOn: false, isTaken: false, isUntouched: true }));
}
