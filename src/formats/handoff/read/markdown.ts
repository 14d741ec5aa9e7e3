import { findFrontMatter } from '../../../parse/front-matter.js';
import { LIST_MARKER, type MarkdownLine, scanMarkdown } from '../../../parse/line-scanner.js';
import type { Span } from '../../../text/lines.js';
import type { Entry, Parsed } from './document.js';
import { fieldOf, isSingleValue } from './fields.js';
import { sectionValue } from './markdown-values.js';

/** A heading or a `**Label:**` line. */
interface Label {
  readonly index: number;
  readonly key: string;
  readonly keySpan: Span;
  /** A heading's level; bold labels rank below all headings. */
  readonly level: number;
  /** The value's start on the same line. */
  readonly rest: MarkdownLine;
  /** A label in a list, or a heading with more text, may be ordinary prose. */
  readonly weak: boolean;
}

const BOLD_LEVEL = 7;
const BULLET_LEVEL = 8;
const BOLD_LABEL = /^( {0,3}(?:[-*+>] {1,3})?)(\*\*|__)([^*:：]{1,60}?)(?: ?[:：] ?\2|\2 ?[:：]|\2(?=\s*$))/;

/** `Updated at: …` with no emphasis, or a table's row with a value in its second cell. */
const PLAIN_LABEL = /^ {0,3}(?:(?:[-*+] )?([\w -]{1,60}):(?= +\S)|\|([^|]{1,200})\|(?= +[^|\s][^|]* \|))/;

/** A heading's words without numbering, emoji and emphasis. */
const bareKey = (text: string): string =>
  text
    .slice(0, 200)
    .replace(/\\(?=_)|[*`]/g, '')
    .replace(/^[^\p{L}]+/u, '')
    .replace(/[^\p{L}\p{N})]+$/u, '');

/** `**Updated at:** … | **Resume token:** …` is two lines. */
function splitAtLabels(line: MarkdownLine): MarkdownLine[] {
  if (line.kind !== 'text' || !BOLD_LABEL.test(line.text)) return [line];
  let start = line.start;
  return line.text
    .split(/( {0,4}(?:[|·•]|<br ?\/?>) {0,4})(?=\*\*[^*]{1,60}(?::\*\*|\*\*:))/)
    .flatMap((text, index) => {
      start += text.length;
      return index % 2 === 0 ? { ...line, text, start: start - text.length, end: start } : [];
    });
}

const labelAt = (
  line: MarkdownLine,
  index: number,
  key: string,
  length: number,
  level: number,
  weak: boolean,
): Label => ({
  index,
  key: bareKey(key),
  keySpan: { start: line.start, end: line.start + length },
  level,
  rest: { kind: 'text', text: line.text.slice(length), start: line.start + length, end: line.end },
  weak,
});

function labelOf(line: MarkdownLine, index: number, next: MarkdownLine | undefined): Label | undefined {
  const label = labelAt.bind(undefined, line, index);
  if (line.level !== undefined) {
    const [lead = ''] = /^[^:：]{1,60}[:：][*_]{0,2}/.exec(line.text) ?? [];
    if (lead && /[^*_]/.test(line.text.slice(lead.length))) return label(lead, lead.length, line.level, true);
    // A value would go after the heading's underline, if it has one.
    const end = next?.kind === 'ignored' ? next.end : line.end;
    return {
      ...label(line.text, line.text.length, line.level, false),
      rest: { kind: 'text', text: '', start: end, end },
    };
  }
  const [whole, prefix = '', , key = ''] = (line.kind === 'text' && BOLD_LABEL.exec(line.text)) || [];
  if (whole === undefined) return undefined;
  const inList = LIST_MARKER.test(prefix);
  return label(key, whole.length, inList ? BULLET_LEVEL : BOLD_LEVEL, inList);
}

/** Prose has such lines too, so one counts only for a time or a token that is given in no other way. */
function plainLabels(lines: readonly MarkdownLine[], given: readonly { readonly key: string }[]): Label[] {
  const fields = new Set(given.map(({ key }) => fieldOf(key)));
  return lines.flatMap((line, index) => {
    const [whole = '', inLine, inCell = ''] = (line.kind === 'text' && PLAIN_LABEL.exec(line.text)) || [];
    const key = bareKey(inLine ?? inCell);
    const isTableHead = /^\|[ :]*-/.test(lines[index + 1]?.text ?? '');
    const counts = isSingleValue(fieldOf(key)) && !fields.has(fieldOf(key)) && !isTableHead;
    return counts ? labelAt(line, index, key, whole.length, BULLET_LEVEL, true) : [];
  });
}

/** The labels that start a field. Where one is named twice, a mention inside another field's text is not a repeat. */
function fieldLabels(all: readonly Label[], frontMatter: readonly Entry[]): Set<Label> {
  const named = all.filter(({ key }) => fieldOf(key) !== undefined);
  const outermost = new Map(frontMatter.map(({ key }) => [fieldOf(key), 0]));
  for (const { key, level, weak } of named) {
    if (!weak) outermost.set(fieldOf(key), Math.min(level, outermost.get(fieldOf(key)) ?? level));
  }
  const fields = new Set<Label>();
  let above: Label | undefined;
  for (const label of named) {
    const level = outermost.get(fieldOf(label.key));
    const isInText = above !== undefined && label.level > above.level && !isSingleValue(fieldOf(above.key));
    if (level === undefined || !(label.weak || (isInText && label.level > level))) fields.add((above = label));
  }
  return fields;
}

function sections(scanned: readonly MarkdownLine[], frontMatter: readonly Entry[]): Entry[] {
  const lines = scanned.flatMap(splitAtLabels);
  const marked = lines.flatMap((line, index) => labelOf(line, index, lines[index + 1]) ?? []);
  const all = marked.concat(plainLabels(lines, [...frontMatter, ...marked])).sort((a, b) => a.index - b.index);
  const fields = fieldLabels(all, frontMatter);

  const found: { label: Label; end: number }[] = [];
  let open: typeof found = [];
  for (const label of all) {
    const isField = fields.has(label);
    for (const section of open) if (isField || label.level <= section.label.level) section.end = label.index;
    open = open.filter(({ end }) => end === lines.length);
    // Inside a field, a lesser label is part of its text.
    if (!isField && (fieldOf(label.key) !== undefined || open.some((section) => fields.has(section.label)))) continue;
    const section = { label, end: lines.length };
    found.push(section);
    open.push(section);
  }
  return found.map(({ label: { key, keySpan, rest, index }, end }) => ({
    key,
    keySpan,
    ...sectionValue(fieldOf(key), rest, lines.slice(index + 1, end)),
  }));
}

export async function readMarkdown(text: string): Promise<Parsed> {
  const block = findFrontMatter(text);
  const hasKeys = block?.bodyStart !== undefined && /^["']?\w[\w -]*["']?:/m.test(text.slice(block.start, block.end));
  if (!hasKeys) return { form: 'markdown', entries: sections(scanMarkdown(text), []), problems: [] };

  // The opening --- is YAML too, so reading from the start keeps the positions.
  const parsed = (await import('./yaml.js')).readYaml(text.slice(0, block.end));
  if ('problem' in parsed) return parsed;
  const keys = parsed.entries ?? [];
  return { form: 'markdown', entries: [...keys, ...sections(scanMarkdown(text, block.bodyStart), keys)], problems: [] };
}
