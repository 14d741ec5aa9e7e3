// Splits a written time into its parts, in whatever order they stand.
import { lazy } from '../../../text/lazy.js';
import { ZONE_NAMES } from './zones.js';

/** As patterns, in English, Spanish, Portuguese, French, German and Italian. So are the weekdays. */
const MONTHS = [
  'jan(?:uary|uar|vier|eiro|v)?|ene(?:ro)?|gen(?:naio)?',
  'feb(?:ruary|ruar|rero|braio)?|f[eé]v(?:rier|ereiro|r)?',
  'mar(?:ch|zo|ço|s)?|märz?|mrz',
  'apr(?:ile?)?|abr(?:il)?|avr(?:il)?',
  'ma[yi]o?|mag(?:gio)?',
  'jun(?:e|io?|ho)?|juin|giu(?:gno)?',
  'jul(?:y|io?|ho)?|juil(?:let)?|lug(?:lio)?',
  'aug(?:ust)?|ago(?:sto)?|août',
  'sep(?:tember|tiembre|tembre|t)?|set(?:embro|tembre)?',
  'o[ck]t(?:ober|ubre|obre)?|out(?:ubro)?|ott(?:obre)?',
  'nov(?:ember|iembre|embr[eo])?',
  'd[eé][cz](?:ember|embr[eo])?|dic(?:i?embre)?',
];

const MONTH_NAME = MONTHS.join('|');

/** From 1, for a name that `MONTH_NAME` matches. */
export const monthNumberOf = (name: string): number =>
  MONTHS.findIndex((names) => new RegExp(`^(?:${names})$`, 'i').test(name)) + 1;

const ENGLISH_WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';

/** "mar" is also a month, so these count only before a day and its month. */
const OTHER_WEEKDAY = [
  'lun(?:es|di|edì)?|mar(?:tes|di|tedì)?|mié(?:rcoles)?|mer(?:credi|coledì)?|jue(?:ves)?|jeu(?:di)?|gio(?:vedì)?',
  'vie(?:rnes)?|ven(?:dredi|erdì)?|s[aá]b(?:ado|ato)?|sam(?:edi)?|dom(?:ingo|enica)?|dim(?:anche)?',
  '(?:seg(?:unda)?|ter(?:ça)?|qua(?:rta)?|qui(?:nta)?|sex(?:ta)?)(?:-feira)?',
  'mo(?:ntag)?|di(?:enstag)?|mi(?:ttwoch)?|do(?:nnerstag)?|fr(?:eitag)?|sa(?:mstag)?|so(?:nntag)?',
].join('|');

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
