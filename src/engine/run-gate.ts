import { assess } from './assess.js';
import type { Checker, Run } from '../model/format.js';
import { FILE_RULES } from './file-rules.js';
import type { FileOutcome, Outcome } from '../model/legacy.js';
import { ESCALATION, type Invocation, recoverySteps } from './recovery.js';
import type { ContextFile, FileReport, Report, Scenario, Skipped } from '../model/report.js';
import { classify } from '../model/severity.js';
import type { Snapshot } from '../model/snapshot.js';
import { byPath } from '../text/phrases.js';

export interface Verdicts {
  readonly files: readonly FileReport[];
  readonly skipped: readonly Skipped[];
}

export async function runCheckers(run: Run, checkers: readonly Checker[]): Promise<Outcome[]> {
  let outcomes: Outcome[] = [];
  let targets = run.snapshot.targets;
  for (const checker of checkers) {
    const found = await checker.check(run, targets);
    const taken = new Set(found.map(({ path }) => path));
    if (taken.size > 0) targets = targets.filter(({ path }) => !taken.has(path));
    outcomes = outcomes.concat(found);
  }
  return outcomes;
}

export function configChange({ targets, deleted }: Snapshot, path: string): FileOutcome[] {
  const status = targets.find((target) => target.path === path)?.status;
  if (!deleted.includes(path) && (status === undefined || status === 'found' || status === 'named')) return [];
  const problem = { rule: FILE_RULES.configChanged, message: "this change edits the gate's own config" };
  return [{ path, kind: 'config', label: 'config', checks: [{ name: 'config', detail: '', problems: [problem] }] }];
}

export function judge(outcomes: readonly Outcome[], run: Run, invocation: Invocation): Verdicts {
  const files = outcomes
    .filter((outcome) => 'checks' in outcome)
    .map((outcome) => assess(outcome, run.selection, invocation))
    // A file with one check is there for its findings alone.
    .filter(({ checks, findings }) => checks.length > 1 || findings.length > 0);
  return { files: files.sort(byPath), skipped: outcomes.filter((outcome) => 'reason' in outcome).sort(byPath) };
}

export interface Appendix {
  readonly contextFiles: readonly ContextFile[];
  readonly scenario?: Scenario;
  readonly notes?: readonly string[];
}

export function buildReport({ files, skipped }: Verdicts, { contextFiles, scenario, notes = [] }: Appendix): Report {
  const classification = classify(files.flatMap(({ findings }) => findings.slice(0, 1)));
  return {
    version: 1,
    classification,
    files,
    skipped,
    recovery: recoverySteps(files),
    escalation: ESCALATION[classification],
    context: { files: contextFiles },
    scenario: scenario ?? null,
    notes,
  };
}
