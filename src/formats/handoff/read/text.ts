// Plain text is not Markdown: its headings are in capitals or between rules, and indentation does not make code.
import { type Line, linesOf, type Span, textAt } from '../../../text/lines.js';
import { withState } from './done.js';
import { BULLET, type Heading, type Item, nest, type Section, withoutBullet } from './outline.js';
import { topicsOf } from './topics.js';

const MAX_HEADING = 80;

const isRule = (line: Line | undefined): boolean => /^[ #]*[-=_*~─━═]{3,}$/.test(line?.text.trim() ?? '');
const isBlank = (line: Line | undefined): boolean => !line?.text.trim();
const indentOf = ({ text }: Line): number => text.length - text.trimStart().length;

const SHOUTED = /^(?:\d+[.)] |[^\x20-\x7e]{1,3} )?[A-Z][A-Z '’&/-]{3,}(?:\(.*\))?:?$/;
const NUMBERED = /^\d+[.)] /;
const MAX_TITLE_WORDS = 5;

/** A few words that mean something, with their text right below: "Next steps", or "4) Next steps" over bullets. */
function readsAsTitle(text: string, after: Line | undefined): boolean {
  const words = text.replace(NUMBERED, '').replace(/ ?\([^()]*\)$/, '');
  if (!after || /^[\s*+•・-]|[.,:：。]/.test(words) || words.split(' ').length > MAX_TITLE_WORDS) return false;
  const headsItsText = NUMBERED.test(text) ? /^[-*•・] /.test(after.text) : !isBlank(after);
  return headsItsText && topicsOf(words).length > 0;
}

function headingOf(line: Line, before: Line | undefined, after: Line | undefined): Heading | undefined {
  const { start, end, text } = line;
  if (text.length > MAX_HEADING) return undefined;
  const marks = /^#{1,6}(?= )/.exec(text)?.[0].length ?? 0;
  const title = text.slice(marks).replace(/^[\s=*-]+|[\s=*:-]+$/g, '');
  const standsApart = isBlank(before) || isRule(before);
  if (standsApart && isRule(after)) return { start, end, title, level: 1 };
  if (marks > 0 || /^(?:={2,}|-{3,}) /.test(text)) return { start, end, title, level: Math.max(2, marks) };
  const isKey = /^[a-z_]+:$/.test(text.trimEnd());
  const isHeading = isKey || (standsApart && (SHOUTED.test(text.trimEnd()) || readsAsTitle(text.trimEnd(), after)));
  return isHeading ? { start, end, title, level: 2 } : undefined;
}

function itemOf(text: string, span: Span): Item {
  const written = textAt(text, span);
  const kind = BULLET.test(written) ? 'bullet' : 'paragraph';
  return { kind, start: span.start, end: span.end, ...withState(withoutBullet(written)), children: [] };
}

function* partsOf(text: string, lines: readonly Line[]): Generator<Heading | Item> {
  let open: { first: Line; end: number } | undefined;
  let isFenced = false;
  for (const [index, line] of lines.entries()) {
    const heading = isFenced || isBlank(line) ? undefined : headingOf(line, lines[index - 1], lines[index + 1]);
    const isBreak = !isFenced && (isBlank(line) || isRule(line));
    const isNested = open !== undefined && BULLET.test(open.first.text) && indentOf(line) > indentOf(open.first);
    const startsItem = !isFenced && BULLET.test(line.text) && !isNested;
    if (open && (heading || isBreak || startsItem)) {
      yield itemOf(text, { start: open.first.start, end: open.end });
      open = undefined;
    }
    if (line.text.trimStart().startsWith('```')) isFenced = !isFenced;
    if (isBreak) continue;
    if (heading) yield heading;
    else open = { first: open?.first ?? line, end: line.end };
  }
  if (open) yield itemOf(text, { start: open.first.start, end: open.end });
}

export const textSections = (text: string, { start, end }: Span): Section[] =>
  nest(partsOf(text, [...linesOf(text.slice(0, end), start)]));
