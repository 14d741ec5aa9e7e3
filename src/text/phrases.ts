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
