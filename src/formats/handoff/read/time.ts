import { monthNumberOf, type Parts, readParts } from './time-parts.js';
import { offsetOf } from './zones.js';

interface Moment {
  readonly time: number;
  readonly zoned: boolean;
  /** RFC 2822 makes CST Chicago's zone, but `date` prints it in China too. This is the time there. */
  readonly inChina?: number;
}

type ParsedTime = Moment | { readonly fault: string };

const CHINA_MINUTES = 8 * 60;
const EPOCH = /^(?:(?<seconds>\d{9,10})|\d{12,13})(?:\.\d+)?(?![\w-])/;

/** Midnight UTC of the written day, or the reason that there is none. */
function dayOf({ year = '', month = '', day = '', orMonth }: Parts): number | string {
  let [monthNumber, dayNumber] = [/^\d/.test(month) ? Number(month) : monthNumberOf(month), Number(day)];
  if (orMonth !== undefined) {
    if (year.length < 4 || (monthNumber !== dayNumber && monthNumber <= 12 && dayNumber <= 12)) {
      return 'is in an ambiguous form, where the day or the month may come first; write the year first';
    }
    if (monthNumber > 12) [monthNumber, dayNumber] = [dayNumber, monthNumber];
  }
  const date = new Date(0);
  date.setUTCFullYear(Number(year), monthNumber - 1, dayNumber);
  const exists = date.getUTCMonth() === monthNumber - 1 && date.getUTCDate() === dayNumber;
  return exists ? date.getTime() : 'is an impossible date: that day does not exist';
}

function secondsIntoDay({ hour = '0', minute = '0', second = '0', half }: Parts): number | undefined {
  const [hours, minutes, seconds] = [Number(hour), Number(minute), Number(second.replace(',', '.'))];
  const isAfternoon = half?.toLowerCase() === 'p';
  if (minutes > 59 || seconds >= 61 || (half !== undefined && !isAfternoon && hours > 12)) return undefined;
  const clockHours = half === undefined || hours > 12 ? hours : (hours % 12) + (isAfternoon ? 12 : 0);
  const total = clockHours * 3600 + minutes * 60 + seconds;
  return total > 86_400 ? undefined : total;
}

function fromParts(parts: Parts): ParsedTime {
  const [day, seconds] = [dayOf(parts), secondsIntoDay(parts)];
  if (typeof day === 'string') return { fault: day };
  if (seconds === undefined) return { fault: 'is an impossible time of day' };
  const wallClock = day + Math.round(seconds * 1000);
  const { zone, secondZone = '' } = parts;
  if (zone === undefined) return { time: wallClock, zoned: false };
  // In "CST (UTC+8)" the offset says which CST is meant. After Z or an offset, it only says where the writer is.
  const isExplained = /[\d/]/.test(secondZone) && !/^(?:Z|UTC|GMT)$|\d/i.test(zone);
  const offset = offsetOf(isExplained ? secondZone : zone, wallClock);
  if (offset === undefined)
    return { fault: 'has an unknown or ambiguous time zone; write Z or an offset such as +09:00' };
  const inChina = zone.toUpperCase() === 'CST' && !isExplained ? wallClock - CHINA_MINUTES * 60_000 : undefined;
  if (inChina !== undefined && parts.hanYear !== undefined) return { time: inChina, zoned: true };
  return { time: wallClock - offset * 60_000, zoned: true, inChina };
}

/** The length of the time that `text` starts with, be it a possible one or not. 0 if there is none. */
export const timeLengthAt = (text: string): number => EPOCH.exec(text)?.[0].length ?? readParts(text).length;

/** The end of a written time that is, or may be, the writer's own words: "(UTC, by Ann)", or "DRAFT" as a zone. */
export function remarkIn(text: string): string {
  const { parts, length, last } = readParts(text);
  const zone = parts.secondZone ?? parts.zone;
  if (length < text.length || zone === undefined || !last.includes(zone)) return '';
  const isZone = offsetOf(zone, 0) !== undefined || /^[A-Z][SD]T$|time$|\d/i.test(zone);
  return isZone && !/\w/.test(last.replace(zone, '')) ? '' : last;
}

/** Unlike `Date.parse`, it refuses 30 February and 03/04/2026, and never uses the machine's zone. */
export function parseTime(written: string): ParsedTime {
  const text = written.trim().replace(/\s+/g, ' ');
  const epoch = EPOCH.exec(text);
  if (epoch?.[0] === text) return { time: Math.round(Number(text) * (epoch.groups?.seconds ? 1000 : 1)), zoned: true };
  const { parts, length } = readParts(text);
  // RFC 2822 allows any comment after the zone.
  const isWhole = length === text.length || (parts.zone !== undefined && /^ \([^()]*\)$/.test(text.slice(length)));
  if (length > 0 && isWhole) return fromParts(parts);
  return { fault: 'is not a time in ISO 8601 (2026-03-10T10:00:00Z), RFC 2822 or epoch form' };
}

export const formatTime = (time: Date): string => time.toISOString().replace(/\.\d+Z$/, 'Z');
