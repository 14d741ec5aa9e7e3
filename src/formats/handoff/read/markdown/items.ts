// The items of a text field.
import { isDone, isDoneStatus } from '../../wording/done.js';
import type { Entry } from '../document.js';
import type { Label } from './labels.js';
import { partOf, unescaped } from './prose.js';
import { hasContent, type Row } from './rows.js';

const CHECK_BOX = /^\[[ xX]\](?:\s+|$)/;

const isStep = ({ marker, kind }: Row): boolean => marker !== undefined || kind === 'cells';

const leadsOn = ({ kind, text }: Row): boolean => kind !== 'code' && /[:：][*_]{0,3}$/.test(text.slice(-4));

const isTicked = ({ kind, text, cells = [] }: Row): boolean =>
  kind !== 'code' && (isDone(text) || cells.some((cell) => isDoneStatus(cell.text) || isDone(cell.text)));

/**
 * Each list item, table row, paragraph or code block is an item. A nested list belongs to the item above it, and a
 * sub-heading or "Run these:" to the item below. With `joinsLead`, so does any prose before the first list.
 */
function group(rows: readonly Row[], joinsLead: boolean): Row[][] {
  const items: Row[][] = [];
  let listIndent = Infinity;
  for (const row of rows) {
    const item = items.at(-1) ?? [];
    const previous = item.at(-1);
    if (row.kind === 'heading') listIndent = Infinity;
    const isNested = row.indent > listIndent;
    const belongs = (above: Row): boolean => {
      if (isNested || (above.block === row.block && !isStep(row))) return true;
      if (listIndent !== Infinity) return row.kind === 'code' && leadsOn(above);
      return above.kind === 'heading' || leadsOn(above) || (joinsLead && !isTicked(above));
    };
    if (previous && row.kind !== 'heading' && belongs(previous)) item.push(row);
    else items.push([row]);
    if (isStep(row) && !isNested) listIndent = row.indent;
  }
  return items;
}

/** By its own mark, or because every step under it is. */
function isItemDone([first, ...others]: readonly Row[]): boolean {
  if (!first || first.text.startsWith('[ ]')) return false;
  if (isTicked(first)) return true;
  const steps = others.filter(isStep);
  const [top] = steps;
  // What is nested under the first step of an introduced list shares that step's mark.
  if (top && !isStep(first) && isTicked(top)) return true;
  return steps.length > 0 && steps.every(isTicked);
}

const withoutBox = (row: Row): Row =>
  row.kind === 'text' ? { ...row, ...partOf(row, CHECK_BOX.exec(row.text)?.[0].length) } : row;

function textOfRows(rows: readonly Row[]): string {
  const joint = (row: Row, previous: Row): string => {
    // Lines of code stay apart, or a comment would swallow the command after it.
    if (row.kind === 'code' || previous.kind === 'code') return '\n';
    return previous.kind === 'heading' ? ' – ' : ' ';
  };
  const parts = rows.map((row, index) => {
    const previous = rows[index - 1];
    return (previous ? joint(row, previous) : '') + unescaped(row.text);
  });
  return parts.join('');
}

export function listValue({ field, rest, keySpan }: Label, below: readonly Row[]): Omit<Entry, 'key' | 'keySpan'> {
  const isSteps = field === 'next_action';
  const items = group(
    [...rest, ...below].filter((row) => hasContent(withoutBox(row))),
    isSteps,
  ).map((rows) => {
    const isFinished = isSteps && isItemDone(rows);
    const shown = rows.filter((row) => !isSteps || isFinished || !isStep(row) || !isTicked(row)).map(withoutBox);
    return { text: textOfRows(shown), isFinished, start: shown[0]?.start ?? 0, end: shown.at(-1)?.end ?? 0 };
  });
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last) return { value: '', span: { start: keySpan.end, end: keySpan.end } };
  return {
    value: items.map(({ text }) => text),
    span: { start: first.start, end: last.end },
    itemSpans: items.map(({ start, end }) => ({ start, end })),
    ticked: items.map(({ isFinished }) => isFinished),
  };
}
