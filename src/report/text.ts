// The whole report for a terminal, and the parts that the shorter ones share with it.
import { DETAILED_FINDINGS } from '../model/limits.js';
import type { Check, Excerpt, FileReport, Finding, Report } from '../model/report.js';
import { isBlocking } from '../model/severity.js';
import { groupBy } from '../text/collections.js';
import { plural } from '../text/phrases.js';
import { oneLine, withoutCommands } from './escape.js';
import {
  type FindingGroup,
  findingsIn,
  fixHunks,
  fixSteps,
  groupFindings,
  hasAutomaticFix,
  repeatsOf,
  sectionOf,
  splitStep,
  stepsOf,
} from './findings.js';
import {
  checkedKinds,
  checkTitle,
  cleanRemainder,
  contextCount,
  filesWorthShowing,
  fileVerdictDetail,
  hasAny,
  MARKS,
  questionsUnder,
  REREAD_ADVICE,
  verdictDetail,
  withoutSteps,
} from './wording.js';

const ANSI = {
  ...{ bold: 1, dim: 2 },
  ...{ CLEAN: 32, OPERATIONAL: 33, CRITICAL: 31 },
  ...{ pass: 32, warn: 33, fail: 31, skip: 2 },
  ...{ critical: 31, error: 31, warning: 33, notice: 36 },
};

export type Paint = (style: keyof typeof ANSI, text: string) => string;

export const painter =
  (colour: boolean): Paint =>
  (style, text) =>
    colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;

/** Joins paragraphs, each a list of lines whose repository text has been through `oneLine`. */
export const paragraphs = (blocks: readonly (readonly string[])[]): string =>
  withoutCommands(
    `${blocks
      .filter(({ length }) => length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n')}\n`,
  );

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g;
const columns = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

function excerptLines(
  line: number,
  { text, start, length }: Excerpt,
  carets: (text: string) => string,
  paint: Paint,
): string[] {
  const gutter = (label: string): string => paint('dim', `    ${label.padStart(String(line).length)} │`);
  const underline = '^'.repeat(Math.max(1, columns(text.slice(start, start + length))));
  return [
    `${gutter(String(line))} ${oneLine(text)}`,
    `${gutter('')} ${' '.repeat(columns(text.slice(0, start)))}${carets(underline)}`,
  ];
}

const stepLines = (step: string): string[] => step.split('\n').map((line) => `    ${oneLine(line)}`);

function problemLines(path: string, finding: Finding, paint: Paint): string[] {
  const { line, column, severity, message, rule, excerpt } = finding;
  return [
    `  ${oneLine(path)}:${line}:${column}  ${paint(severity, severity)}  ${oneLine(message)}  ${paint('dim', rule)}`,
    ...(excerpt ? excerptLines(line, excerpt, (text) => paint(severity, text), paint) : []),
  ];
}

/** The recovery steps cover only blocking findings, so any other is printed with its own step. */
export const findingLines = (path: string, finding: Finding, paint: Paint): string[] => [
  ...problemLines(path, finding, paint),
  ...(isBlocking(finding) ? [] : stepLines(finding.recovery)),
];

function groupLines(group: FindingGroup, paint: Paint): string[] {
  const [first] = group;
  const repeats = repeatsOf(group).map(({ lead, otherPath, message }) =>
    oneLine(`    ${lead}${otherPath ? ` of ${otherPath}` : ''}${message ? `: ${message}` : ''}`),
  );
  return [
    ...problemLines(first.path, first, paint),
    ...repeats,
    ...(isBlocking(first) ? [] : stepsOf(group).flatMap(stepLines)),
  ];
}

export const fileTitle = (file: FileReport, paint: Paint): string =>
  `${paint('bold', oneLine(file.path))}  ${file.label}  ${paint(file.classification, file.classification)}${fileVerdictDetail(file)}`;

/** Each file with its findings, and then the lines to re-read. `heading` gives the lines that open a file. */
export function fileBlocks(
  files: readonly FileReport[],
  paint: Paint,
  { heading, isShort }: { readonly heading: (file: FileReport) => string[]; readonly isShort: boolean },
): string[][] {
  const findings = findingsIn(files, DETAILED_FINDINGS);
  const toReread = findings.filter((finding) => sectionOf(finding) === 'reread');
  const others = findings.filter((finding) => sectionOf(finding) !== 'reread');
  const groups = groupBy(groupFindings(others, isShort), ([{ path }]) => path);
  const blocksOf = (file: FileReport): string[][] => {
    const hidden = file.findings.length - DETAILED_FINDINGS;
    const blocks = [
      ...(groups.get(file.path) ?? []).map((group) => groupLines(group, paint)),
      ...(hidden > 0 ? [[`  and ${plural(hidden, 'more finding')}; --format json lists them all`]] : []),
      ...(file.note ? [[`  Note: ${oneLine(file.note)}`]] : []),
    ];
    const isToldElsewhere = blocks.length === 0 && file.findingsOnly && file.classification === 'CLEAN';
    return isToldElsewhere ? [] : [heading(file), ...blocks];
  };
  return [
    ...files.flatMap(blocksOf),
    toReread.length > 0 ? [paint('bold', 'Lines to re-read'), `  ${REREAD_ADVICE}`] : [],
    ...toReread.map((finding) => problemLines(finding.path, finding, paint)),
  ];
}

function checkLines({ checks, answers, findingsOnly }: FileReport, paint: Paint): string[] {
  const linesOf = ({ name, status, detail }: Check): string[] => [
    `  ${paint(status, MARKS[status])} ${checkTitle(name).padEnd(12)}  ${oneLine(detail)}`,
    ...questionsUnder(name, answers).map(([question, answer]) => `      ${question.padEnd(22)}  ${oneLine(answer)}`),
  ];
  return findingsOnly ? [] : checks.flatMap(linesOf);
}

export const fixLines = (files: readonly FileReport[]): string[] =>
  fixSteps(files).flatMap((step) => step.split('\n').map((line, index) => (index > 0 ? '  ' : '') + oneLine(line)));

const MAX_HUNKS = 30;

function fixBlocks(files: readonly FileReport[], paint: Paint): string[][] {
  const hunks = fixHunks(files);
  const painted = (line: string): string =>
    `  ${paint(line.startsWith('+') ? 'pass' : line.startsWith('-') ? 'fail' : 'dim', oneLine(line))}`;
  return [
    hunks.length > 0 ? [paint('bold', 'Automatic fixes'), ...hunks.slice(0, MAX_HUNKS).flat().map(painted)] : [],
    hunks.length > MAX_HUNKS ? [`  and ${plural(hunks.length - MAX_HUNKS, 'more place')}`] : [],
    fixLines(files).map((line) => `  ${line}`),
  ];
}

export function numbered(steps: readonly string[]): string[] {
  return steps.flatMap((step, index) => {
    const [advice, commands] = splitStep(step);
    const label = `  ${index + 1}. `;
    return [label + oneLine(advice), ...commands.map((command) => ' '.repeat(label.length) + oneLine(command))];
  });
}

export const noteLines = (notes: readonly string[]): string[] => notes.map((note) => `Note: ${oneLine(note)}`);

export const verdictLine = (report: Report, paint: Paint): string =>
  `${paint('bold', 'Classification:')} ${paint(report.classification, report.classification)}${verdictDetail(report)}`;

export function renderText(report: Report, paint: Paint): string {
  const { files, skipped, recovery, escalation, scenario, notes } = report;
  const shown = filesWorthShowing(report);
  const title = (text: string): string => paint('bold', text);
  const heading = (file: FileReport): string[] => [fileTitle(file, paint), ...checkLines(file, paint)];
  return paragraphs([
    files.length > 0 ? [title('Check summary')] : [],
    ...fileBlocks(shown, paint, { heading, isShort: false }),
    shown.length < files.length ? [cleanRemainder(files.length - shown.length)] : [],
    ...fixBlocks(files, paint),
    skipped.length > 0
      ? [title('Skipped'), ...skipped.map(({ path, reason }) => `  ${oneLine(path)}: ${oneLine(reason)}`)]
      : [],
    [verdictLine(report, paint)],
    [title('Recovery steps'), ...(recovery.length > 0 ? numbered(recovery) : [`  ${withoutSteps(report)}`])],
    [`${title('Escalation:')} ${escalation}`],
    [`${title('Context files:')} ${contextCount(report)}`],
    scenario ? [title('Tessl command'), `  ${oneLine(scenario.command)}`] : [],
    noteLines(scenario?.caution === undefined ? notes : [scenario.caution, ...notes]),
  ]);
}

export interface Audit {
  /** How to call the command. */
  readonly program: string;
  /** Whether a hook or a CI job already runs the gate. */
  readonly isSetUp: boolean;
}

function stepsAfterAudit({ files, recovery }: Report, { program, isSetUp }: Audit): string[] {
  const warnings = findingsIn(files).filter(({ severity }) => severity === 'warning');
  const hasFixes = warnings.some(hasAutomaticFix);
  const isByHand = !warnings.every(hasAutomaticFix);
  const noun = hasAny(files, 'warnings') ? 'warnings' : 'untrue lines';
  return [
    recovery.length > 0 && 'Take the recovery steps above.',
    hasFixes && `Apply the automatic fixes:\n${program} check --all --fix`,
    isByHand && `Correct the ${hasFixes ? 'other ' : ''}${noun} by hand, as each one says.`,
    !isSetUp && `Have each commit checked from now on:\n${program} init`,
  ].filter((step) => step !== false);
}

/** A full audit is often someone's first run, so it ends with what was checked and what to do next. */
export function renderAudit(report: Report, paint: Paint, audit: Audit): string {
  const [kinds, steps] = [checkedKinds(report), stepsAfterAudit(report, audit)];
  const skipped = report.skipped.length > 0 ? ` Skipped: ${plural(report.skipped.length, 'file')}, listed above.` : '';
  const ending = paragraphs([
    [
      `${paint('bold', 'Checked:')} ${kinds || 'nothing, as no context file, handoff or Tasker export was read'}.${skipped}`,
    ],
    steps.length > 0
      ? [paint('bold', steps.length > 1 ? 'Next steps' : 'Next step'), ...numbered(steps)]
      : [`${paint('bold', 'Next step:')} none. The gate is already set up here.`],
  ]);
  return `${renderText(report, paint)}\n${ending}`;
}
