// What a hook prints: only what its user has to know or do.
import { DETAILED_FINDINGS } from '../model/limits.js';
import type { FileReport, Finding, Report } from '../model/report.js';
import { groupBy } from '../text/collections.js';
import { plural } from '../text/phrases.js';
import { oneLine } from './escape.js';
import { findingLines, noteLines, numbered, type Paint, paragraphs } from './text.js';
import { checkTitle, cleanRemainder, counts, filesWorthShowing, MARKS } from './wording.js';

const MEANINGS = { CLEAN: '', OPERATIONAL: ': a fix is needed', CRITICAL: ': do not rely on the file' };

const title = ({ path, label, classification }: FileReport, paint: Paint): string =>
  `${paint('bold', oneLine(path))}  ${label}  ${paint(classification, classification)}`;

/** Findings of one rule are one entry, and only the first has its excerpt. */
const entry = (path: string, findings: readonly Finding[], paint: Paint): string[] =>
  findings.flatMap((finding, index) =>
    findingLines(path, index === 0 ? finding : { ...finding, excerpt: undefined }, paint),
  );

function fileBlocks(file: FileReport, paint: Paint): string[][] {
  const { path, checks, findings, findingsOnly, note } = file;
  const failed = checks.filter(({ status }) => status === 'fail' && !findingsOnly);
  const entries = groupBy(findings.slice(0, DETAILED_FINDINGS), ({ rule }) => rule);
  const hidden = findings.length - DETAILED_FINDINGS;
  return [
    [
      title(file, paint),
      ...failed.map(({ name, detail }) => `  ${paint('fail', MARKS.fail)} ${checkTitle(name)}  ${oneLine(detail)}`),
    ],
    ...[...entries.values()].map((same) => entry(path, same, paint)),
    hidden > 0 ? [`  and ${plural(hidden, 'more finding')}; --format json lists them all`] : [],
    note ? [`  Note: ${oneLine(note)}`] : [],
  ];
}

export function renderHook(report: Report, paint: Paint): string {
  const { classification, files, skipped, recovery, escalation, notes } = report;
  const shown = filesWorthShowing(report);
  const hasMore = ({ findings, note }: FileReport): boolean => findings.length > 0 || note !== undefined;
  return paragraphs([
    ...shown.filter(hasMore).flatMap((file) => fileBlocks(file, paint)),
    [
      ...shown.filter((file) => !hasMore(file)).map((file) => title(file, paint)),
      ...(shown.length < files.length ? [cleanRemainder(files.length - shown.length)] : []),
      ...skipped.map(({ path, reason }) => `Skipped ${oneLine(path)}: ${oneLine(reason)}`),
      `${paint('bold', 'Classification:')} ${paint(classification, classification)} (${counts(report)})${MEANINGS[classification]}`,
      ...noteLines(notes),
    ],
    recovery.length > 0 ? [paint('bold', 'Recovery steps'), ...numbered(recovery)] : [],
    classification === 'CRITICAL' ? [`${paint('bold', 'Escalation:')} ${escalation}`] : [],
  ]);
}
