// Markdown as a run of rows: what a reader of the page sees, line by line. A label can start on any line of a
// paragraph, so a block is too coarse a unit. Every character keeps its offset.
import { allBlocks, type Block, isCode, type Markdown } from '../../../parse/markdown-tree.js';
import { type Line, type Span, textAt } from '../../../text/lines.js';
import { fieldOf } from '../packet/fields.js';

/** Stands for the backslash of an escape. No packet holds this character. */
export const ESCAPE = '\0';

const COMMENT = String.raw`<!--[^]*?(?:-->|$)`;
const SUMMARY = String.raw`<summary>[^\n]{0,200}?</summary>`;
const LAYOUT_TAG = String.raw`</?(?:details|div|p|ul|ol|li|hr|table|thead|tbody|tr|td|th|b|i|u|em|strong|sub|small|span|center|blockquote|h[1-6]|a(?= (?:id|name)=|>))(?:\s[^<>]*)?/?>`;
const MARKUP = new RegExp(`${COMMENT}|${SUMMARY}|${LAYOUT_TAG}`, 'g');

/** A stretch of the source, and the character that takes its place. */
type Blank = Span & { readonly filler: string };

function blanksIn(block: Block, markdown: Markdown, source: string): Blank[] {
  const written = textAt(source, block);
  if (!/[<\\]/.test(written)) return [];
  if (block.kind === 'html') {
    return [...written.matchAll(MARKUP)].map(({ 0: { length }, index }) => ({
      start: block.start + index,
      end: block.start + index + length,
      filler: ' ',
    }));
  }
  return markdown.inlinesOf(block).flatMap(({ kind, start, end }) => {
    if (kind === 'escape') return { start, end: start + 1, filler: ESCAPE };
    // In a sentence, a tag such as <div> is more often its subject than its layout.
    const isMarkup =
      kind === 'html' &&
      /^<(?:!--|\/?(?:b|i|u|em|strong|sub|small|a|details)>|a (?:id|name)=)/.test(source.slice(start, end));
    return isMarkup ? { start, end, filler: ' ' } : [];
  });
}

function visibleLines(block: Block, markdown: Markdown, source: string): readonly Line[] {
  const blanks = blanksIn(block, markdown, source);
  if (blanks.length === 0) return block.lines;
  const characters = textAt(source, block).split('');
  for (const { start, end, filler } of blanks) characters.fill(filler, start - block.start, end - block.start);
  const visible = characters.join('');
  return block.lines.map((line) => ({
    ...line,
    text: visible.slice(line.start - block.start, line.end - block.start),
  }));
}

/** A part of a line, without the white space around it. */
export function partOf({ text, start }: Line, from = 0, to = text.length): Line {
  const part = text.slice(from, to);
  const trimmed = part.trim();
  const at = start + from + (trimmed === '' ? 0 : part.length - part.trimStart().length);
  return { text: trimmed, start: at, end: at + trimmed.length };
}

export function splitLine(line: Line, separator: RegExp): Line[] {
  const parts: Line[] = [];
  let from = 0;
  for (const { 0: found, index } of line.text.matchAll(separator)) {
    parts.push(partOf(line, from, index));
    from = index + found.length;
  }
  return [...parts, partOf(line, from)];
}

export const unescaped = (text: string): string => text.replaceAll(ESCAPE, '');

/** A heading, a line of prose, a table's row, or a whole block of code. */
export interface Row extends Line {
  readonly kind: 'heading' | 'text' | 'table-head' | 'cells' | 'code';
  readonly block: Block;
  /** The column of its list marker, or else of its text. */
  readonly indent: number;
  /** Of a row that starts a list item. */
  readonly marker?: 'bullet' | 'number';
  readonly cells?: readonly Line[];
  /** Of a heading. */
  readonly level?: number;
}

const MARKER = String.raw`(?:[-*+•]|(\d{1,9})[.)])`;
const MARKER_AT_END = new RegExp(String.raw`${MARKER}\s+$`);
const MARKER_AT_START = new RegExp(String.raw`^${MARKER}(?:\s+|$)`);
/** An alert's tag, a line break, or the line under a table's head. */
const NO_CONTENT = /^(?:\[![A-Za-z]+\]|<br ?\/?>|&nbsp;|\|[-:| ]*)?$/;

/** What stands before `offset` on its line. */
function prefixAt(source: string, offset: number): string {
  const before = source.slice(Math.max(0, offset - 80), offset);
  return before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
}

function placeAfter(prefix: string): Pick<Row, 'indent' | 'marker'> {
  const marker = MARKER_AT_END.exec(prefix);
  return marker ? { indent: marker.index, marker: marker[1] ? 'number' : 'bullet' } : { indent: prefix.length };
}

/** Of the marks that open the block's first line. */
const placeOf = (block: Block, source: string): Pick<Row, 'indent' | 'marker'> =>
  placeAfter(/^(?:[ \t>]|(?:[-*+]|\d+[.)])[ \t])*/.exec(source.slice(block.start, block.start + 80))?.[0] ?? '');

function cellsRow(block: Block, cells: readonly Line[], indent: number): Row {
  const text = cells.flatMap((cell) => (/^[-–—]*$/.test(cell.text) ? [] : cell.text)).join(' – ');
  return { kind: 'cells', block, indent, cells, text, start: cells[0]?.start ?? 0, end: cells.at(-1)?.end ?? 0 };
}

/** Writers also mean a list or a table's row where CommonMark sees only the next line of a paragraph. */
function textRow(block: Block, line: Line, source: string): Row {
  const [marker = ''] = MARKER_AT_START.exec(line.text) ?? [];
  const place = placeAfter(prefixAt(source, line.start) + marker);
  const content = partOf(line, marker.length);
  const isCells = /^\|.*\|$/.test(content.text) && !NO_CONTENT.test(content.text);
  if (isCells) return cellsRow(block, splitLine(content, /\|/g).slice(1, -1), place.indent);
  return { kind: 'text', block, ...place, ...content };
}

function codeRow(block: Block, source: string): Row {
  const written = block.lines.map(({ text }) => text).join('\n');
  const text = block.kind === 'html' ? written.replace(/<\/?(?:pre|code)\b[^<>]*>/g, '') : written;
  const [start, end] = [block.lines[0]?.start ?? block.start, block.lines.at(-1)?.end ?? block.end];
  return { kind: 'code', block, ...placeOf(block, source), text, start, end };
}

/** A head is not content. It may name fields, though: across the top, or as the first of a column of them. */
function tableRows(table: Block, markdown: Markdown, source: string): Row[] {
  const { indent } = placeOf(table, source);
  const cellsOf = ({ children }: Block): Line[] => children.flatMap((cell) => visibleLines(cell, markdown, source));
  const namesField = (cell: Line | undefined): boolean => fieldOf(cell?.text.replace(/[*`:]/g, '') ?? '') !== undefined;
  const [head = [], ...body] = table.children.map(cellsOf);
  const [only] = body;
  if (only && body.length === 1 && head.filter(namesField).length > 1) {
    return head.map((name, column) => cellsRow(table, [name, ...only.slice(column, column + 1)], indent));
  }
  const headIsField = namesField(head[0]) && !namesField(head[1]) && body.some(([first]) => namesField(first));
  return table.children.map((row, index): Row => {
    const cells = cellsOf(row);
    if (index === 0 && !headIsField) return { ...cellsRow(row, cells, indent), kind: 'table-head' };
    // A line straight under a table is one of its rows to the parser.
    const isRow = source.slice(row.start, row.end).includes('|');
    return isRow || !cells[0] ? cellsRow(row, cells, indent) : textRow(row, cells[0], source);
  });
}

function rowsIn(block: Block, markdown: Markdown, source: string): Row[] {
  const { kind, lines, level } = block;
  const opening = lines[0]?.text ?? '';
  if (kind === 'table') return tableRows(block, markdown, source);
  if (kind === 'cell' || lines.length === 0) return [];
  if (isCode(block) || (kind === 'html' && /^\s*<(?:pre|script|style|textarea)\b/i.test(opening))) {
    return [codeRow(block, source)];
  }
  // "[Sandbox]: missing" is a link definition to the parser, and a sentence to its writer.
  if (kind === 'definition' && /\]:\s*\S*[#/.]/.test(opening)) return [];
  const visible = visibleLines(block, markdown, source).map((line) => partOf(line));
  return visible.map((line, index): Row => {
    // A rule straight under several lines is not meant to make them a heading.
    if (kind === 'heading' && lines.length === 1) return { kind, block, indent: 0, level, ...line };
    // Nor is a tag straight above a heading meant to hide it.
    const [hashes] = (kind === 'html' && /^#{1,6}(?= )/.exec(line.text)) || [];
    if (hashes) return { kind: 'heading', block, indent: 0, level: hashes.length, ...partOf(line, hashes.length) };
    const [, tagLevel] = (kind === 'html' && /^\s*<h([1-6])\b.*<\/h\1>\s*$/i.exec(lines[index]?.text ?? '')) || [];
    return tagLevel
      ? { kind: 'heading', block, indent: 0, level: Number(tagLevel), ...line }
      : textRow(block, line, source);
  });
}

export const hasContent = ({ text }: Line): boolean => !NO_CONTENT.test(text.trim());

export const rowsOf = (markdown: Markdown, source: string): Row[] =>
  [...allBlocks(markdown.blocks)].flatMap((block) => rowsIn(block, markdown, source)).filter(hasContent);

/** Comments, summaries and link definitions, which no row holds. */
export const hiddenIn = ({ blocks }: Markdown, source: string): Span[] =>
  [...allBlocks(blocks)].flatMap((block): Span[] => {
    if (block.kind === 'definition') return [block];
    if (block.children.length > 0 || isCode(block)) return [];
    const found = [...textAt(source, block).matchAll(new RegExp(`${COMMENT}|${SUMMARY}`, 'g'))];
    return found.map(({ 0: { length }, index }) => ({ start: block.start + index, end: block.start + index + length }));
  });

export const startsItem = ({ marker, kind }: Row): boolean => marker !== undefined || kind === 'cells';

/** It ends in a colon, and so introduces what follows. */
export const leadsOn = ({ kind, text }: Row): boolean => kind !== 'code' && /[:：][*_]{0,3}$/.test(text.slice(-4));

/** The rows of each heading, paragraph, code block, table row, and list item with all that is nested in it. */
export function groupRows(rows: readonly Row[]): [Row, ...Row[]][] {
  const groups: [Row, ...Row[]][] = [];
  let listIndent = Infinity;
  for (const row of rows) {
    const group = groups.at(-1);
    if (row.kind === 'heading') listIndent = Infinity;
    const isNested = row.indent > listIndent;
    const belongsTo = (above: Row): boolean =>
      isNested ||
      (above.block === row.block && !startsItem(row)) ||
      (listIndent !== Infinity && row.kind === 'code' && leadsOn(above));
    if (group && row.kind !== 'heading' && belongsTo(group.at(-1) ?? group[0])) group.push(row);
    else groups.push([row]);
    if (startsItem(row) && !isNested) listIndent = row.indent;
  }
  return groups;
}
