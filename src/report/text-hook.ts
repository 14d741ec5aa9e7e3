// What a hook prints: only what its user has to know or do.
import type { FileReport, Report } from '../model/report.js';
import { isBlocking } from '../model/severity.js';
import { oneLine } from './escape.js';
import { hasAutomaticFix } from './findings.js';
import { fileBlocks, fileTitle, fixLines, noteLines, numbered, type Paint, paragraphs, verdictLine } from './text.js';
import { checkTitle, cleanRemainder, failsOnWarnings, filesWorthShowing, hasAny, MARKS } from './wording.js';

function titleWithFailures(file: FileReport, paint: Paint): string {
  const failed = file.checks.filter(({ status }) => status === 'fail' && !file.findingsOnly);
  return (
    fileTitle(file, paint) + failed.map(({ name }) => `  ${paint('fail', MARKS.fail)} ${checkTitle(name)}`).join('')
  );
}

function aboutWarnings(report: Report): string[] {
  const { classification, files } = report;
  if (classification !== 'CLEAN' || !hasAny(files, 'untrue', 'warnings')) return [];
  if (failsOnWarnings(report)) return ['The gate is set to fail on warnings, so this stops the commit.'];
  // An edit to the config is only pointed out, and is no fault.
  const faulty = files.filter(({ kind }) => kind !== 'config');
  const advice = hasAny(faulty, 'untrue', 'warnings') ? ' Fix it in the next one, or amend this one.' : '';
  return [`A warning does not stop the commit.${advice}`];
}

export function renderHook(report: Report, paint: Paint): string {
  const { classification, files, skipped, recovery, escalation, notes } = report;
  const shown = filesWorthShowing(report);
  const hasMore = ({ findings, note }: FileReport): boolean => findings.length > 0 || note !== undefined;
  const heading = (file: FileReport): string[] => [titleWithFailures(file, paint)];
  return paragraphs([
    ...fileBlocks(shown.filter(hasMore), paint, { heading, isShort: true }),
    // Where an error has an automatic fix, the recovery steps have the file's command.
    fixLines(files.filter(({ findings }) => !findings.filter(isBlocking).some(hasAutomaticFix))),
    [
      ...shown.filter((file) => !hasMore(file)).map((file) => fileTitle(file, paint)),
      ...(shown.length < files.length ? [cleanRemainder(files.length - shown.length)] : []),
      ...skipped.map(({ path, reason }) => `Skipped ${oneLine(path)}: ${oneLine(reason)}`),
      verdictLine(report, paint),
      ...aboutWarnings(report),
      ...noteLines(notes),
    ],
    recovery.length > 0 ? [paint('bold', 'Recovery steps'), ...numbered(recovery)] : [],
    classification === 'CRITICAL' ? [`${paint('bold', 'Escalation:')} ${escalation}`] : [],
  ]);
}
