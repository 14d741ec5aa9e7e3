// What the text and Markdown reports say in the same words.
import type { Cause } from '../engine/recovery.js';
import type { Answers, CheckStatus, FileReport, Report } from '../model/report.js';
import type { Classification } from '../model/severity.js';
import { groupBy } from '../text/collections.js';
import { brief, grouped, plural } from '../text/phrases.js';

/** With more files than this, those with no finding are only counted. */
const MAX_CLEAN_SHOWN = 10;
const ANSWER_LENGTH = 200;
const MAX_LINES_NAMED = 10;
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

export function counts({ files, skipped, context: { passed } }: Report): string {
  if (files.length + skipped.length === 0)
    return passed ? `${plural(passed, 'context file')} checked` : 'nothing to check';
  return `${grouped(files.length)} checked${skipped.length > 0 ? `, ${grouped(skipped.length)} skipped` : ''}`;
}

/** These follow a file's classification. On its own, OPERATIONAL sounds like good news. */
export const FILE_MEANINGS: Record<Classification, string> = {
  CLEAN: '',
  OPERATIONAL: ' (must be fixed)',
  CRITICAL: ' (must not be relied on)',
};

/** A run's classification in plain words. */
export function meaningOf({ files }: Report): string {
  const count = (wanted: Classification): number => files.filter((file) => file.classification === wanted).length;
  const [critical, failing] = [count('CRITICAL'), count('OPERATIONAL')];
  const parts = [
    ...(critical > 0 ? [`${plural(critical, 'file')} must not be relied on`] : []),
    ...(failing > 0 ? [`${plural(failing, 'file fails', 'files fail')} a check and must be fixed`] : []),
  ];
  return parts.join(', and ') || 'nothing has to be fixed';
}

export function filesWorthShowing({ files }: Report): FileReport[] {
  return files.filter(({ findings }) => files.length <= MAX_CLEAN_SHOWN || findings.length > 0);
}

export const cleanRemainder = (count: number): string =>
  `${grouped(count)} ${count === 1 ? 'file is' : 'files are'} CLEAN, with no findings.`;

interface Repeat {
  /** Such as "also on lines 3, 7". */
  readonly lead: string;
  readonly firstLine: number;
  /** Left out where it is the first finding's. */
  readonly message?: string;
}

function lineList(lines: readonly number[]): string {
  const rest = lines.length > MAX_LINES_NAMED ? ` and ${grouped(lines.length - MAX_LINES_NAMED)} more` : '';
  return `${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${rest}`;
}

/** What a cause's other findings add to its first: one item for each message. */
export function repeatsOf({ first, others }: Cause): Repeat[] {
  return [...groupBy(others, ({ message }) => message)].map(([message, same]) => {
    const lines = [...new Set(same.map(({ line }) => line))];
    const isSame = message === first.message;
    return {
      lead: !isSame && lines.every((line) => line === first.line) ? 'also' : `also on ${lineList(lines)}`,
      firstLine: lines[0] ?? first.line,
      message: isSame ? undefined : message,
    };
  });
}

/** A recovery step has its command on a second line. */
export function splitStep(step: string): [advice: string, command: string | undefined] {
  const at = step.indexOf('\n');
  return at === -1 ? [step, undefined] : [step.slice(0, at), step.slice(at + 1)];
}

export const contextCount = ({ context: { files, passed } }: Report): string =>
  grouped(files.length) + (passed ? ` (${grouped(passed)} checked with no finding)` : '');

/** Warnings, in a report that does not fail. */
export const onlyWarns = ({ classification, files }: Report): boolean =>
  classification === 'CLEAN' && files.some(({ findings }) => findings.some(({ severity }) => severity === 'warning'));
