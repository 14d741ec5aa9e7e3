import { LIST_MARKER, type MarkdownLine } from '../../core/markdown.js';
import type { Entry } from '../document.js';
import type { Field } from '../fields.js';

interface Item {
  text: string;
  start: number;
  end: number;
}

const unescape = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');

/** A line's own text, without its list marker, quote mark or check box. */
function contentOf({ text, start, kind }: MarkdownLine): Item {
  const bare =
    kind === 'code' ? text.trimStart() : text.replace(LIST_MARKER, '').replace(/^\s*(?:>\s*|\[[ xX]\](?:\s+|$))?/, '');
  const from = start + text.length - bare.length;
  return { text: bare.trimEnd(), start: from, end: from + bare.trimEnd().length };
}

/** Each list item, paragraph or code block is an item. Nested lists belong to the item above. */
function itemsOf(lines: readonly MarkdownLine[]): Item[] {
  const items: Item[] = [];
  let listIndent = Infinity;
  let continues = false;
  for (const line of lines) {
    if ((line.kind !== 'text' && line.kind !== 'code') || line.text.trim() === '') {
      continues = false;
      continue;
    }
    const indent = line.text.search(/\S/);
    const isBullet = line.kind === 'text' && LIST_MARKER.test(line.text);
    const content = contentOf(line);
    const last = items.at(-1);
    const isNested = indent > listIndent;
    // "Run these:" and what follows it are one item.
    if (last && (isNested || (continues && !isBullet) || (listIndent === Infinity && last.text.endsWith(':')))) {
      last.text += ` ${content.text}`;
      last.end = content.end;
    } else {
      items.push(content);
    }
    if (isBullet && !isNested) listIndent = indent;
    continues = true;
  }
  return items;
}

/** A time or a token: its first line, without the code marks, emphasis or quotes around it. */
function singleValue(lines: readonly MarkdownLine[]): Item | undefined {
  const line = lines.find(({ kind, text }) => (kind === 'text' || kind === 'code') && text.trim() !== '');
  if (!line) return undefined;
  const { text, start } = contentOf(line);
  const [, open = '', inner = text] = /^(`{1,2}|\*{1,2}|"|')(.*?)\1/.exec(text) ?? [];
  const value = inner.replace(/\\$/, '');
  return { text: value, start: start + open.length, end: start + open.length + value.length };
}

export function sectionValue(
  field: Field | undefined,
  rest: MarkdownLine,
  below: readonly MarkdownLine[],
): Pick<Entry, 'value' | 'span' | 'itemSpans'> {
  const lines = [rest, ...below];
  const nowhere = { start: rest.start, end: rest.start };
  if (field === 'updated_at' || field === 'resume_token') {
    const item = singleValue(lines);
    return { value: unescape(item?.text ?? ''), span: item ?? nowhere };
  }
  const items = itemsOf(lines);
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last) return { value: '', span: nowhere };
  return {
    value: items.map(({ text }) => unescape(text)),
    span: { start: first.start, end: last.end },
    itemSpans: items,
  };
}
