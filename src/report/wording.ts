// What the text and Markdown reports say in the same words.
import type { Answers, CheckStatus, FileReport, Report } from '../model/report.js';
import type { Classification } from '../model/severity.js';
import { brief, grouped, plural } from '../text/phrases.js';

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

export function counts({ files, skipped }: Report): string {
  if (files.length + skipped.length === 0) return 'nothing to check';
  return `${grouped(files.length)} checked${skipped.length > 0 ? `, ${grouped(skipped.length)} skipped` : ''}`;
}

/** The classification in plain words. On its own, OPERATIONAL sounds like good news. */
export function meaningOf({ files }: Report): string {
  const count = (wanted: Classification): number => files.filter((file) => file.classification === wanted).length;
  const [critical, failing] = [count('CRITICAL'), count('OPERATIONAL')];
  const parts = [
    ...(critical > 0 ? [`${plural(critical, 'file')} must not be relied on`] : []),
    ...(failing > 0 ? [`${plural(failing, 'file fails', 'files fail')} a check and must be fixed`] : []),
  ];
  return parts.join(', and ') || 'nothing must be fixed';
}

export function filesWorthShowing({ files }: Report): FileReport[] {
  return files.filter(({ findings }) => files.length <= MAX_CLEAN_SHOWN || findings.length > 0);
}

export const cleanRemainder = (count: number): string =>
  `${grouped(count)} ${count === 1 ? 'file is' : 'files are'} CLEAN, with no findings.`;

/** A recovery step has its command on a second line. */
export function splitStep(step: string): [advice: string, command: string | undefined] {
  const at = step.indexOf('\n');
  return at === -1 ? [step, undefined] : [step.slice(0, at), step.slice(at + 1)];
}
