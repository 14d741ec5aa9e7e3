// The one way to a verdict: every command, the Action and the library come through here.
import type { ContextFile, FileReport, Report, Skipped } from '../model/report.js';
import type { GateRequest, Run, Verdict } from '../model/run.js';
import { classify } from '../model/severity.js';
import { type Plan, planScenario, type ScenarioContext } from '../tessl/scenario.js';
import { assess } from './assess.js';
import { contextSummary } from './context-summary.js';
import { examine, startRun } from './examine.js';
import { loadContext } from './formats.js';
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

async function listContextFiles(run: Run): Promise<ContextFile[]> {
  if (!run.intent.wantsContextList && !run.intent.scenario) return [];
  if (!(await run.repo.tree()).isKnown)
    run.note('This large directory was not searched for context files; handoff-gate context does that.');
  return (await loadContext()).listContext(run);
}

/** An untouched file is only searched for what the change removes, and so does not count. */
function passedContextFiles(judged: readonly (FileReport | Skipped)[], { repo }: Run): number {
  const silent = judged.filter(
    (each) => 'checks' in each && each.kind === 'context' && each.findingsOnly && each.findings.length === 0,
  );
  const paths = new Set(silent.map(({ path }) => path));
  return repo.targets.filter(({ path }) => paths.has(path)).length;
}

/** The context files of today, and those that the commits' starting states had and that are gone since. */
async function contextAt(commits: readonly string[], run: Run): Promise<ScenarioContext> {
  const { repo } = run;
  const { listContext, scanContext } = await loadContext();
  const [tree, removed = []] = await Promise.all([repo.tree(), repo.history?.removedSince?.(commits)]);
  // Through the API, only what the change itself removes is known.
  const gone = [...new Set([...removed, ...repo.deleted])].filter(
    (path) => !tree.kindOf(path) || tree.kindOf(path) === 'directory',
  );
  if (gone.length === 0) return { contextFiles: await listContext(run), allPaths: tree.paths };
  const entries = tree.entries.concat(gone.map((path) => ({ path, kind: 'file' })));
  return { contextFiles: scanContext(entries, run), allPaths: tree.paths.concat(gone) };
}

async function planCommand(run: Run): Promise<Plan> {
  const request = run.intent.scenario;
  if (!request) return { notes: [] };
  const workspace = request.workspace ?? run.config.tessl.workspace ?? request.defaultWorkspace;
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
    escalation: ESCALATION[classification],
    context: { files: contextFiles, passed: passedContextFiles(judged, run) || undefined, ...summary },
    scenario,
    notes: [...notes, ...planNotes],
  };
  return { report, handoffs: outcomes.flatMap((outcome) => ('reason' in outcome ? [] : (outcome.handoff ?? []))) };
}
