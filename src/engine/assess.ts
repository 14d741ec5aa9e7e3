// Turns what the rules found in a file into its entry in the report.
import type { Selection } from '../model/config.js';
import type { CheckSummary } from '../model/format.js';
import type { Invocation } from '../model/invocation.js';
import { DETAILED_FINDINGS } from '../model/limits.js';
import type { Check, FileReport, Finding } from '../model/report.js';
import type { Run } from '../model/run.js';
import { classify, isBlocking, type Severity, worstFirst } from '../model/severity.js';
import { siblingOf } from '../text/paths.js';
import { plural } from '../text/phrases.js';
import type { FileOutcome, Raised } from './outcome.js';
import { recoveryOf } from './recovery.js';
import { SourceView } from './source-view.js';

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
): Pick<FileReport, 'findings' | 'fixes'> {
  const concealed = raised.flatMap(({ problem: { conceal, at } }) => (conceal && at ? at : []));
  const view = new SourceView(source?.text ?? '', concealed);
  const shownFixes = graded
    .slice(0, DETAILED_FINDINGS)
    .map(({ problem: { fix } }) => (source && fix && view.canShow(fix) ? fix : undefined));
  const rename = graded.find((each) => isBlocking(each) && each.problem.rename)?.problem.rename;
  const pathAfterRename = rename === undefined ? path : siblingOf(path, rename);

  const findings = graded.map(({ rule, problem, severity, unlisted }, rank): Finding => {
    const [{ at }, fix] = [problem, shownFixes[rank]];
    return {
      rule: rule.id,
      severity,
      category: rule.category,
      cause: problem.cause,
      message: problem.message + (unlisted > 0 ? ` (and ${plural(unlisted, 'more finding')} of this rule)` : ''),
      ...recoveryOf(rule, problem, problem.rename ? path : pathAfterRename, invocation),
      renameTo: problem.rename,
      ...(at ? view.region(at) : { line: 1, column: 1 }),
      excerpt: at && rank < DETAILED_FINDINGS ? view.excerpt(at) : undefined,
      edits: fix && view.replacements(fix),
      unlisted: unlisted || undefined,
    };
  });
  const fixes = view.fixedLines(shownFixes.filter((fix) => fix !== undefined));
  return { findings, fixes: fixes.length > 0 ? fixes : undefined };
}

/** Applies the config to what the rules found, and works out positions, which only findings need. */
export function assess(outcome: FileOutcome, { selection, invocation }: Run): FileReport {
  const { path, kind, label, checks, raised, findingsOnly, details } = outcome;
  const graded = grade(outcome, selection).sort(inReportOrder);
  const { findings, fixes } = toFindings(outcome, graded, invocation);
  return {
    path,
    kind,
    label,
    classification: classify(findings),
    checks: checks
      .filter(({ name, isQuiet }) => !isQuiet || graded.some(({ check }) => check === name))
      .map((check) => summarise(check, raised, graded)),
    findings,
    fixes,
    findingsOnly,
    ...details,
  };
}
