// Which handoffs are history, by their paths.
import { groupBy } from '../../../text/collections.js';
import { baseName, directoryOf } from '../../../text/paths.js';
import { compareText } from '../../../text/phrases.js';

const ARCHIVE_DIRECTORY =
  /(?:^|\/)[._]?(?:hand-?offs?[-_])?(?:archives?|archived|old|history|done|completed|closed|superseded|previous|past)\//i;
const ARCHIVE_NAME = /[-_. ](?:archived?|old|bak|backup|superseded)(?:[-_ ][\d_-]+)?\.\w+$/i;
const DATE = /(?<!\d)20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?:[-_T ]?[0-2]\d[-_:h]?[0-5]\d(?![a-z]))?/;
const NUMBER = /(?<=(?:hand-?off|handover|session|notes)[-_ ]?v?)\d{1,4}(?!\d)/i;

export const isArchived = (path: string): boolean => ARCHIVE_DIRECTORY.test(path) || ARCHIVE_NAME.test(path);

export const hasDate = (text: string): boolean => DATE.test(text);

/** Dated files are a series with all others in their directory, and numbered ones with those of the same name. */
function placeInSeries(path: string): { path: string; series: string; place: string } | undefined {
  const date = DATE.exec(path);
  if (date) return { path, series: `${directoryOf(path.slice(0, date.index))}/`, place: date[0].replace(/\D/g, '') };
  const number = NUMBER.exec(baseName(path));
  if (!number) return undefined;
  const series = `${directoryOf(path)}/${baseName(path).slice(0, number.index).toLowerCase()}`;
  return { path, series, place: number[0].padStart(4, '0') };
}

export const isInSeries = (path: string): boolean => placeInSeries(path) !== undefined;

/** Those of a repository's handoffs that are archived, or older than another of their series. */
export function historyAmong(paths: readonly string[]): Set<string> {
  const history = new Set(paths.filter(isArchived));
  const live = paths.filter((path) => !history.has(path)).flatMap((path) => placeInSeries(path) ?? []);
  for (const members of groupBy(live, ({ series }) => series).values()) {
    const newest =
      members
        .map(({ place }) => place)
        .sort(compareText)
        .at(-1) ?? '';
    // A date with no time is as new as any time on that day.
    for (const { path, place } of members) if (!newest.startsWith(place)) history.add(path);
  }
  return history;
}
