// In a log of several sessions, the newest counts.
import { groupBy } from '../../../../text/collections.js';
import { compareText } from '../../../../text/phrases.js';
import type { Section } from '../outline.js';
import { looksAhead, withoutRemarks, wordsIn } from './topics.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;
const YEAR = String.raw`(?<year>20\d\d)`;
const DATES = [
  String.raw`${YEAR}[-/._年년] ?(?<month>\d\d?)[-/._月월] ?(?<day>\d\d?)`,
  String.raw`(?<!\d)${YEAR}(?<month>[01]\d)(?<day>[0-3]\d)`,
  String.raw`\b${MONTH} (?<day>\d\d?)\w{0,2},? ${YEAR}`,
  String.raw`\b(?<day>\d\d?) ${MONTH},? ${YEAR}`,
  String.raw`\b(?<day>\d\d?)[./](?<month>\d\d?)[./]${YEAR}`,
].map((pattern) => new RegExp(pattern, 'i'));

/** The first date in a title, with its time, in a form that sorts. */
function dateIn(title: string): string | undefined {
  const found = DATES.map((pattern) => pattern.exec(title)).find(Boolean);
  if (!found) return undefined;
  const { year = '', month = '', day = '' } = found.groups ?? {};
  const monthNumber = MONTHS.indexOf(month.toLowerCase()) + 1 || month;
  const time = /\d\d:\d\d/.exec(title)?.[0] ?? '';
  return year + String(monthNumber).padStart(2, '0') + day.padStart(2, '0') + time;
}

const dayOf = (section: Section | undefined): string | undefined => dateIn(section?.title ?? '')?.slice(0, 8);

const numberIn = (title: string): string | undefined =>
  /(?:session|sesi[oó]n|sess[aã]o|sitzung|セッション|会话|세션) ?#?(\d{1,4})(?![\d/.-])/i
    .exec(title)?.[1]
    ?.padStart(4, '0');

/** The sessions among these sections, the newest first. Of two on one day, the direction of the log decides. */
function newestFirst(sections: readonly Section[]): Section[] {
  const [numbered = [], dated = []] = [numberIn, dateIn].map((keyOf) =>
    sections.flatMap((section) => {
      const key = keyOf(section.title);
      return key === undefined ? [] : { section, key };
    }),
  );
  const keyed = numbered.length >= dated.length ? numbered : dated;
  // Headings that only note the same day in brackets are parts of one session.
  const isOneDay = keyed.length > 1 && keyed.every(({ key }) => key === keyed[0]?.key);
  if (isOneDay && !keyed.some(({ section }) => /\d/.test(withoutRemarks(section.title)))) return [];
  const growsDown = (keyed[0]?.key ?? '') < (keyed.at(-1)?.key ?? '');
  return (growsDown ? keyed.toReversed() : keyed)
    .toSorted((a, b) => compareText(b.key, a.key))
    .map(({ section }) => section);
}

/** For each of these siblings that belongs to a session, how many sessions are newer. */
export function sessionAges(siblings: readonly Section[]): Map<Section, number> {
  const ages = new Map<Section, number>();
  if (siblings.length < 2) return ages;
  // A plan's date may be a deadline, so it makes no session old. A later session does make a plan old.
  const sessions = newestFirst(siblings.filter(({ topics }) => !looksAhead(topics)));
  for (const [age, section] of sessions.entries()) ages.set(section, age);
  const lastDay = dayOf(sessions[0]) ?? '';
  for (const [age, plan] of newestFirst(siblings.filter(({ topics }) => looksAhead(topics))).entries()) {
    ages.set(plan, Math.max(age, Number((dayOf(plan) ?? lastDay) < lastDay)));
  }
  // In a log with one level of headings, a title that repeats belongs to the session above it.
  const byTitle = groupBy(siblings, ({ title }) => wordsIn(title));
  let current = 0;
  for (const section of siblings) {
    current = ages.get(section) ?? current;
    if ((byTitle.get(wordsIn(section.title))?.length ?? 0) > 1) ages.set(section, current);
  }
  return ages;
}
