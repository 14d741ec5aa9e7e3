/** Offsets into a file's decoded text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Line extends Span {
  /** Without its line end. */
  readonly text: string;
}

/** Splits on LF, CRLF and a lone CR. */
export function* linesOf(text: string, from = 0): Generator<Line> {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = from;
  for (let start = from; ; start = lineEnd.lastIndex) {
    const found = lineEnd.exec(text);
    const end = found?.index ?? text.length;
    yield { start, end, text: text.slice(start, end) };
    if (!found) return;
  }
}

/** The index of the last item that starts at or before `offset`, or -1. Items are in order. */
export function indexAt(items: readonly { readonly start: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.start ?? Infinity) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

export const lineNumberAt = (text: string, offset = 0): number => indexAt([...linesOf(text)], offset) + 1;

export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);
