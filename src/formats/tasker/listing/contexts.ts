// A profile's contexts that have no code, as the editor words them.
import { childText, type Element } from '../read/xml.js';
import { leavesOf } from './values.js';

/** Numbered from 1. */
const WEEKDAYS = ['', 'Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
/** Numbered from 0. */
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
/** By the number in `<rep>`. */
const REPEAT_UNITS: Readonly<Partial<Record<string, string>>> = { 1: 'h', 2: 'm' };

/** The texts of children such as wday0, wday1 and so on. */
const series = (context: Element, prefix: string): string[] =>
  context.children.filter(({ name }) => name.replace(/\d+$/, '') === prefix).map(({ text }) => text.trim());

/** An hour of -1 leaves that end open. */
function clockTime(context: Element, hourField: string, minuteField: string): string | undefined {
  const [hour, minute = '0'] = [childText(context, hourField), childText(context, minuteField)];
  return hour && hour !== '-1' ? `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}` : undefined;
}

function timeParts(context: Element): (string | undefined)[] {
  const from = childText(context, 'fromvar') ?? clockTime(context, 'fh', 'fm');
  const till = childText(context, 'tovar') ?? clockTime(context, 'th', 'tm');
  const [unit, interval] = [REPEAT_UNITS[childText(context, 'rep') ?? ''], childText(context, 'repval')];
  const repeat = unit && interval && `every ${interval}${unit}`;
  return from === till && !repeat ? [from] : [from && `from ${from}`, repeat, till && `till ${till}`];
}

function dayParts(context: Element): string[] {
  const named = (prefix: string, names: readonly string[] = []): string =>
    series(context, prefix)
      .map((value) => names[Number(value)] ?? value)
      .join(', ');
  const [days, months] = [named('mday'), named('mnth', MONTHS)];
  return [named('wday', WEEKDAYS), days && `day ${days} of the month`, months && `in ${months}`];
}

function appParts(context: Element): string[] {
  const labels = series(context, 'label');
  const apps = series(context, 'pkg').map((name, index) => (labels[index] ? `${labels[index]} (${name})` : name));
  const flags = childText(context, 'flags');
  return apps.length > 0 ? [apps.join(', '), flags ? `flags=${flags}` : ''] : [];
}

const WORDING: Readonly<Partial<Record<string, (context: Element) => (string | undefined)[]>>> = {
  Time: timeParts,
  Day: dayParts,
  App: appParts,
};

export function contextText(context: Element): string {
  const worded = WORDING[context.name]?.(context).filter(Boolean).join(' ');
  if (!worded) return `${context.name}: ${leavesOf(context).join(' ')}`;
  return `${context.name}: ${worded}${childText(context, 'pin') === 'true' ? ' (inverted)' : ''}`;
}
