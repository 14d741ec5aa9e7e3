// Frozen: see reading.ts.

export interface OldLine {
  readonly kind: 'text' | 'heading' | 'code' | 'ignored';
  readonly text: string;
  readonly level?: number;
}

export const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;

/** Also says whether a comment is left open. */
function withoutComments(text: string, startsInside: boolean): [string, boolean] {
  let result = '';
  let inside = startsInside;
  while (result.length < text.length) {
    const mark = text.indexOf(inside ? '-->' : '<!--', result.length);
    const stop = mark === -1 ? text.length : inside ? mark + 3 : mark;
    result += inside ? ' '.repeat(stop - result.length) : text.slice(result.length, stop);
    if (mark !== -1) inside = !inside;
  }
  return inside && !startsInside && result.trim() !== '' ? [text, false] : [result, inside];
}

function outsideCode(text: string): OldLine {
  const [marks = '', hashes] = /^ {0,3}(#{1,6})(?:[ \t]+|$)/.exec(text) ?? [];
  const isRule = /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replace(/[ \t]/g, ''));
  if (hashes === undefined) return { kind: isRule ? 'ignored' : 'text', text };
  const title = text.slice(marks.length).trimEnd();
  return { kind: 'heading', level: hashes.length, text: title.replace(/(?:^|[ \t])#+$/, '').trimEnd() };
}

const opensParagraph = (line: OldLine | undefined, before: OldLine | undefined): line is OldLine =>
  line?.kind === 'text' &&
  /^ {0,3}[^\s>]/.test(line.text) &&
  !LIST_MARKER.test(line.text) &&
  (before?.kind !== 'text' || before.text.trim() === '');

export function scan(source: string): OldLine[] {
  const lines: OldLine[] = [];
  let fence: string | undefined;
  let inComment = false;
  for (let text of source.split(/\r\n?|\n/)) {
    if (fence !== undefined) {
      if (text.trimStart().startsWith(fence) && /^(?:`+|~+)$/.test(text.trim())) fence = undefined;
      lines.push({ text, kind: fence === undefined ? 'ignored' : 'code' });
      continue;
    }
    [text, inComment] = withoutComments(text, inComment);
    const previous = lines.at(-1);
    fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text.replace(LIST_MARKER, '').trimStart())?.[0];
    const underlines = /^ {0,3}(?:=+|--+)[ \t]*$/.test(text) && opensParagraph(previous, lines.at(-2));
    if (underlines) lines[lines.length - 1] = { ...previous, kind: 'heading', level: text.includes('=') ? 1 : 2 };
    lines.push(fence !== undefined || underlines ? { text, kind: 'ignored' } : outsideCode(text));
  }
  return lines;
}
