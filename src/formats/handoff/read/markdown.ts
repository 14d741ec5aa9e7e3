// The sections of Markdown, from its rows.
import { type Span, textAt } from '../../../text/lines.js';
import { hasDate } from '../paths.js';
import { stateOfRow, withState } from './done.js';
import { type Heading, type Item, nest, type Section, withoutBullet } from './outline.js';
import { groupRows, type Row, startsItem } from './rows.js';
import { topicsOf } from './topics.js';

/** Two more ways to write a heading: a tag such as `<next_action>`, and the dated first line of an entry above a rule. */
function withLooseHeadings(row: Row): Row | [] {
  if (row.kind !== 'text' || row.marker) return row;
  const { block, text, start, end } = row;
  if (block.kind === 'heading' && start === block.lines[0]?.start && hasDate(text))
    return { ...row, kind: 'heading', level: block.level };
  const [, closes, name = ''] = /^<(\/?)([a-z_-]{3,40})>$/.exec(text) ?? [];
  if (closes === undefined || !(name.includes('_') || topicsOf(name).length > 0)) return row;
  return closes ? [] : { ...row, kind: 'heading', level: 1, start: start + 1, end: end - 1 };
}

/** From the marks that open the first row's line. */
function spanOf(source: string, first: Row, last: Row): Span {
  let start = first.kind === 'code' ? first.block.start : first.start;
  while (start > first.block.start && !/[\r\n]/.test(source.charAt(start - 1))) start -= 1;
  return { start, end: last.kind === 'code' || last.block.kind === 'row' ? last.block.end : last.end };
}

function bulletOf(source: string, rows: readonly [Row, ...Row[]]): Item {
  const span = spanOf(source, rows[0], rows.at(-1) ?? rows[0]);
  const written = textAt(source, span);
  const unquoted = /^\s*>/.test(written) ? written.replace(/^[ \t]*(?:> ?)+/gm, '') : written;
  const nested = partsOf(source, rows.slice(1)).flatMap((part) =>
    'kind' in part && part.kind === 'bullet' ? part : [],
  );
  return { kind: 'bullet', ...span, ...withState(withoutBullet(unquoted)), children: nested };
}

function tableRowOf(source: string, row: Row): Item {
  const cells = (row.cells ?? []).map((cell) => textAt(source, cell));
  const text = cells.join(' | ');
  const state = row.kind === 'cells' ? stateOfRow(cells) : undefined;
  const kind = row.kind === 'cells' ? 'row' : 'table-head';
  return { kind, ...spanOf(source, row, row), text, gist: text.replace(/^#?\d+\.? \| /, ''), state, children: [] };
}

/** A row that is a part by itself. */
function partOf(source: string, row: Row): Heading | Item {
  const span = spanOf(source, row, row);
  if (row.kind === 'heading') return { ...span, level: row.level ?? 1, title: textAt(source, row) };
  if (row.kind !== 'code') return tableRowOf(source, row);
  return { kind: 'code', ...span, text: textAt(source, span).replace(/\r\n?/g, '\n'), gist: row.text, children: [] };
}

/** Only a list item holds other rows. Whatever is grouped with any other row stands on its own. */
function partsOf(source: string, rows: readonly Row[]): (Heading | Item)[] {
  return groupRows(rows).flatMap((group) => {
    const [first] = group;
    if (first.marker) return bulletOf(source, group);
    if (first.kind !== 'text') return [partOf(source, first), ...partsOf(source, group.slice(1))];
    const end = group.findIndex((row) => row.block !== first.block || startsItem(row));
    const lines = end === -1 ? group : group.slice(0, end);
    const text = lines.map((line) => textAt(source, line)).join('\n');
    const paragraph: Item = {
      kind: 'paragraph',
      ...spanOf(source, first, lines.at(-1) ?? first),
      ...withState(text),
      children: [],
    };
    return [paragraph, ...partsOf(source, group.slice(lines.length))];
  });
}

export const markdownSections = (source: string, rows: readonly Row[]): Section[] =>
  nest(partsOf(source, rows.flatMap(withLooseHeadings)));
