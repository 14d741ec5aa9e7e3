// What a hook prints: only what its user has to know or do.
import { type Cause, causesOf } from '../engine/recovery.js';
import { DETAILED_FINDINGS } from '../model/limits.js';
import type { FileReport, Report } from '../model/report.js';
import { oneLine } from './escape.js';
import {
  closingBlocks,
  fileTitle,
  hintLines,
  noteLines,
  numbered,
  type Paint,
  paragraphs,
  problemLines,
} from './text.js';
import { checkTitle, cleanRemainder, counts, filesWorthShowing, MARKS, onlyWarns, repeatsOf } from './wording.js';

const entry = (path: string, cause: Cause, paint: Paint): string[] => [
  ...problemLines(path, cause.first, paint),
  ...repeatsOf(cause).map(({ lead, message }) => `    ${lead}${message ? `: ${oneLine(message)}` : ''}`),
  ...hintLines(cause.first, cause.recovery),
];

function fileBlocks(file: FileReport, paint: Paint): string[][] {
  const { path, checks, findings, findingsOnly } = file;
  const failed = checks
    .filter(({ status }) => status === 'fail' && !findingsOnly)
    .map(({ name }) => `  ${paint('fail', MARKS.fail)} ${checkTitle(name)}`);
  return [
    [fileTitle(file, paint) + failed.join('')],
    ...causesOf(findings.slice(0, DETAILED_FINDINGS)).map((cause) => entry(path, cause, paint)),
    ...closingBlocks(file),
  ];
}

/** An edit to the config is only pointed out, and is no fault. */
function aboutWarnings(report: Report): string {
  const hasFault = onlyWarns({ ...report, files: report.files.filter(({ kind }) => kind !== 'config') });
  return `A warning does not stop the commit.${hasFault ? ' Fix it in the next one, or amend this one.' : ''}`;
}

export function renderHook(report: Report, paint: Paint): string {
  const { classification, files, skipped, recovery, escalation, notes } = report;
  const shown = filesWorthShowing(report);
  const hasMore = ({ findings, note }: FileReport): boolean => findings.length > 0 || note !== undefined;
  return paragraphs([
    ...shown.filter(hasMore).flatMap((file) => fileBlocks(file, paint)),
    [
      ...shown.filter((file) => !hasMore(file)).map((file) => fileTitle(file, paint)),
      ...(shown.length < files.length ? [cleanRemainder(files.length - shown.length)] : []),
      ...skipped.map(({ path, reason }) => `Skipped ${oneLine(path)}: ${oneLine(reason)}`),
      `${paint('bold', 'Classification:')} ${paint(classification, classification)} (${counts(report)})`,
      ...(onlyWarns(report) ? [aboutWarnings(report)] : []),
      ...noteLines(notes),
    ],
    recovery.length > 0 ? [paint('bold', 'Recovery steps'), ...numbered(recovery)] : [],
    classification === 'CRITICAL' ? [`${paint('bold', 'Escalation:')} ${escalation}`] : [],
  ]);
}
