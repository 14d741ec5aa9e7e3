// When an edit leaves a line saying what it said before.
import { groupBy } from '../text/collections.js';
import type { Span } from '../text/lines.js';

/** Only letters and digits, so that wrapping, indenting, ticking or restyling a line leaves it the same. */
const NOT_WORDS = /^\s*(?:\d+[.)]|[-*+])?\s*\[[ xX]\]|^\s*\d+[.)]\s|\\[nrt]|[\s!-/:-@[-`{-~\u2500-\u257f]+/gm;

export const essenceOf = (text: string): string => text.replace(NOT_WORDS, '');

const MAX_LINE = 2000;
const PATH_LIKE = /(?<![\w@.-])[\w@.-]*(?:\/|\.\w)[\w@./-]*/g;

const shapeOf = (line: string): string => essenceOf(line.replace(PATH_LIKE, '§'));

/**
 * Tells whether a name's line differs from one of `earlier` only in its other paths. Correcting one path, as `--fix`
 * does, says nothing of the next.
 */
export function sameButForOtherPaths(earlier: readonly string[]): (text: string, name: Span) => boolean {
  const byShape = groupBy(
    earlier.filter(({ length }) => length <= MAX_LINE),
    shapeOf,
  );
  return (text, { start, end }) => {
    const before =
      text
        .slice(Math.max(0, start - MAX_LINE), start)
        .split(/[\r\n]/)
        .at(-1) ?? '';
    const [after = ''] = text.slice(end, end + MAX_LINE).split(/[\r\n]/, 1);
    const name = text.slice(start, end);
    const line = before + name + after;
    const paths = [...line.matchAll(PATH_LIKE)];
    const place = paths.findIndex(
      ({ 0: path, index }) => index <= before.length && before.length < index + path.length,
    );
    // A name that is not like a path, such as a script's, is part of the shape.
    const keepsName = (old: string): boolean => place === -1 || old.match(PATH_LIKE)?.[place] === paths[place]?.[0];
    return byShape.get(shapeOf(line))?.some(keepsName) ?? false;
  };
}
