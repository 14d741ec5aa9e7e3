// Splits a written time into its parts, in whatever order they stand.
import { lazy } from '../../../text/lazy.js';
import { ENGLISH_WEEKDAY, MONTH_NAME, OTHER_WEEKDAY } from './calendar.js';
import { ZONE_NAMES } from './zones.js';

export type Parts = Partial<Record<string, string>>;

const MONTH = String.raw`(?<month>${MONTH_NAME})(?![a-z])\.?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?(?![\d:])`;
const WEEKDAY = String.raw`${ENGLISH_WEEKDAY}\b\.?`;
const AFTER_DAY = String.raw`\.? {1,2}(?:of |de )?`;
const HALF = String.raw` ?(?<half>[ap])(?:m\b|\.m\.)`;
const SECONDS = String.raw`(?<second>\d\d(?:[.,]\d{1,9})?)`;
const GAP = String.raw`[\s,]{0,4}(?:(?:at|on|de|um|[aà]s?(?: las)?|alle|[-–—@·|/])\s{1,3})?`;

const OFFSET = String.raw`(?:(?:UTC|GMT|utc|gmt) ?[+−-] ?|[+−-])\d\d?(?::?\d\d|\.5)?(?![\d:])`;
const ABBREVIATION = String.raw`(?:Zulu|[Zz]|utc|gmt|UTC|MSK|WIB|MES?Z|[A-Z]{1,4}T|[ecmp][sd]t|ces?t|jst)\b`;
const REGION = String.raw`(?:Africa|America|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific|US)(?:/[\w+-]+){1,2}`;
const IN_WORDS = String.raw`(?:[A-Z][a-z]+ ){1,3}[Tt]ime\b|北京时间|日本時間`;
/** After a dash or a bar, "GPT" or "-3" is more likely the next thing on the line. */
const SURE_ZONE = String.raw`(?=UTC|GMT)${OFFSET}|${REGION}|(?:${ZONE_NAMES.filter(({ length }) => length > 2).join('|')})(?![\w-]| \w)`;
const ZONE = `${OFFSET}|${REGION}|${ABBREVIATION}|${IN_WORDS}`;

interface Part {
  /** The group that it fills. A part is read only once. */
  readonly fills: string;
  /** The group that must have been read before it. */
  readonly after?: string;
  readonly pattern: RegExp;
}

const part = (fills: string, source: string, after?: string): Part => ({
  fills,
  after,
  pattern: new RegExp(source, /zone/i.test(fills) ? 'y' : 'iy'),
});

/** A remark such as "(local, UTC+8)" is a zone too. */
const zoneParts = (name: string, after: string): Part[] => [
  part(name, String.raw`,?\s{0,4}(?<${name}>${ZONE})`, after),
  part(
    name,
    String.raw`(?: local(?: time)?)?\s{0,4}[([（](?:[\w ]{1,20}[,:] |[A-Z]{2,5} )?(?<${name}>${ZONE})(?:[,;]? [\w /]{1,20})?[)\]）]`,
    after,
  ),
];

/** The usual forms come first, since a pattern is compiled when it is first tried. */
const PARTS = lazy((): Part[] => [
  part('day', String.raw`${GAP}(?<year>\d{4})(?<dash>[-/.])(?<month>\d\d?)\k<dash>(?<day>\d\d?)(?!\d)`),
  part('weekday', String.raw`${GAP}(?<weekday>\(${WEEKDAY}\)|${WEEKDAY}(?=,? +(?:\d|[a-z]{3,9}\.? +\d)))`),
  part(
    'weekday',
    String.raw` ?(?<weekday>[月火水木金土日]曜日|[(（][月火水木金土日월화수목금토일][)）]|[월화수목금토일]요일|(?:星期|周)[一二三四五六日天])`,
    'day',
  ),
  part('day', String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?![\d_]|-[a-z\d])`),
  part('day', String.raw`(?<year>\d{4}) ?(?:(?<hanYear>年)|년) ?(?<month>\d\d?) ?[月월] ?(?<day>\d\d?) ?[日일]`),
  part('day', String.raw`(?<year>\d{4})\. (?<month>\d\d?)\. (?<day>\d\d?)\.`),
  part('day', String.raw`(?:${OTHER_WEEKDAY})\.?,? +${DAY}${AFTER_DAY}${MONTH}`),
  part('day', String.raw`(?<year>\d{4})[- ]${MONTH}[- ]${DAY}`),
  part('day', String.raw`${GAP}(?<day>\d\d?)(?<orMonth>[-/.])(?<month>\d\d?)\k<orMonth>(?<year>\d{4}|\d\d)(?!\d)`),
  part('day', String.raw`${GAP}(?:the )?${DAY}(?:${AFTER_DAY}|-)${MONTH}`),
  part('day', String.raw`${GAP}${MONTH} {1,2}${DAY}`),
  part('hour', String.raw`(?:[T_-]|${GAP}~?)(?<hour>\d\d?)[:h.](?<minute>\d\d)(?::${SECONDS})?(?:${HALF}| Uhr)?`),
  part('hour', String.raw`${GAP}(?<hour>\d\d?)${HALF}`),
  part('hour', String.raw`T(?<hour>\d\d)(?:-(?<minute>\d\d)-${SECONDS}|(?=Z))`),
  part('year', String.raw`(?:-|${GAP})(?<year>\d{4})(?![\d:])`, 'day'),
  part('hour', String.raw`[T ]{1,2}(?<hour>\d\d)(?<minute>\d\d)${SECONDS}?(?!\d)`, 'year'),
  ...zoneParts('zone', 'hour'),
  ...zoneParts('zone', 'year'),
  part('zone', String.raw` ?[-–—|·;/] (?<zone>${SURE_ZONE})`, 'hour'),
  ...zoneParts('secondZone', 'zone'),
]);

function nextPart(text: string, at: number, parts: Parts): RegExpExecArray | undefined {
  if (at === text.length) return undefined;
  for (const { fills, after, pattern } of PARTS()) {
    if (parts[fills] !== undefined || (after !== undefined && parts[after] === undefined)) continue;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

/** The parts of the time that `text` starts with, how far they reach, and the last as it is written. */
export function readParts(text: string): { readonly parts: Parts; readonly length: number; readonly last: string } {
  const parts: Parts = {};
  let [length, last] = [0, ''];
  for (let match = nextPart(text, 0, parts); match; match = nextPart(text, length, parts)) {
    Object.assign(parts, match.groups);
    [last] = match;
    length += last.length;
  }
  return { parts, length: parts.year === undefined ? 0 : length, last };
}
