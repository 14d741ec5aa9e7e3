export type ParsedTime = { readonly time: number; readonly zoned: boolean } | { readonly fault: string };

const ISO =
  /^(?<year>\d{4})(?<dash>[-/]?)(?<month>\d\d)\k<dash>(?<day>\d\d)(?:[T ]{1,2}(?<hour>\d\d?):?(?<minute>\d\d)(?::?(?<second>\d\d(?:[.,]\d{1,9})?))? ?(?<zone>[A-Z+-].{0,40})?)?$/i;
const RFC_2822 =
  /^(?:[A-Z]{3}, ?)?(?<day>\d\d?) (?<month>[A-Z]{3}) (?<year>\d{4})(?: (?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))? ?(?<zone>[A-Z+-][^ ]{0,9})?(?: \(.{1,40}\))?)?$/i;
const MONTH_FIRST = /^(?<month>[A-Z]{3})[A-Z]{0,6}\.? (?<day>\d\d?),? (?<year>\d{4})$/i;
const EPOCH = /^(?:(?<seconds>\d{9,10})|\d{12,13})(?:\.\d+)?$/;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** The names that RFC 2822 defines. Others, such as IST, stand for several zones. */
const ZONE_HOURS = new Map(
  Object.entries({
    Z: 0,
    UT: 0,
    UTC: 0,
    GMT: 0,
    EDT: -4,
    EST: -5,
    CDT: -5,
    CST: -6,
    MDT: -6,
    MST: -7,
    PDT: -7,
    PST: -8,
  }),
);

function offsetMinutes(zone: string): number | undefined {
  const [, sign, hours = '', minutes = '0'] = /^(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?(?:\[.+\])?$/i.exec(zone) ?? [];
  if (!sign) {
    const named = ZONE_HOURS.get(zone.toUpperCase());
    return named && named * 60;
  }
  if (Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function fromParts(parts: Partial<Record<string, string>>): ParsedTime {
  const number = (name: string): number => Number((parts[name] ?? '0').replace(',', '.'));
  const month = number('month') || MONTHS.indexOf(parts.month?.toLowerCase() ?? '') + 1;
  const date = new Date(0);
  date.setUTCFullYear(number('year'), month - 1, number('day'));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== number('day')) {
    return { fault: 'is an impossible date: that day does not exist' };
  }
  const seconds = number('hour') * 3600 + number('minute') * 60 + number('second');
  if (seconds > 86_400 || number('minute') > 59 || number('second') >= 61) {
    return { fault: 'is an impossible time of day' };
  }
  const offset = parts.zone === undefined ? 0 : offsetMinutes(parts.zone);
  if (offset === undefined)
    return { fault: 'has an unknown or ambiguous time zone; write Z or an offset such as +09:00' };
  return { time: date.getTime() + Math.round(seconds * 1000) - offset * 60_000, zoned: parts.zone !== undefined };
}

/** Unlike `Date.parse`, it refuses 30 February and 03/04/2026, and never uses the machine's zone. */
export function parseTime(written: string): ParsedTime {
  const text = written.trim().replace(/\s+/g, ' ');
  const epoch = EPOCH.exec(text);
  if (epoch) return { time: Math.round(Number(text) * (epoch.groups?.seconds ? 1000 : 1)), zoned: true };
  const parts = (ISO.exec(text) ?? RFC_2822.exec(text) ?? MONTH_FIRST.exec(text))?.groups;
  if (parts) return fromParts(parts);
  if (/^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(text)) {
    return { fault: 'is in an ambiguous form, where the day or the month may come first; write the year first' };
  }
  return { fault: 'is not a time in ISO 8601 (2026-03-10T10:00:00Z), RFC 2822 or epoch form' };
}

export const formatTime = (time: Date): string => time.toISOString().replace(/\.\d+Z$/, 'Z');
