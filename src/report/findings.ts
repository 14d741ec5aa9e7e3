// How every report arranges findings: by section, with those of one cause together, and their fixes as one diff.
import { causesOf, inStepOrder } from '../engine/recovery.js';
import type { FileReport, Finding } from '../model/report.js';
import { isBlocking } from '../model/severity.js';
import { groupBy } from '../text/collections.js';
import { grouped, mention } from '../text/phrases.js';

export type FindingSection = 'blocking' | 'untrue' | 'warnings' | 'reread' | 'notices';

export function sectionOf(finding: Finding): FindingSection {
  if (isBlocking(finding)) return 'blocking';
  if (finding.severity === 'notice') return finding.category === 'reread' ? 'reread' : 'notices';
  return finding.category === 'untrue' ? 'untrue' : 'warnings';
}

export interface FileFinding extends Finding {
  readonly path: string;
}

export const findingsIn = (files: readonly FileReport[], limitPerFile = Infinity): FileFinding[] =>
  files.flatMap(({ path, findings }) => findings.slice(0, limitPerFile).map((finding) => ({ ...finding, path })));

/** Findings that are shown as one entry. It is never empty. */
export type FindingGroup = readonly [FileFinding, ...FileFinding[]];

/**
 * Joins the findings that one event caused, in whatever file. With `alsoByStep`, for a short report, it also joins a
 * file's findings that one step fixes. Each line to re-read stays apart, since it has to be shown.
 */
export function groupFindings(findings: readonly FileFinding[], alsoByStep: boolean): FindingGroup[] {
  const keyOf = (finding: FileFinding): unknown => {
    const { path, rule, severity, cause, recovery, sharedRecovery = recovery } = finding;
    if (sectionOf(finding) === 'reread') return finding;
    if (cause !== undefined) return JSON.stringify([severity, cause]);
    return alsoByStep ? JSON.stringify([path, rule, severity, sharedRecovery]) : finding;
  };
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...others]) => (first ? [[first, ...others]] : []));
}

interface Repeat {
  /** Such as "also on lines 3, 7". */
  readonly lead: string;
  /** The first finding that it stands for. */
  readonly at: FileFinding;
  /** Set where it is in another file than the group's first finding. */
  readonly otherPath?: string;
  /** Left out where it is the first finding's. */
  readonly message?: string;
}

const MAX_LINES_NAMED = 10;

function lineList(lines: readonly number[]): string {
  const rest = lines.length > MAX_LINES_NAMED ? ` and ${grouped(lines.length - MAX_LINES_NAMED)} more` : '';
  return `${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${rest}`;
}

/** What a group's other findings add to its first: one item for each file and message. */
export function repeatsOf([first, ...others]: FindingGroup): Repeat[] {
  return [...groupBy(others, ({ path, message }) => `${path}\0${message}`).values()].map((same) => {
    const [at = first] = same;
    const lines = [...new Set(same.map(({ line }) => line))];
    const otherPath = at.path === first.path ? undefined : at.path;
    const message = at.message === first.message ? undefined : at.message;
    const isSameLine = otherPath === undefined && lines.every((line) => line === first.line);
    return { lead: isSameLine && message ? 'also' : `also on ${lineList(lines)}`, at, otherPath, message };
  });
}

/** A recovery step has its commands on the lines after its advice. */
export function splitStep(step: string): [advice: string, commands: string[]] {
  const [advice = '', ...commands] = step.split('\n');
  return [advice, commands];
}

export const hasAutomaticFix = ({ edits, step, command }: Finding): boolean =>
  edits !== undefined && step === 'run' && command !== undefined;

/** The distinct steps for these findings. Those that differ only in their file become one, with a command for each. */
function mergedSteps(all: readonly FileFinding[]): string[] {
  const steps = [...groupBy(all, ({ path }) => path)].flatMap(([path, findings]) =>
    causesOf(findings)
      .sort(inStepOrder)
      .map(({ recovery }) => ({
        recovery,
        forAnyFile: splitStep(recovery)[0].replaceAll(mention(path), 'each of these files'),
      })),
  );
  return [...groupBy(steps, ({ forAnyFile }) => forAnyFile)].flatMap(([advice, same]) => {
    const recoveries = [...new Set(same.map(({ recovery }) => recovery))];
    return recoveries.length === 1
      ? recoveries
      : [advice, ...recoveries.flatMap((each) => splitStep(each)[1])].join('\n');
  });
}

/** The steps to show with a group. A warning's automatic fix is not among them: it is shown once, with the others. */
export const stepsOf = (group: FindingGroup): string[] =>
  mergedSteps(group.filter((finding) => isBlocking(finding) || !hasAutomaticFix(finding)));

/** The steps that apply the automatic fixes. */
export const fixSteps = (files: readonly FileReport[]): string[] =>
  mergedSteps(findingsIn(files).filter(hasAutomaticFix));

/** What `--fix` would change: the lines of a diff for each place. It is for reading, since long lines are cut. */
export function fixHunks(files: readonly FileReport[]): string[][] {
  const marked = (mark: string, text: string): string[] => text.split('\n').map((line) => mark + line);
  return files.flatMap(({ path, fixes = [] }) =>
    fixes.map(({ line, before, after }) => [
      `@@ ${mention(path)}:${line} @@`,
      ...marked('-', before),
      ...marked('+', after),
    ]),
  );
}
