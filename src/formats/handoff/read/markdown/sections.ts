// Which labels start a field, and where each field ends.
import { groupBy } from '../../../../text/collections.js';
import type { Entry } from '../document.js';
import { fieldOf, isSingleValue } from '../fields.js';
import { listValue } from './items.js';
import { type Label, labelOf, splitAtLabels, Sureness } from './labels.js';
import type { Row } from './rows.js';
import { singleValue } from './single-value.js';

type Rank = Pick<Label, 'field' | 'sureness' | 'level'>;

const bestFirst = (a: Rank, b: Rank): number => b.sureness - a.sureness || a.level - b.level;

const isWithin = (label: Label, above: Label | undefined): above is Label =>
  above !== undefined && label.level > above.level && !isSingleValue(above.field);

/** Nested under a list item, or a plain list item under any label, it is text whatever it is called. */
function isOnlyAnItem(label: Label, above: Label | undefined): boolean {
  if (!isWithin(label, above) || isSingleValue(label.field)) return false;
  const isListed = ({ style }: Label): boolean => /^(?:bullet|number)/.test(style);
  const isNested = isListed(above) && label.level > above.level + 1;
  return isNested || (label.sureness === Sureness.plain && isListed(label));
}

/** Where a field is named twice, a lesser mention is not a repeat. */
function fieldStarts(labels: readonly Label[], frontMatter: readonly Entry[]): Set<Label> {
  const named = labels.filter(({ field }) => field !== undefined);
  const given = frontMatter.map(({ key }): Rank => ({ field: fieldOf(key), sureness: Sureness.sure, level: 0 }));
  const ranked = groupBy([...given, ...named].sort(bestFirst), ({ field }) => field);
  const starts = new Set<Label>();
  let above: Label | undefined;
  for (const label of named) {
    const isBest = bestFirst(label, ranked.get(label.field)?.[0] ?? label) === 0;
    const standsAlone = label.sureness === Sureness.sure && !isWithin(label, above);
    if (!(isBest || standsAlone) || isOnlyAnItem(label, above)) continue;
    starts.add(label);
    above = label;
  }
  return starts;
}

/** Inside a field, a lesser label is part of its text. */
const ends = (open: Label, label: Label): boolean =>
  label.sureness !== Sureness.plain &&
  (label.level < open.level || (label.level === open.level && label.style === open.style));

function entryOf(label: Label, below: readonly Row[]): Entry {
  const { key, keySpan, field } = label;
  return { key, keySpan, ...(isSingleValue(field) ? singleValue(field, label, below) : listValue(label, below)) };
}

export function sectionsOf(all: readonly Row[], frontMatter: readonly Entry[]): Entry[] {
  const rows = all.flatMap(splitAtLabels).map((row) => ({ row, label: labelOf(row) }));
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
