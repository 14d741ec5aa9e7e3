import { maskCredentials } from '../safety/credentials.js';

/** One line of at most `limit` characters. It is masked first, since a shortened credential is no longer recognised. */
export function brief(text: string, limit: number): string {
  const line = maskCredentials(text.slice(0, limit + 4096))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length <= limit ? line : `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Text from the repository, for use inside a message. */
export const quote = (text: string, limit = 80): string => JSON.stringify(brief(text, limit));

/** A path for use inside a message: bare, unless that would be hard to read. */
export const mention = (path: string): string => (/^[\p{L}\p{N}_./-]+$/u.test(path) ? path : JSON.stringify(path));

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** By code unit, so that the order does not depend on the locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);
