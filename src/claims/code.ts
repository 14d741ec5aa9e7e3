// What counts as the repository's code, and what a revision does to it.
import type { Revision } from '../model/repo.js';
import { oncePer } from '../text/lazy.js';

const NOT_CODE = [
  /\.(?:md|mdx|mdc|markdown|rst|adoc|txt|po|pot|log|csv|tsv|jsonl|ipynb|patch|diff|snap|map|svg|lock|lockb|sum|xcstrings)$/i,
  /\.(?:png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|wav|zip|gz|jar|wasm|min\.\w+)$/i,
  /(?:^|\/)(?:(?:CHANGELOG|CHANGES|HISTORY|NEWS|LICENSE|NOTICE)[^/]*|\.[\w-]*ignore[\w-]*|[\w.-]*[-.]lock\.(?:json|yaml)|\.\w+rules)$/,
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.changeset)\//,
];

/** Docs, changelogs and lock files go on naming a thing after it is gone, so they are not code. */
export const isCodePath = (path: string): boolean => !NOT_CODE.some((pattern) => pattern.test(path));

const MAX_MEAN_LINE = 500;

/** Not binary, and not minified. */
export function isReadable(text: string): boolean {
  const start = text.slice(0, 20_000);
  return !start.includes('\0') && start.length < MAX_MEAN_LINE * (start.split('\n', 50).length + 1);
}

/** A `#` that starts an attribute or a directive is code. */
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|$)|#(?![[!]|define|include)|--\s|;;|<!--)/;

export const isCommentLine = (line: string): boolean => COMMENT_LINE.test(line);

/** Five plain words in a row, as in a docstring or a message. */
const SENTENCE = /(?:\b[A-Za-z][a-z]+,? ){5}/;

/** Whether the word at an offset is only spoken of: in a comment, a sentence or a file's name. */
export function isComment(text: string, offset: number): boolean {
  const near = text.slice(Math.max(0, offset - MAX_MEAN_LINE), offset);
  const before = near.slice(near.lastIndexOf('\n') + 1);
  const after = /^.*/.exec(text.slice(offset, offset + 100))?.[0] ?? '';
  if (isCommentLine(before) || /\s(?:\/\/|#) |``$/.test(before) || (before.endsWith('/') && /^\w+\.\w+\b/.test(after)))
    return true;
  return SENTENCE.test(before + after) && !/[=({]/.test(before + after);
}

const escaped = (word: string): string => word.replace(/[^\w\s]/g, '\\$&');

/** Finds whole words. Of two that start alike, the longer wins. */
export const wordPattern = (words: readonly string[], flags = ''): RegExp =>
  new RegExp(
    `(?<!\\w)(?:${[...new Set(words)]
      .toSorted((a, b) => b.length - a.length)
      .map(escaped)
      .join('|')})(?!\\w)`,
    flags,
  );

/** One file's side of a diff. A line that only moved within the file is in neither list. */
export interface FileDiff {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

function linesOnlyIn(lines: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  });
}

function diffOf(path: string, before: string, after: string): FileDiff {
  const [old, fresh] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  return { path, before, after, removed: linesOnlyIn(old, fresh), added: linesOnlyIn(fresh, old) };
}

export const MAX_DIFF_FILES = 3000;

/** What a revision does to the code. Undefined if that is too much to read. */
export const codeDiffOf = oncePer(async ({ changes, before, after }: Revision): Promise<FileDiff[] | undefined> => {
  const oldIds = new Set(changes.map(({ status, beforeId }) => status === 'deleted' && beforeId));
  const newIds = new Set(changes.map(({ status, id }) => status === 'added' && id));
  const edited = changes.filter(({ path, kind, status, id, beforeId }) => {
    const isOnlyMoved =
      status === 'deleted' ? newIds.has(beforeId) : status === 'added' && id !== undefined && oldIds.has(id);
    return kind === 'file' && !isOnlyMoved && isCodePath(path);
  });
  if (edited.length > MAX_DIFF_FILES) return undefined;
  const diffs = edited.map(async ({ path }) => {
    const [old = '', fresh = ''] = await Promise.all([before(path), after(path)]);
    return isReadable(old) && isReadable(fresh) ? diffOf(path, old, fresh) : [];
  });
  return (await Promise.all(diffs)).flat();
});
