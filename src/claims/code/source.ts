// What counts as the repository's code, in a path and in a file.

const NOT_CODE = [
  /\.(?:md|mdx|mdc|markdown|rst|adoc|txt|po|pot|log|csv|tsv|jsonl|ipynb|patch|diff|snap|map|svg|lock|lockb|sum|xcstrings)$/i,
  /\.(?:png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|wav|zip|gz|jar|wasm|min\.\w+)$/i,
  /(?:^|\/)(?:(?:CHANGELOG|CHANGES|HISTORY|NEWS|LICENSE|NOTICE)[^/]*|\.[\w-]*ignore[\w-]*|[\w.-]*[-.]lock\.(?:json|yaml)|\.\w+rules)$/,
  /\.(?:tsk|prf|prj|scn)\.xml$|(?:^|[/.])handoff\.(?:json|ya?ml)$/i,
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.changeset)\//,
];

/** Docs, changelogs, handoffs and lock files go on naming a thing after it is gone, so they are not code. */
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

/** The words of a name such as loadCart or CACHE_TTL, in lower case. */
export const piecesOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];
