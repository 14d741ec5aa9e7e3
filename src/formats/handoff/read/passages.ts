// An outline's sections and labels in one list, each with the session of a log that it belongs to.
import { groupBy } from '../../../text/collections.js';
import { oncePer } from '../../../text/lazy.js';
import type { Span } from '../../../text/lines.js';
import { compareText } from '../../../text/phrases.js';
import type { Topic } from '../wording/phrases.js';
import { isMarkedDone } from './done.js';
import { labelsIn } from './labels.js';
import type { Item, Outline, Section } from './outline.js';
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
  /(?:session|\bentry|sesi[oó]n|sess[aã]o|sitzung|セッション|会话|세션) ?#?(\d{1,4})(?![\d/.-])/i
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
function sessionAges(siblings: readonly Section[]): Map<Section, number> {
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

/** A section or a label, with what its place in the file says about it. */
export interface Passage {
  readonly section: Section;
  readonly isLabel: boolean;
  /** How many sessions are newer than its own. */
  readonly age: number;
  /** How many sections it is in. */
  readonly depth: number;
  /** The topics of the nearest section above it that has any. */
  readonly under: readonly Topic[];
}

/** Older than any session that the file numbers or dates. */
export const LONG_AGO = 1e6;

function passagesAmong(siblings: readonly Section[], outer: Pick<Passage, 'age' | 'depth' | 'under'>): Passage[] {
  const ages = sessionAges(siblings);
  return siblings.flatMap((section) => {
    const { topics, items, sections } = section;
    const age = outer.age + (topics[0] === 'past' ? LONG_AGO : (ages.get(section) ?? 0));
    const inner = {
      age,
      depth: outer.depth + 1,
      under: topics.length > 0 && siblings.length > 1 ? topics : outer.under,
    };
    return [
      { section, isLabel: false, age, depth: outer.depth, under: outer.under },
      ...labelsIn(items).map((label) => ({ section: label, isLabel: true, ...inner })),
      ...passagesAmong(sections, inner),
    ];
  });
}

/** In the order of the file. */
export const passagesOf = oncePer(({ sections }: Outline) =>
  passagesAmong(sections(), { age: 0, depth: 0, under: [] }),
);

/** The items of a section and of those under it, but for what is done. */
export function openItemsUnder({ items, sections }: Section): Item[] {
  return [
    ...items.filter(({ state, kind }) => state !== 'done' && kind !== 'table-head'),
    ...sections.filter(({ title }) => !isMarkedDone(title)).flatMap(openItemsUnder),
  ];
}

/** The one heading that all others are under, if there is one. */
export function titleSectionOf({ sections }: Outline): Section | undefined {
  const [first, second] = sections().filter(({ title, value }) => title !== '' && value === undefined);
  return second ? undefined : first;
}

/** All of the text but a log's earlier sessions, which say what was true then. */
export function currentSpans(outline: Outline, length: number): Span[] {
  const spans: Span[] = [];
  let start: number | undefined = 0;
  for (const { section, age } of passagesOf(outline).filter(({ isLabel }) => !isLabel)) {
    if (age === 0) start ??= section.at.start;
    else if (start !== undefined) {
      spans.push({ start, end: section.at.start });
      start = undefined;
    }
  }
  return start === undefined ? spans : [...spans, { start, end: length }];
}
