// The fields of a Markdown packet: which labels start one, where it ends, and what its items are.
import { groupBy } from '../../../text/collections.js';
import { isMarkedDone, stateOfRow } from '../read/done.js';
import { groupRows, hasContent, leadsOn, partOf, type Row, startsItem, unescaped } from '../read/rows.js';
import { Confidence, type Label, labelOf, splitAtLabels } from './field-labels.js';
import { fieldOf, isSingleValue } from './fields.js';
import type { KeyedValue } from './packet.js';
import { singleValue } from './time-and-token.js';

const CHECK_BOX = /^\[[ xX]\](?:\s+|$)/;

const isTicked = ({ kind, text, cells = [] }: Row): boolean =>
  kind !== 'code' && (isMarkedDone(text) || stateOfRow(cells.map((cell) => cell.text)) === 'done');

/** Before a list starts, a subheading or "Run these:" belongs to what follows. With `joinsLead`, so does any prose. */
function group(rows: readonly Row[], joinsLead: boolean): Row[][] {
  const items: Row[][] = [];
  let isInList = false;
  for (const own of groupRows(rows)) {
    const [first] = own;
    const item = items.at(-1);
    const above = item?.at(-1);
    if (first.kind === 'heading') isInList = false;
    const isIntroduced =
      above !== undefined && (above.kind === 'heading' || leadsOn(above) || (joinsLead && !isTicked(above)));
    if (item && isIntroduced && !isInList && first.kind !== 'heading') for (const row of own) item.push(row);
    else items.push(own);
    isInList ||= startsItem(first);
  }
  return items;
}

/** An item is done by its own mark, or because every step under it is. */
function isItemDone([first, ...others]: readonly Row[]): boolean {
  if (!first || first.text.startsWith('[ ]')) return false;
  if (isTicked(first)) return true;
  const steps = others.filter(startsItem);
  const [top] = steps;
  // What is nested under the first step of an introduced list shares that step's mark.
  if (top && !startsItem(first) && isTicked(top)) return true;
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

function listValue({ field, rest, keySpan }: Label, below: readonly Row[]): Omit<KeyedValue, 'key' | 'keySpan'> {
  const isSteps = field === 'next_action';
  const items = group(
    [...rest, ...below].filter((row) => hasContent(withoutBox(row))),
    isSteps,
  ).map((rows) => {
    const isFinished = isSteps && isItemDone(rows);
    const shown = rows.filter((row) => !isSteps || isFinished || !startsItem(row) || !isTicked(row)).map(withoutBox);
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

type Rank = Pick<Label, 'field' | 'confidence' | 'level'>;

const bestFirst = (a: Rank, b: Rank): number => b.confidence - a.confidence || a.level - b.level;

const isWithin = (label: Label, above: Label | undefined): above is Label =>
  above !== undefined && label.level > above.level && !isSingleValue(above.field);

/** Nested under a list item, or a plain list item under any label, it is text whatever it is called. */
function isOnlyAnItem(label: Label, above: Label | undefined): boolean {
  if (!isWithin(label, above) || isSingleValue(label.field)) return false;
  const isListed = ({ style }: Label): boolean => /^(?:bullet|number)/.test(style);
  const isNested = isListed(above) && label.level > above.level + 1;
  return isNested || (label.confidence === Confidence.plain && isListed(label));
}

/** Where a field is named twice, the less prominent label is plain text, and no repeat of the field. */
function fieldStarts(labels: readonly Label[], frontMatter: readonly KeyedValue[]): Set<Label> {
  const named = labels.filter(({ field }) => field !== undefined);
  const given = frontMatter.map(({ key }): Rank => ({ field: fieldOf(key), confidence: Confidence.sure, level: 0 }));
  const ranked = groupBy([...given, ...named].sort(bestFirst), ({ field }) => field);
  const starts = new Set<Label>();
  let above: Label | undefined;
  for (const label of named) {
    const isBest = bestFirst(label, ranked.get(label.field)?.[0] ?? label) === 0;
    const standsAlone = label.confidence === Confidence.sure && !isWithin(label, above);
    if (!(isBest || standsAlone) || isOnlyAnItem(label, above)) continue;
    starts.add(label);
    above = label;
  }
  return starts;
}

/** Inside a field, a less prominent label is part of the field's text. */
const ends = (open: Label, label: Label): boolean =>
  label.confidence !== Confidence.plain &&
  (label.level < open.level || (label.level === open.level && label.style === open.style));

function entryOf(label: Label, below: readonly Row[]): KeyedValue {
  const { key, keySpan, field } = label;
  return { key, keySpan, ...(isSingleValue(field) ? singleValue(field, label, below) : listValue(label, below)) };
}

export function entriesAmong(all: readonly Row[], frontMatter: readonly KeyedValue[]): KeyedValue[] {
  const rows = all
    .filter(({ kind }) => kind !== 'table-head')
    .flatMap(splitAtLabels)
    .map((row) => ({ row, label: labelOf(row) }));
  const starts = fieldStarts(
    rows.flatMap(({ label }) => label ?? []),
    frontMatter,
  );
  const sections: { label: Label; below: Row[] }[] = [];
  let open: (typeof sections)[number] | undefined;
  for (const { row, label } of rows) {
    const isInField = open !== undefined && starts.has(open.label) && !(label && ends(open.label, label));
    if (label && (starts.has(label) || !isInField)) {
      open = { label, below: [] };
      if (starts.has(label) || !label.field) sections.push(open);
      // A table's row holds all of its value.
      if (label.style === '|') open = undefined;
    } else {
      open?.below.push(row);
    }
  }
  return sections.map(({ label, below }) => entryOf(label, below));
}
