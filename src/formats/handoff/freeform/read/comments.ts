import { type Span, textAt } from '../../../../text/lines.js';
import type { Place } from './places.js';

const COMMENT = /(?:#|\/\/).*|\/\*[^]*?\*\//g;

const scalarsIn = ({ key, inner, start, end }: Place): Span[] => [
  ...(key ? [key] : []),
  ...(inner?.size ? [...inner.values()].flatMap(scalarsIn) : [{ start, end }]),
];

/** In valid JSON or YAML, there is little else between the keys and the values. */
export function commentsIn(text: string, document: Span, root: Place | undefined): Span[] {
  const scalars = (root ? scalarsIn(root) : []).sort((a, b) => a.start - b.start);
  return [...scalars, { start: document.end }].flatMap(({ start: end }, index) => {
    const gap = { start: scalars[index - 1]?.end ?? document.start, end };
    return [...textAt(text, gap).matchAll(COMMENT)].map((found) => {
      const start = gap.start + found.index;
      return { start, end: start + found[0].length };
    });
  });
}
