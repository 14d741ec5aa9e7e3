// The block tree as a run of rows. A field can start on any line of a paragraph, so a block is too coarse a unit.
import { allBlocks, type Block, isCode, type Markdown } from '../../../../parse/markdown-tree.js';
import type { Line } from '../../../../text/lines.js';
import { fieldOf } from '../fields.js';
import { partOf, splitLine, visibleLines } from './prose.js';

/** A heading, a line of prose, a table's row, or a whole block of code. */
export interface Row extends Line {
  readonly kind: 'heading' | 'text' | 'cells' | 'code';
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
  return table.children.slice(headIsField ? 0 : 1).map((row) => {
    const cells = cellsOf(row);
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
