// Markdown's block structure, in one pass over the lines. A CommonMark parser took half a second on a 74 kB
// packet, and only headings, fences and comments matter here. A property test holds this to mdast's reading.
import { type Line, linesOf } from '../text/lines.js';

export interface MarkdownLine extends Line {
  readonly kind: 'text' | 'heading' | 'fence' | 'code' | 'ignored';
  /** Of a heading, whose `text` and span leave out its marks. */
  readonly level?: number;
}

export const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;

/** Blanks the HTML comments in a line, keeping its length. Returns it with whether a comment is left open. */
function withoutComments(text: string, startsInside: boolean): [string, boolean] {
  let result = '';
  let inside = startsInside;
  while (result.length < text.length) {
    const mark = text.indexOf(inside ? '-->' : '<!--', result.length);
    const stop = mark === -1 ? text.length : inside ? mark + 3 : mark;
    result += inside ? ' '.repeat(stop - result.length) : text.slice(result.length, stop);
    if (mark !== -1) inside = !inside;
  }
  // Only a comment that begins its line can go on over the next ones.
  return inside && !startsInside && result.trim() !== '' ? [text, false] : [result, inside];
}

function atxHeading(line: Line): MarkdownLine | undefined {
  const [marks, hashes] = /^ {0,3}(#{1,6})(?:[ \t]+|$)/.exec(line.text) ?? [];
  if (marks === undefined || hashes === undefined) return undefined;
  const text = line.text
    .slice(marks.length)
    .trimEnd()
    .replace(/(?:^|[ \t])#+$/, '')
    .trimEnd();
  const start = line.start + marks.length;
  return { kind: 'heading', level: hashes.length, text, start, end: start + text.length };
}

const isRule = (text: string): boolean => /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replace(/[ \t]/g, ''));

export function scanMarkdown(source: string, from = 0): MarkdownLine[] {
  const lines: MarkdownLine[] = [];
  let fence: string | undefined;
  let inComment = false;
  const opensParagraph = (line: MarkdownLine | undefined, before: MarkdownLine | undefined): line is MarkdownLine =>
    line?.kind === 'text' &&
    /^ {0,3}[^\s>]/.test(line.text) &&
    !LIST_MARKER.test(line.text) &&
    (before?.kind !== 'text' || before.text.trim() === '');

  for (const raw of linesOf(source, from)) {
    if (fence !== undefined) {
      const closes = raw.text.trimStart().startsWith(fence) && /^(?:`+|~+)$/.test(raw.text.trim());
      lines.push({ ...raw, kind: closes ? 'fence' : 'code' });
      if (closes) fence = undefined;
      continue;
    }
    let text: string;
    [text, inComment] = withoutComments(raw.text, inComment);
    const line = { ...raw, text };
    const previous = lines.at(-1);
    fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text.replace(LIST_MARKER, '').trimStart())?.[0];
    if (fence !== undefined) {
      lines.push({ ...line, kind: 'fence' });
    } else if (/^ {0,3}(?:=+|--+)[ \t]*$/.test(text) && opensParagraph(previous, lines.at(-2))) {
      lines[lines.length - 1] = { ...previous, kind: 'heading', level: text.includes('=') ? 1 : 2 };
      lines.push({ ...line, kind: 'ignored' });
    } else {
      lines.push(atxHeading(line) ?? { ...line, kind: isRule(text) ? 'ignored' : 'text' });
    }
  }
  return lines;
}
