// The one way to a verdict: every command, the Action and the library come through here.
import { ownResumeEscalation } from '../model/handoff.js';
import type { FileReport, Report, Skipped } from '../model/report.js';
import type { GateRequest, Run, Verdict } from '../model/run.js';
import { classify } from '../model/severity.js';
import type { Plan } from '../tessl/scenario.js';
import { assess } from './assess.js';
import { contextAt, contextSummary, listContextFiles } from './context-summary.js';
import { examine, startRun } from './examine.js';
import type { Outcome } from './outcome.js';
import { ESCALATION, recoverySteps } from './recovery.js';

/** A file that could not be read is never called checked, even where the config silences the reason. */
function judge(outcome: Outcome, run: Run): FileReport | Skipped {
  if ('reason' in outcome) return outcome;
  const { path, unreadBecause } = outcome;
  if (unreadBecause && run.selection.severityOf(unreadBecause.rule, path) === 'off') {
    return { path, reason: `${unreadBecause.problem.message} (${unreadBecause.rule.id} is off in the config)` };
  }
  return assess(outcome, run);
}

/** An untouched file is only searched for what the change removes, and so does not count. */
function passedContextFiles(judged: readonly (FileReport | Skipped)[], { repo }: Run): number {
  const silent = judged.filter(
    (each) => 'checks' in each && each.kind === 'context' && each.findingsOnly && each.findings.length === 0,
  );
  const paths = new Set(silent.map(({ path }) => path));
  return repo.targets.filter(({ path }) => paths.has(path)).length;
}

async function planCommand(run: Run): Promise<Plan> {
  const request = run.intent.scenario;
  if (!request) return { notes: [] };
  const workspace = request.workspace ?? run.config.tessl.workspace ?? request.defaultWorkspace;
  const { planScenario } = await import('../tessl/scenario.js');
  return planScenario(
    { ...request, workspace },
    { history: run.repo.history, contextAt: (commits) => contextAt(commits, run) },
  );
}

export async function runGate(request: GateRequest): Promise<Verdict> {
  const notes = new Set(request.intent.notes);
  const run = startRun(request, notes);
  const [outcomes, contextFiles] = await Promise.all([examine(run), listContextFiles(run)]);
  const { scenario = null, notes: planNotes } = await planCommand(run);
  const summary = await contextSummary(run, contextFiles);

  const judged = outcomes.map((outcome) => judge(outcome, run));
  const files = judged
    .filter((each) => 'checks' in each)
    .filter(({ findingsOnly, findings }) => !findingsOnly || findings.length > 0);
  const classification = classify(files.flatMap(({ findings }) => findings.slice(0, 1)));
  const report: Report = {
    version: 1,
    classification,
    files,
    skipped: judged.filter((each) => 'reason' in each),
    recovery: recoverySteps(files),
    escalation: ownResumeEscalation(files) ?? ESCALATION[classification],
    context: { files: contextFiles, passed: passedContextFiles(judged, run) || undefined, ...summary },
    scenario,
    notes: [...notes, ...planNotes],
  };
  return { report, handoffs: outcomes.flatMap((outcome) => ('reason' in outcome ? [] : (outcome.handoff ?? []))) };
}
