// What the text and Markdown reports say in the same words.
import type { Answers, CheckStatus, FileKind, FileReport, Report } from '../model/report.js';
import { type Classification, isFailure } from '../model/severity.js';
import { brief, grouped, plural } from '../text/phrases.js';
import { findingsIn, type FindingSection, sectionOf } from './findings.js';

/** With more files than this, those with no finding are only counted. */
const MAX_CLEAN_SHOWN = 10;
const ANSWER_LENGTH = 200;
const NOT_FOUND = '(not found)';

export const MARKS: Record<CheckStatus, string> = { pass: '✓', warn: '!', fail: '✗', skip: '-' };

const CHECK_TITLES: Partial<Record<string, string>> = { token: 'Resume token', xml: 'XML' };

export const checkTitle = (name: string): string => CHECK_TITLES[name] ?? name.charAt(0).toUpperCase() + name.slice(1);

const questions = ({ objective, blocker, nextAction }: Answers): [string, string][] => [
  ['Current objective', objective ?? NOT_FOUND],
  ['Unresolved blocker', blocker ?? NOT_FOUND],
  ['Next immediate action', nextAction ?? NOT_FOUND],
];

/** The questions that go under a check, with each answer on one short line. */
export const questionsUnder = (check: string, answers: Answers | undefined): [string, string][] =>
  check === 'replay' && answers
    ? questions(answers).map(([question, answer]) => [question, brief(answer, ANSWER_LENGTH)])
    : [];

const listed = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}` : items.join('');

export const hasAny = (files: readonly FileReport[], ...sections: FindingSection[]): boolean =>
  files.some(({ findings }) => findings.some((finding) => sections.includes(sectionOf(finding))));

/** The findings that leave a file CLEAN, such as "2 untrue lines and 1 notice". */
export function milderFindings(files: readonly FileReport[]): string {
  const findings = findingsIn(files);
  const count = (section: FindingSection): number => {
    const own = findings.filter((finding) => sectionOf(finding) === section);
    const isOfLines = section === 'untrue' || section === 'reread';
    const shown = isOfLines ? new Set(own.map(({ path, line }) => `${line} ${path}`)).size : own.length;
    return own.reduce((sum, { unlisted = 0 }) => sum + unlisted, shown);
  };
  const parts = [
    plural(count('untrue'), 'untrue line'),
    plural(count('warnings'), 'warning'),
    `${plural(count('reread'), 'line')} to re-read`,
    plural(count('notices'), 'notice'),
  ];
  return listed(parts.filter((part) => !part.startsWith('0 ')));
}

function counts({ files, skipped, context: { passed } }: Report): string {
  if (files.length + skipped.length === 0)
    return passed ? `${plural(passed, 'context file')} checked` : 'nothing to check';
  return `${grouped(files.length)} checked${skipped.length > 0 ? `, ${grouped(skipped.length)} skipped` : ''}`;
}

/** What follows a run's classification, so that it hides no finding: ", with 2 untrue lines (3 checked)". */
export function verdictDetail(report: Report): string {
  const milder = milderFindings(report.files);
  if (report.classification === 'CLEAN') return `${milder && `, with ${milder}`} (${counts(report)})`;
  return ` (${counts(report)})${milder && `, and also ${milder}`}`;
}

/** On its own, OPERATIONAL sounds like good news. */
export const FILE_MEANINGS: Record<Classification, string> = {
  CLEAN: '',
  OPERATIONAL: ' (must be fixed)',
  CRITICAL: ' (must not be relied on)',
};

/** What follows a file's classification. */
export function fileVerdictDetail(file: FileReport): string {
  const milder = file.classification === 'CLEAN' ? milderFindings([file]) : '';
  return milder ? `, with ${milder}` : FILE_MEANINGS[file.classification];
}

/** Whether it is warnings that make the gate fail. */
export const failsOnWarnings = (report: Report): boolean =>
  report.classification === 'CLEAN' && report.failOn !== undefined && isFailure(report, report.failOn);

function meaningOfClean(report: Report): string {
  const { files } = report;
  if (failsOnWarnings(report)) return 'the gate is set to fail on warnings, so they must be fixed';
  if (hasAny(files, 'untrue')) return 'the gate passes, but agents will act on an untrue line until it is corrected';
  if (hasAny(files, 'warnings')) return 'the gate passes, but a warning deserves a look';
  return hasAny(files, 'reread') ? 'the gate passes, but some lines may no longer hold' : 'nothing has to be fixed';
}

/** A run's classification in plain words. */
export function meaningOf(report: Report): string {
  const count = (wanted: Classification): number =>
    report.files.filter((file) => file.classification === wanted).length;
  const [critical, failing] = [count('CRITICAL'), count('OPERATIONAL')];
  const parts = [
    ...(critical > 0 ? [`${plural(critical, 'file')} must not be relied on`] : []),
    ...(failing > 0 ? [`${plural(failing, 'file fails', 'files fail')} a check and must be fixed`] : []),
  ];
  return parts.join(', and ') || meaningOfClean(report);
}

/** What stands in place of the recovery steps when no finding blocks. */
export const withoutSteps = ({ files }: Report): string =>
  hasAny(files, 'untrue', 'warnings') ? 'Each warning has its own step, above.' : 'None required.';

export const REREAD_ADVICE = 'This change may have made these lines untrue. Correct those that no longer hold.';

export function filesWorthShowing({ files }: Report): FileReport[] {
  return files.filter(({ findings }) => files.length <= MAX_CLEAN_SHOWN || findings.length > 0);
}

export const cleanRemainder = (count: number): string =>
  `${grouped(count)} ${count === 1 ? 'file is' : 'files are'} CLEAN, with no findings.`;

export const contextCount = ({ context: { files, passed } }: Report): string =>
  grouped(files.length) + (passed ? ` (${grouped(passed)} checked with no finding)` : '');

/** Such as "3 context files and 1 handoff". It is empty if there was nothing to check. */
export function checkedKinds({ files, context: { passed = 0 } }: Report): string {
  const count = (...kinds: FileKind[]): number => files.filter(({ kind }) => kinds.includes(kind)).length;
  const parts = [
    plural(count('context') + passed, 'context file'),
    plural(count('handoff', 'freeform'), 'handoff'),
    plural(count('tasker'), 'Tasker export'),
  ];
  return listed(parts.filter((part) => !part.startsWith('0 ')));
}
