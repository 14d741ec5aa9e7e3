import { linesOf, type Span } from '../text/lines.js';

export interface FrontMatter extends Span {
  /** Where the Markdown goes on; undefined if the block is never closed. */
  readonly bodyStart: number | undefined;
}

export function findFrontMatter(text: string): FrontMatter | undefined {
  const start = /^---[ \t]*(?:\r\n?|\n)/.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  for (const line of linesOf(text, start)) {
    if (/^(?:---|\.\.\.)[ \t]*$/.test(line.text)) return { start, end: line.start, bodyStart: line.end };
  }
  return { start, end: text.length, bodyStart: undefined };
}
