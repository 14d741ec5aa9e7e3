import type { CheckSummary, Details, SourceFile } from '../model/format.js';
import type { Handoff } from '../model/handoff.js';
import type { FileKind, Skipped } from '../model/report.js';
import type { Problem, RuleInfo } from '../model/rule.js';

export interface Raised {
  readonly rule: RuleInfo;
  /** The name of the check that it is shown under. */
  readonly check: string;
  readonly problem: Problem;
  /** How many more of the rule's problems follow this one, and were only counted. */
  readonly unlisted: number;
}

/** What the rules found in a file, before the config has its say. */
export interface FileOutcome {
  readonly path: string;
  readonly kind: FileKind;
  readonly label: string;
  readonly checks: readonly CheckSummary[];
  readonly raised: readonly Raised[];
  readonly findingsOnly?: true;
  /** Kept only where there is a problem to place or to fix. */
  readonly source?: Pick<SourceFile, 'text' | 'bytes'>;
  /** The rule that says why the file could not be read. */
  readonly unreadBecause?: Raised;
  readonly details?: Details;
  readonly handoff?: Handoff;
}

export type Outcome = FileOutcome | Skipped;

/** One entry for a file that two formats checked, such as an export inside a skill. The first names its kind. */
export function merged(first: Outcome, second: Outcome): Outcome {
  if ('reason' in second) return first;
  if ('reason' in first) return second.raised.length > 0 ? second : first;
  if (first.findingsOnly && !second.findingsOnly) return merged(second, first);
  const keyOf = ({ rule, problem }: Raised): string => `${rule.id} ${problem.at?.start ?? ''}`;
  const known = new Set(first.raised.map(keyOf));
  const more = second.raised.filter((each) => !known.has(keyOf(each)));
  const moreChecks = second.checks.filter(
    ({ name }) => more.some(({ check }) => check === name) && !first.checks.some((check) => check.name === name),
  );
  return {
    ...first,
    source: first.source ?? second.source,
    raised: [...first.raised, ...more],
    checks: [...first.checks, ...moreChecks],
  };
}
