// Finds the time or the token itself among the marks and words around it, since `stamp` replaces just that.
import type { Line } from '../../../text/lines.js';
import { hasContent, partOf, type Row, unescaped } from '../read/rows.js';
import { timeLengthAt } from '../read/time.js';
import { isPlaceholder } from '../wording/words.js';
import type { Label } from './field-labels.js';
import { type SingleField, TOKEN_PATTERN } from './fields.js';
import type { KeyedValue } from './packet.js';

/** What people put after a time or a token on its line. */
const AFTERWORD = /\s(?:[|·•—–]|by\s|\(|-\s)|[;,]\s|\.(?:\s|$)|<br|\\$/;
/** An underscore may be part of a token. */
const WRAPPED = /^(\*{0,2}`{1,2}|\*{1,3}|["'“])(.*?)(?:[`*"'”]|$)/;
const ONE_WORD = /^(?:Bearer |Basic )?\S*$/;

/** The line without its code marks, emphasis, quotes and remarks. */
function bare(line: Line): Line {
  const [, open, inner = ''] = WRAPPED.exec(line.text) ?? [];
  if (open !== undefined) return partOf(line, open.length, open.length + inner.length);
  const afterword = isPlaceholder(line.text) ? -1 : line.text.search(AFTERWORD);
  return partOf(line, 0, afterword > 0 ? afterword : undefined);
}

/** Marks are blanked first, because a zone may stand outside them. Further down, a sentence may start with a date. */
function timeIn(line: Line, opensWithValue: boolean): Line | undefined {
  const text = line.text.slice(0, 200).replace(/[`*"'“”\0]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])/g, ' ');
  const from = /^\s*(?:(?:on|at|about|around) |~)?\s*/i.exec(text)?.[0].length ?? 0;
  const to = from + timeLengthAt(text.slice(from));
  const isAlone =
    text.slice(to).trim() === '' ||
    text
      .slice(to)
      .replace(/^ +(?=[ ;,.<])/, '')
      .search(AFTERWORD) === 0;
  return to > from && (opensWithValue || isAlone) ? partOf({ ...line, text }, from, to) : undefined;
}

const isToken = ({ text }: Line): boolean => TOKEN_PATTERN.test(unescaped(text));

function quotedToken(line: Line): Line[] {
  const spans = [...line.text.matchAll(/`[^`]*`/g)];
  return spans.map(({ 0: { length }, index }) => partOf(line, index + 1, index + length - 1)).filter(isToken);
}

function candidates(field: SingleField, lines: readonly Line[], opensWithValue: boolean): Line[] {
  if (field === 'resume_token') return lines.map(bare).filter(isToken);
  return lines.flatMap((line, index) => timeIn(line, opensWithValue && index === 0) ?? []);
}

/** Below its label, a plain word may be prose, and so may any that follows a line with an id at its start. */
const mayBeProse = (token: Line, lines: readonly Line[]): boolean =>
  /^[A-Z]?[a-z]+$/.test(token.text) ||
  lines.some(({ text, end }) => end < token.start && /^\w+[-_\d][\w-]{3}/.test(text));

/** A code block is one row, and may hold more than the value. */
const firstLine = (row: Row): Line => (row.kind === 'code' ? partOf(row.block.lines[0] ?? row) : row);

export function singleValue(
  field: SingleField,
  label: Label,
  below: readonly Row[],
): Omit<KeyedValue, 'key' | 'keySpan'> {
  const valueAt = ({ text, start, end }: Line, isUnclear: boolean): Omit<KeyedValue, 'key' | 'keySpan'> => ({
    value: unescaped(text),
    span: { start, end },
    isUnclear,
  });
  const beside = label.rest.filter(hasContent);
  const isBeside = beside.length > 0;
  const lines = (isBeside ? beside : below.filter(({ kind }) => kind !== 'heading').map(firstLine)).filter(
    ({ text }) => isBeside || !text.endsWith(':'),
  );
  const [found, ...others] = candidates(field, lines, isBeside || label.style === '#');
  if (found)
    return valueAt(found, others.length > 0 || (field === 'resume_token' && !isBeside && mayBeProse(found, lines)));
  const [quoted] = field === 'resume_token' ? lines.flatMap(quotedToken) : [];
  if (quoted) return valueAt(quoted, true);

  // There is no good value. What stands in its place is reported, unless it is only the next sentence of the page.
  const [first] = lines;
  const standIn = first && bare(first);
  if (standIn) {
    const isWord = isBeside ? ONE_WORD.test(standIn.text) : ONE_WORD.test(first.text) && !/[.!]$/.test(first.text);
    const isClear = isWord || isPlaceholder(standIn.text);
    if (isClear || isBeside || label.style === '#') return valueAt(standIn, !isClear);
  }
  const end = label.rest[0]?.end ?? label.keySpan.end;
  return valueAt({ text: '', start: end, end }, false);
}
