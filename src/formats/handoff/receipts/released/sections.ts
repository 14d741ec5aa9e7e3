// Frozen: see reading.ts.
import { type Field, fieldOf, isSingleValue } from '../../read/fields.js';
import { LIST_MARKER, type OldLine, scan } from './lines.js';
import { sectionValue } from './values.js';

interface Label {
  readonly index: number;
  readonly field: Field | undefined;
  readonly level: number;
  readonly rest: string;
  readonly weak: boolean;
}

const BOLD_LEVEL = 7;
const BULLET_LEVEL = 8;
const BOLD_LABEL = /^( {0,3}(?:[-*+>] {1,3})?)(\*\*|__)([^*:：]{1,60}?)(?: ?[:：] ?\2|\2 ?[:：]|\2(?=\s*$))/;
const PLAIN_LABEL = /^ {0,3}(?:(?:[-*+] )?([\w -]{1,60}):(?= +\S)|\|([^|]{1,200})\|(?= +[^|\s][^|]* \|))/;
const BETWEEN_LABELS = / {0,4}(?:[|·•]|<br ?\/?>) {0,4}(?=\*\*[^*]{1,60}(?::\*\*|\*\*:))/;

const fieldIn = (text: string): Field | undefined =>
  fieldOf(
    text
      .slice(0, 200)
      .replace(/\\(?=_)|[*`]/g, '')
      .replace(/^[^\p{L}]+|[^\p{L}\p{N})]+$/gu, ''),
  );

const splitAtLabels = (line: OldLine): OldLine[] =>
  line.kind === 'text' && BOLD_LABEL.test(line.text)
    ? line.text.split(BETWEEN_LABELS).map((text) => ({ ...line, text }))
    : [line];

function markedLabel({ kind, text, level }: OldLine, index: number): Label | [] {
  if (level !== undefined) {
    const [lead = ''] = /^[^:：]{1,60}[:：][*_]{0,2}/.exec(text) ?? [];
    const weak = lead !== '' && /[^*_]/.test(text.slice(lead.length));
    return { index, field: fieldIn(weak ? lead : text), level, rest: weak ? text.slice(lead.length) : '', weak };
  }
  const [whole, prefix = '', , key = ''] = (kind === 'text' && BOLD_LABEL.exec(text)) || [];
  if (whole === undefined) return [];
  const weak = LIST_MARKER.test(prefix);
  return { index, field: fieldIn(key), level: weak ? BULLET_LEVEL : BOLD_LEVEL, rest: text.slice(whole.length), weak };
}

function plainLabels(lines: readonly OldLine[], given: ReadonlySet<Field | undefined>): Label[] {
  return lines.flatMap(({ kind, text }, index) => {
    const [whole = '', inLine, inCell = ''] = (kind === 'text' && PLAIN_LABEL.exec(text)) || [];
    const field = fieldIn(inLine ?? inCell);
    const counts = isSingleValue(field) && !given.has(field) && !/^\|[ :]*-/.test(lines[index + 1]?.text ?? '');
    return counts ? { index, field, level: BULLET_LEVEL, rest: text.slice(whole.length), weak: true } : [];
  });
}

function fieldLabels(all: readonly Label[], inFrontMatter: readonly Field[]): Set<Label> {
  const named = all.filter(({ field }) => field !== undefined);
  const outermost = new Map<Field | undefined, number>(inFrontMatter.map((field) => [field, 0]));
  for (const { field, level, weak } of named) {
    if (!weak) outermost.set(field, Math.min(level, outermost.get(field) ?? level));
  }
  const fields = new Set<Label>();
  let above: Label | undefined;
  for (const label of named) {
    const level = outermost.get(label.field);
    const isInText = above !== undefined && label.level > above.level && !isSingleValue(above.field);
    if (level === undefined || !(label.weak || (isInText && label.level > level))) fields.add((above = label));
  }
  return fields;
}

export function sections(body: string, inFrontMatter: readonly Field[]): [Field, string[]][] {
  const lines = scan(body).flatMap(splitAtLabels);
  const marked = lines.flatMap(markedLabel);
  const plain = plainLabels(lines, new Set([...inFrontMatter, ...marked.map(({ field }) => field)]));
  const all = [...marked, ...plain].sort((a, b) => a.index - b.index);
  const fields = fieldLabels(all, inFrontMatter);
  const found = new Map<Field, string[]>();
  for (const [position, label] of all.entries()) {
    const { field, level, index, rest } = label;
    if (!field || !fields.has(label) || found.has(field)) continue;
    const next = all.slice(position + 1).find((later) => fields.has(later) || later.level <= level);
    found.set(field, sectionValue(field, [{ kind: 'text', text: rest }, ...lines.slice(index + 1, next?.index)]));
  }
  return [...found];
}
