// Reads one format's files, and runs its rules on them.
import type { Candidate, Contents, Format, SourceFile } from '../model/format.js';
import { FINDINGS_PER_RULE } from '../model/limits.js';
import type { FileKind } from '../model/report.js';
import type { Fault, PlacedProblem, Rule, RuleInfo } from '../model/rule.js';
import type { Run } from '../model/run.js';
import { secretRule } from '../safety/rules.js';
import { isBlob } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { encodingRule, FAULT_RULES, unreadKeys } from './file-rules.js';
import { type OpenedFile, openFiles } from './open-files.js';
import type { FileOutcome, Outcome, Raised } from './outcome.js';
import { raise } from './raise.js';

/** For rules about the repository as a whole. Each path is there for its findings alone. */
export async function checkRepository(
  rules: readonly Rule<Run, PlacedProblem>[],
  kind: FileKind,
  run: Run,
): Promise<FileOutcome[]> {
  return (await raise(rules, run)).map((raised) => ({
    path: raised.problem.path,
    label: raised.problem.label,
    kind,
    checks: [{ name: raised.check, detail: '' }],
    raised: [raised],
    findingsOnly: true,
  }));
}

type Findings = Pick<FileOutcome, 'checks' | 'raised' | 'unreadBecause'>;

/** The first check fails, and the others have nothing to work on. */
async function checkUnread<Subject>({ checks, faultRules = [] }: Format<Subject>, fault: Fault): Promise<Findings> {
  const raised = await raise([...FAULT_RULES, ...faultRules], fault, checks[0]);
  return {
    checks: checks.map((name) => ({ name, detail: 'not run', skipped: true })),
    raised,
    unreadBecause: raised[0],
  };
}

async function checkContents<Subject>(
  format: Format<Subject>,
  file: SourceFile,
  { subject, checks }: Contents<Subject>,
  { intent }: Run,
): Promise<Findings> {
  const applies = ({ group, checksUntouched }: Rule<Subject>): boolean =>
    (checksUntouched ?? !file.isUntouched) && checks.some(({ name }) => name === group);
  const raised = await raise(
    format.rules.filter(applies),
    subject,
    undefined,
    intent.wantsFixes ? Infinity : FINDINGS_PER_RULE,
  );
  // Most of an untouched file's checks were not run, and so have not passed.
  if (file.isUntouched) return { checks: checks.map((check) => ({ ...check, isQuiet: true })), raised };
  return { checks, raised: [...(await raise([encodingRule], file, checks[0]?.name)), ...raised] };
}

/** After --fix, git add would also stage whatever else the working copy has. */
function sparingOtherEdits(
  raised: readonly Raised[],
  { path, text }: SourceFile,
  { repo, intent }: Run,
  maxBytes: number,
): readonly Raised[] {
  const onDisk =
    intent.subject === 'commit' && raised.some(({ problem }) => problem.fix)
      ? repo.clone?.readFile(path, maxBytes)
      : undefined;
  if (!isBlob(onDisk) || decode(onDisk.bytes).replaceAll('\r', '') === text.replaceAll('\r', '')) return raised;
  return raised.map((each) => (each.problem.fix ? { ...each, problem: { ...each.problem, stage: [] } } : each));
}

async function checkFile<Subject>(
  format: Format<Subject>,
  { chosen: { path, isUntouched, isReliedOn }, skipped, file }: OpenedFile,
  run: Run,
): Promise<Outcome | undefined> {
  const reading = file ? await format.read(file, run) : { skipped: skipped ?? '' };
  // What was wrong with an untouched file before the change is not the change's concern.
  if (!reading || (isUntouched && !('subject' in reading))) return undefined;
  if (skipped !== undefined || !file) return { path, reason: skipped ?? '' };
  const problems = isUntouched ? [] : await unreadKeys(file, run);
  const keys = problems.map((problem) => ({ rule: secretRule, problem, check: secretRule.group, unlisted: 0 }));
  if ('skipped' in reading) {
    const checks = [{ name: secretRule.group, detail: '' }];
    return keys.length > 0
      ? { path, kind: format.kind, label: format.label, checks, raised: keys }
      : { path, reason: reading.skipped };
  }

  const contents = 'subject' in reading ? reading : undefined;
  const findings =
    'fault' in reading ? await checkUnread(format, reading.fault) : await checkContents(format, file, reading, run);
  return {
    path,
    kind: format.kind,
    label: contents?.label ?? format.label,
    ...findings,
    raised: [...keys, ...sparingOtherEdits(findings.raised, file, run, format.maxBytes)],
    findingsOnly: isUntouched || (format.findingsOnly && !isReliedOn) ? true : undefined,
    source: findings.raised.length > 0 ? file : undefined,
    details: isUntouched ? undefined : reading.details,
    handoff: run.intent.wantsHandoffs ? await contents?.handoff?.() : undefined,
  };
}

/** A format with its type of subject hidden. */
export interface Checker {
  readonly rules: readonly RuleInfo[];
  check(candidates: readonly Candidate[], run: Run): Promise<Outcome[]>;
}

export const checkerOf = <Subject>(format: Format<Subject>): Checker => ({
  rules: [...(format.faultRules ?? []), ...format.rules, ...(format.repositoryRules ?? [])],
  async check(candidates, run) {
    const pending: Promise<Outcome | undefined>[] = [];
    for await (const opened of openFiles(await format.choose(candidates, run), format, run)) {
      const outcome = checkFile(format, opened, run);
      pending.push(outcome);
      if (format.checksTogether)
        outcome.catch(() => undefined); // A failure is thrown below.
      else await outcome;
    }
    const outcomes = (await Promise.all(pending)).filter((outcome) => outcome !== undefined);
    return outcomes.concat(await checkRepository(format.repositoryRules ?? [], format.kind, run));
  },
});
