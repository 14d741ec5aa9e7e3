// Puts values into words for a message: quoted text, paths, counts, ages and columns.
import { maskCredentials } from './credentials.js';
import { lazy } from './lazy.js';

/** At most `limit` characters. It is masked first, since a shortened credential is no longer recognised. */
export function shorten(text: string, limit: number): string {
  const masked = maskCredentials(text.slice(0, limit + 4096));
  return masked.length <= limit ? masked : `${masked.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const flatten = (text: string): string => text.replace(/\s+/g, ' ');

export const brief = (text: string, limit: number): string => flatten(shorten(text, limit)).trim();

/** Text from the repository, for use inside a message. */
export const quote = (text: string, limit = 80): string => JSON.stringify(flatten(shorten(text, limit)));

/** Built on first use: a Unicode class costs start-up time even in a literal that never runs. */
const plainPath = lazy(() => new RegExp(String.raw`^[\p{L}\p{N}_./-]+$`, 'u'));

export const isPlainPath = (path: string): boolean => plainPath().test(path);

/** A path for use inside a message: bare, unless that would be hard to read. */
export const mention = (path: string): string => (isPlainPath(path) ? path : JSON.stringify(path));

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** By code unit, so that the order does not depend on the locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** Such as "3 days ago". */
export function ago(time: Date, now: Date): string {
  const minutes = (now.getTime() - time.getTime()) / 60_000;
  const [name, length] = UNITS.find(([, each]) => minutes >= each) ?? [];
  if (name) return `${plural(Math.floor(minutes / length), name)} ago`;
  return minutes < -5 ? 'in the future' : 'just now';
}

export const ageAndCommits = (time: Date, commits: number | undefined, now: Date): string =>
  ago(time, now) + (commits ? `, with ${plural(commits, 'commit')} since` : '');

/** One line for each row, with every column as wide as its widest cell. */
export function inColumns(rows: readonly (readonly string[])[], margin = ''): string {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const lineOf = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => (margin + lineOf(row)).trimEnd()).join('\n');
}
