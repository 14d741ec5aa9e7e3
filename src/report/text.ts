import { DETAILED_FINDINGS } from '../model/limits.js';
import type { Check, Excerpt, FileReport, Finding, Report } from '../model/report.js';
import { isBlocking } from '../model/severity.js';
import { plural } from '../text/phrases.js';
import { oneLine, withoutCommands } from './escape.js';
import {
  checkTitle,
  cleanRemainder,
  contextCount,
  counts,
  FILE_MEANINGS,
  filesWorthShowing,
  MARKS,
  onlyWarns,
  questionsUnder,
  splitStep,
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

/** Only what blocks is listed under the recovery steps, so any other finding has its step with it. */
export function hintLines(finding: Finding, recovery = finding.recovery): string[] {
  if (isBlocking(finding)) return [];
  const [advice, command] = splitStep(recovery);
  return [`    ${oneLine(advice)}`, ...(command ? [`    ${oneLine(command)}`] : [])];
}

export function problemLines(path: string, finding: Finding, paint: Paint): string[] {
  const { line, column, severity, message, rule, excerpt } = finding;
  return [
    `  ${oneLine(path)}:${line}:${column}  ${paint(severity, severity)}  ${oneLine(message)}  ${paint('dim', rule)}`,
    ...(excerpt ? excerptLines(line, excerpt, (text) => paint(severity, text), paint) : []),
  ];
}

export const findingLines = (path: string, finding: Finding, paint: Paint): string[] => [
  ...problemLines(path, finding, paint),
  ...hintLines(finding),
];

export const fileTitle = ({ path, label, classification }: FileReport, paint: Paint): string =>
  `${paint('bold', oneLine(path))}  ${label}  ${paint(classification, classification)}${FILE_MEANINGS[classification]}`;

/** What follows a file's findings. */
export function closingBlocks({ findings, note }: FileReport): string[][] {
  const hidden = findings.length - DETAILED_FINDINGS;
  return [
    hidden > 0 ? [`  and ${plural(hidden, 'more finding')}; --format json lists them all`] : [],
    note ? [`  Note: ${oneLine(note)}`] : [],
  ];
}

function fileBlocks(file: FileReport, paint: Paint): string[][] {
  const { path, checks, answers, findings, findingsOnly } = file;
  const checkLines = ({ name, status, detail }: Check): string[] => [
    `  ${paint(status, MARKS[status])} ${checkTitle(name).padEnd(12)}  ${oneLine(detail)}`,
    ...questionsUnder(name, answers).map(([question, answer]) => `      ${question.padEnd(22)}  ${oneLine(answer)}`),
  ];
  return [
    [fileTitle(file, paint), ...(findingsOnly ? [] : checks.flatMap(checkLines))],
    ...findings.slice(0, DETAILED_FINDINGS).map((finding) => findingLines(path, finding, paint)),
    ...closingBlocks(file),
  ];
}

export function numbered(steps: readonly string[]): string[] {
  return steps.flatMap((step, index) => {
    const [advice, command] = splitStep(step);
    const label = `  ${index + 1}. `;
    return [label + oneLine(advice), ...(command ? [' '.repeat(label.length) + oneLine(command)] : [])];
  });
}

export const noteLines = (notes: readonly string[]): string[] => notes.map((note) => `Note: ${oneLine(note)}`);

export function renderText(report: Report, paint: Paint): string {
  const { classification, files, skipped, recovery, escalation, scenario, notes } = report;
  const shown = filesWorthShowing(report);
  const title = (text: string): string => paint('bold', text);
  return paragraphs([
    files.length > 0 ? [title('Check summary')] : [],
    ...shown.flatMap((file) => fileBlocks(file, paint)),
    shown.length < files.length ? [cleanRemainder(files.length - shown.length)] : [],
    skipped.length > 0
      ? [title('Skipped'), ...skipped.map(({ path, reason }) => `  ${oneLine(path)}: ${oneLine(reason)}`)]
      : [],
    [`${title('Classification:')} ${paint(classification, classification)} (${counts(report)})`],
    [
      title('Recovery steps'),
      ...(recovery.length > 0
        ? numbered(recovery)
        : [`  None required.${onlyWarns(report) ? ' Each warning has its own step, above.' : ''}`]),
    ],
    [`${title('Escalation:')} ${escalation}`],
    [`${title('Context files:')} ${contextCount(report)}`],
    scenario ? [title('Tessl command'), `  ${oneLine(scenario.command)}`] : [],
    noteLines(scenario?.caution === undefined ? notes : [scenario.caution, ...notes]),
  ]);
}
