import { isPlainPath } from './phrases.js';

// eslint-disable-next-line no-control-regex -- these are the characters that must not be printed raw
const CONTROL = /[\u0000-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/;

const singleQuoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Double quotes mean the same in sh, cmd and PowerShell, so single ones are kept for text that needs them. */
export function shellQuote(text: string): string {
  if (CONTROL.test(text) || text.includes('##[')) {
    const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, '0')}`;
    const format = text.replace(/[^\w ./]/gu, (character) => [...Buffer.from(character)].map(octal).join(''));
    return `"$(printf '${format}')"`;
  }
  return /["$`\\!]/.test(text) ? singleQuoted(text) : `"${text}"`;
}

/** A path as one shell word that no program reads as an option. */
export function shellPath(path: string): string {
  const word = /^[-:]/.test(path) ? `./${path}` : path;
  return isPlainPath(word) ? word : shellQuote(word);
}

/** Git reads a path as a glob, so `app/[id]/a.json` would also stage `app/i/a.json`. */
export function gitOnPaths(subcommand: string, paths: readonly string[]): string {
  const literal = paths.some((path) => /[*?[\\]/.test(path)) ? '--literal-pathspecs ' : '';
  return `git ${literal}${subcommand} ${paths.map(shellPath).join(' ')}`;
}
