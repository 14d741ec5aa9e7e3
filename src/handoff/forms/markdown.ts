import { findFrontMatter, LIST_MARKER, type MarkdownLine, scanMarkdown } from '../../core/markdown.js';
import type { Span } from '../../core/outcome.js';
import type { Entry, Parsed } from '../document.js';
import { fieldOf } from '../fields.js';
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

/** A heading's words without numbering, emoji and emphasis. */
const bareKey = (text: string): string =>
  text
    .slice(0, 200)
    .replace(/\\(?=_)|[*`]/g, '')
    .replace(/^[^\p{L}]+/u, '')
    .replace(/[^\p{L}\p{N})]+$/u, '');

function labelOf(line: MarkdownLine, index: number): Label | undefined {
  const label = (key: string, length: number, level: number, weak: boolean): Label => ({
    index,
    key: bareKey(key),
    keySpan: { start: line.start, end: line.start + length },
    level,
    rest: { kind: 'text', text: line.text.slice(length), start: line.start + length, end: line.end },
    weak,
  });
  if (line.level !== undefined) {
    const [lead] = /^[^:：]{1,60}[:：][*_]{0,2}(?=\s*\S)/.exec(line.text) ?? [];
    const hasValue = lead !== undefined && !/^[*_]*$/.test(line.text.slice(lead.length));
    return hasValue
      ? label(lead, lead.length, line.level, true)
      : label(line.text, line.text.length, line.level, false);
  }
  const [whole, prefix = '', , key = ''] = (line.kind === 'text' && BOLD_LABEL.exec(line.text)) || [];
  if (whole === undefined) return undefined;
  const inList = LIST_MARKER.test(prefix);
  return label(key, whole.length, inList ? BULLET_LEVEL : BOLD_LEVEL, inList);
}

function sections(lines: readonly MarkdownLine[], frontMatter: readonly Entry[]): Entry[] {
  const all = lines.flatMap((line, index) => labelOf(line, index) ?? []);
  const firm = new Set([...frontMatter, ...all.filter(({ weak }) => !weak)].map(({ key }) => fieldOf(key)));
  const isField = ({ key, weak }: Label): boolean => fieldOf(key) !== undefined && !(weak && firm.has(fieldOf(key)));

  const found: { label: Label; end: number }[] = [];
  let open: typeof found = [];
  for (const label of all) {
    const closesAll = isField(label);
    for (const section of open) if (closesAll || label.level <= section.label.level) section.end = label.index;
    open = open.filter(({ end }) => end === lines.length);
    // Inside a field, a lesser label is part of its text.
    if (!closesAll && (fieldOf(label.key) !== undefined || open.some((section) => isField(section.label)))) continue;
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
