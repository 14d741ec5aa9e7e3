import { excerpter } from './excerpt.js';
import { lazy } from '../text/lazy.js';
import { indexAt, linesOf } from '../text/lines.js';
import type { CheckOutcome, FileOutcome, Problem } from '../model/legacy.js';
import { siblingOf } from '../text/paths.js';
import { type Invocation, recoveryOf } from './recovery.js';
import type { Check, FileReport, Finding } from '../model/report.js';
import type { Selection } from '../config/selection.js';
import { classify, isBlocking, type Severity, worstFirst } from '../model/severity.js';
import { plural } from '../text/phrases.js';

/** The findings of one file that get an excerpt, and that the text report prints. */
export const DETAILED_FINDINGS = 30;

interface Graded {
  readonly problem: Problem;
  readonly severity: Severity;
}

const inReportOrder = (a: Graded, b: Graded): number =>
  worstFirst(a, b) || (a.problem.at?.start ?? 0) - (b.problem.at?.start ?? 0);

function grade(problems: readonly Problem[], path: string, selection: Selection): Graded[] {
  return problems.flatMap((problem) => {
    const severity = selection.severityOf(problem.rule, path);
    if (severity === 'off') return [];
    const { atMost = severity } = problem;
    return { problem, severity: worstFirst({ severity }, { severity: atMost }) < 0 ? atMost : severity };
  });
}

function summarise(outcome: CheckOutcome, graded: readonly Graded[]): Check {
  const { name } = outcome;
  const noted = graded.filter(({ severity }) => severity !== 'notice');
  const [worst] = noted.sort(inReportOrder);
  if (!worst) {
    if (graded.length < outcome.problems.length) return { name, status: 'skip', detail: 'turned off in the config' };
    return { name, status: outcome.skipped ? 'skip' : 'pass', detail: outcome.detail };
  }
  const more = noted.length > 1 ? ` (and ${plural(noted.length - 1, 'more finding')})` : '';
  return { name, status: isBlocking(worst) ? 'fail' : 'warn', detail: outcome.failure ?? worst.problem.message + more };
}

/** Applies the config to what a checker found, and works out positions, which only findings need. */
export function assess(outcome: FileOutcome, selection: Selection, invocation: Invocation): FileReport {
  const { text = '', checks, path, kind, label, ...details } = outcome;
  const graded = checks.map(({ problems }) => grade(problems, path, selection));
  const lines = lazy(() => [...linesOf(text)]);
  const excerpt = lazy(() =>
    excerpter(
      text,
      checks.flatMap(({ problems }) => problems.flatMap(({ conceal, at }) => (conceal && at ? at : []))),
    ),
  );

  const rename = graded.flat().find((each) => isBlocking(each) && each.problem.rename)?.problem.rename;
  const pathAfterRename = rename === undefined ? path : siblingOf(path, rename);

  const toFinding = ({ problem, severity }: Graded, rank: number): Finding => {
    const { at } = problem;
    const index = at ? indexAt(lines(), at.start) : 0;
    const line = at && lines()[index];
    return {
      rule: problem.rule.id,
      severity,
      message: problem.message,
      ...recoveryOf(problem, problem.rename ? path : pathAfterRename, invocation),
      renameTo: problem.rename,
      line: index + 1,
      column: line ? at.start - line.start + 1 : 1,
      excerpt: line && rank < DETAILED_FINDINGS ? excerpt()(line, at) : undefined,
    };
  };
  const findings = graded.flat().sort(inReportOrder).map(toFinding);
  return {
    path,
    kind,
    label,
    classification: classify(findings),
    checks: checks.map((check, index) => summarise(check, graded[index] ?? [])),
    findings,
    ...details,
  };
}
