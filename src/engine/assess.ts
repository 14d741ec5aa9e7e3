import type { Selection } from '../model/config.js';
import type { CheckSummary } from '../model/format.js';
import type { Invocation } from '../model/invocation.js';
import { DETAILED_FINDINGS } from '../model/limits.js';
import type { Check, FileReport, Finding } from '../model/report.js';
import type { Run } from '../model/run.js';
import { classify, isBlocking, type Severity, worstFirst } from '../model/severity.js';
import { lazy } from '../text/lazy.js';
import { indexAt, linesOf } from '../text/lines.js';
import { siblingOf } from '../text/paths.js';
import { plural } from '../text/phrases.js';
import { excerpter } from './excerpt.js';
import type { FileOutcome, Raised } from './outcome.js';
import { recoveryOf } from './recovery.js';

interface Graded extends Raised {
  readonly severity: Severity;
}

const inReportOrder = (a: Graded, b: Graded): number =>
  worstFirst(a, b) || (a.problem.at?.start ?? 0) - (b.problem.at?.start ?? 0);

function grade({ path, raised }: FileOutcome, selection: Selection): Graded[] {
  return raised.flatMap((each) => {
    const severity = selection.severityOf(each.rule, path);
    if (severity === 'off') return [];
    const { atMost = severity } = each.problem;
    return { ...each, severity: worstFirst({ severity }, { severity: atMost }) < 0 ? atMost : severity };
  });
}

function summarise(
  { name, detail, failure, skipped }: CheckSummary,
  raised: readonly Raised[],
  graded: readonly Graded[],
): Check {
  const own = graded.filter(({ check }) => check === name);
  const noted = own.filter(({ severity }) => severity !== 'notice');
  const [worst] = noted;
  if (!worst) {
    const isOff = own.length < raised.filter(({ check }) => check === name).length;
    return isOff
      ? { name, status: 'skip', detail: 'turned off in the config' }
      : { name, status: skipped ? 'skip' : 'pass', detail };
  }
  const others = noted.reduce((sum, { unlisted }) => sum + unlisted, noted.length - 1);
  const more = others > 0 ? ` (and ${plural(others, 'more finding')})` : '';
  return { name, status: isBlocking(worst) ? 'fail' : 'warn', detail: failure ?? worst.problem.message + more };
}

function toFindings(
  { path, raised, source }: FileOutcome,
  graded: readonly Graded[],
  invocation: Invocation,
): Finding[] {
  const text = source?.text ?? '';
  const lines = lazy(() => [...linesOf(text)]);
  const excerpt = lazy(() =>
    excerpter(
      text,
      raised.flatMap(({ problem: { conceal, at } }) => (conceal && at ? at : [])),
    ),
  );
  const rename = graded.find((each) => isBlocking(each) && each.problem.rename)?.problem.rename;
  const pathAfterRename = rename === undefined ? path : siblingOf(path, rename);

  return graded.map(({ rule, problem, severity, unlisted }, rank) => {
    const { at } = problem;
    const index = at ? indexAt(lines(), at.start) : 0;
    const line = at && lines()[index];
    return {
      rule: rule.id,
      severity,
      category: rule.category,
      cause: problem.cause,
      message: problem.message + (unlisted > 0 ? ` (and ${plural(unlisted, 'more finding')} of this rule)` : ''),
      ...recoveryOf(rule, problem, problem.rename ? path : pathAfterRename, invocation),
      renameTo: problem.rename,
      line: index + 1,
      column: line ? at.start - line.start + 1 : 1,
      excerpt: line && rank < DETAILED_FINDINGS ? excerpt()(line, at) : undefined,
    };
  });
}

/** Applies the config to what the rules found, and works out positions, which only findings need. */
export function assess(outcome: FileOutcome, { selection, invocation }: Run): FileReport {
  const { path, kind, label, checks, raised, findingsOnly, details } = outcome;
  const graded = grade(outcome, selection).sort(inReportOrder);
  const findings = toFindings(outcome, graded, invocation);
  return {
    path,
    kind,
    label,
    classification: classify(findings),
    checks: checks
      .filter(({ name, isQuiet }) => !isQuiet || graded.some(({ check }) => check === name))
      .map((check) => summarise(check, raised, graded)),
    findings,
    findingsOnly,
    ...details,
  };
}
