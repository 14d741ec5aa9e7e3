// The rows that name something, such as `## Risks`, `**Risks:** none` and `| Risks | none |`.
import { lazy } from '../../../text/lazy.js';
import type { Line, Span } from '../../../text/lines.js';
import { ESCAPE, partOf, type Row, splitLine, unescaped } from '../read/rows.js';
import { type Field, fieldOf, FIELDS, isSingleValue } from './fields.js';

/** How sure it is that a label starts a field. One in a list, or with no emphasis, may be ordinary prose. */
export const Confidence = { plain: 0, likely: 1, sure: 2 } as const;

export interface Label {
  readonly key: string;
  readonly keySpan: Span;
  readonly field: Field | undefined;
  readonly confidence: number;
  /** A heading's level. Other labels rank below all headings, by their indentation. */
  readonly level: number;
  /** Labels of one level are siblings only if they are written alike. */
  readonly style: string;
  /** The value, as far as it stands on the label's own line. */
  readonly rest: readonly Row[];
}

const BELOW_HEADINGS = 7;
const SHORTCODE = String.raw`:[a-z_]{2,30}:`;
const SEPARATOR = String.raw`[:：]|[—–]|\s-(?=[\s*_]|$)`;
const NAME = new RegExp(String.raw`^((?:${SHORTCODE})?[^:：]{1,120}?)(${SEPARATOR}|$)`);
/** Numbering that has letters in it: "IV.", "(b)", "Step 2:". */
const LETTERED = /^(?:\(?(?:[ivx]{2,4}|[a-z])[.)]|(?:section|step|part) \d+ ?[:.—–-]?) +/i;
const DECORATION = new RegExp(String.raw`${SHORTCODE}|\{#[^{}]*\}|\]\([^()]*\)|[*\`ℹ]`, 'g');
const aroundWords = lazy(() => new RegExp(String.raw`^[^\p{L}]+|[^\p{L}\p{N})]+$`, 'gu'));

/** A label's words, without numbering, emoji, emphasis, links and ids. */
const bareKey = (name: string): string =>
  unescaped(name.slice(0, 200)).replace(DECORATION, '').replace(aroundWords(), '');

function named(name: Line, confidence: number): Pick<Label, 'key' | 'keySpan' | 'field' | 'confidence'> {
  const key = bareKey(name.text);
  const field = fieldOf(key.replace(LETTERED, ''));
  if (field) return { key: key.replace(LETTERED, ''), keySpan: name, field, confidence };
  // "Completed (this week)" is the field, but the remark in "Updated at (UTC+8)" must not be lost.
  const remarked = fieldOf(key.replace(/ ?\([^()]*\)$/, ''));
  if (!remarked || isSingleValue(remarked)) return { key, keySpan: name, field: undefined, confidence };
  return { key: remarked, keySpan: name, field: remarked, confidence: Math.min(confidence, Confidence.likely) };
}

interface Split {
  readonly name: Line;
  readonly rest: Line;
  readonly isEmphasised: boolean;
  readonly hasSeparator: boolean;
}

/** Emphasis may close before the separator, after it, or at the end of the line. */
function splitAtSeparator(row: Row): Split | undefined {
  const [whole, name = '', separator = ''] = NAME.exec(row.text) ?? [];
  if (whole === undefined || name.startsWith(ESCAPE)) return undefined;
  const [opening = '', marks = ''] = /^(?::\w+:)?[^A-Za-z*_]*([*_]{1,3})/.exec(name) ?? [];
  const closer = marks.split('').reverse().join('');
  const closesBefore =
    marks !== '' && name.includes(closer, opening.length) && /[*_](?![A-Za-z])/.test(name.slice(opening.length));
  const isOpen = marks !== '' && !closesBefore;
  const closesAfter = isOpen && row.text.slice(whole.length).trimStart().startsWith(closer);
  const from = closesAfter ? row.text.indexOf(closer, whole.length) + closer.length : whole.length;
  const closesLast = isOpen && !closesAfter && row.text.endsWith(closer);
  return {
    name: partOf(row, 0, from),
    rest: partOf(row, from, row.text.length - (closesLast ? closer.length : 0)),
    isEmphasised: closesAfter || (closesBefore && name.trimEnd().endsWith(closer)),
    hasSeparator: separator !== '',
  };
}

const restOf = ({ block }: Row, line: Line): Row => ({ kind: 'text', block, indent: 0, ...line });

function headingLabel(row: Row): Label {
  const { level = 0, block } = row;
  const split = splitAtSeparator(row);
  if (split && split.rest.text !== '' && bareKey(split.name.text) !== '') {
    return { ...named(split.name, Confidence.likely), level, style: '#', rest: [restOf(row, split.rest)] };
  }
  const isInHtml = block.kind === 'html';
  // A value would go after the heading's underline, if it has one.
  const end = isInHtml ? row.end : block.end;
  const rest = [restOf(row, { text: '', start: end, end })];
  return { ...named(row, isInHtml ? Confidence.likely : Confidence.sure), level, style: '#', rest };
}

function cellsLabel(row: Row): Label | undefined {
  const [name, ...values] = row.cells ?? [];
  const label = name && named(name, Confidence.likely);
  if (!label?.field) return undefined;
  const lines = values.flatMap((cell) => splitLine(cell, /<br ?\/?>(?: ?[-•] )?/g));
  const rest = lines.map((line): Row => ({ ...restOf(row, line), marker: 'bullet' }));
  return { ...label, level: BELOW_HEADINGS + row.indent + 1, style: '|', rest };
}

const levelOf = ({ indent, marker }: Row): number => BELOW_HEADINGS + indent + Number(marker !== undefined);

function lineLabel(row: Row): Label | undefined {
  const split = splitAtSeparator(row);
  if (!split || !(split.isEmphasised || split.hasSeparator)) return undefined;
  const isInList = row.marker !== undefined;
  const label = named(
    split.name,
    !split.isEmphasised ? Confidence.plain : isInList ? Confidence.likely : Confidence.sure,
  );
  if (!split.isEmphasised && !label.field) return undefined;
  return {
    ...label,
    level: levelOf(row),
    style: `${row.marker ?? ''}${split.hasSeparator ? ':' : ''}`,
    rest: [restOf(row, split.rest)],
  };
}

/** `**Risks** → none`, or with nothing between the two. A sentence may start that way too. */
function runInLabel(row: Row): Label | undefined {
  const [whole] = /^\*\*[^*]{1,40}\*\* +(?:(?:→|[-=]>|--|=) +)?/.exec(row.text) ?? [];
  const label = whole === undefined ? undefined : named(partOf(row, 0, whole.length), Confidence.plain);
  if (!label?.field) return undefined;
  return { ...label, level: levelOf(row), style: row.marker ?? '', rest: [restOf(row, partOf(row, whole?.length))] };
}

const READERS = {
  heading: headingLabel,
  cells: cellsLabel,
  text: lineLabel,
  code: () => undefined,
  'table-head': () => undefined,
};

export function labelOf(row: Row): Label | undefined {
  const [numbering] = LETTERED.exec(row.text) ?? [];
  const numbered =
    numbering === undefined ? undefined : READERS[row.kind]({ ...row, ...partOf(row, numbering.length) });
  if (numbered?.field) return numbered;
  return READERS[row.kind](row) ?? (row.kind === 'text' ? runInLabel(row) : undefined);
}

const anyOf = (fields: readonly Field[]): string => `(?:${fields.join('|').replaceAll('_', '[ _-]?')})`;
const BETWEEN_FIELDS = String.raw`(?:[|·•;,—–]|<br ?/?>) {0,4}`;
const BEFORE_BOLD_FIELD = new RegExp(String.raw`${BETWEEN_FIELDS}(?=\*\*${anyOf(FIELDS)}(?::\*\*|\*\*:))`, 'gi');
const BEFORE_ANY_FIELD = new RegExp(String.raw`${BETWEEN_FIELDS}(?=[*_]{0,2}${anyOf(FIELDS)}[*_]{0,2}:)`, 'gi');

/** `**Updated at:** … | **Resume token:** …` is two rows. */
export function splitAtLabels(row: Row): Row[] {
  const label = row.kind === 'text' ? lineLabel(row) : undefined;
  if (!label) return [row];
  const parts = splitLine(row, isSingleValue(label.field) ? BEFORE_ANY_FIELD : BEFORE_BOLD_FIELD);
  return parts.map((part) => ({ ...row, ...part }));
}
