import { LIST_MARKER, type MarkdownLine } from '../../../parse/line-scanner.js';
import type { Entry } from './document.js';
import { type Field, isSingleValue } from './fields.js';

interface Item {
  text: string;
  start: number;
  end: number;
  readonly isTicked?: boolean;
}

const unescape = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');

const LAYOUT_TAG = /^\s*(?:<\/?(?:details|div|p|ul|ol|br|hr)\b[^<>]*>\s*)*(?:<summary>.*)?$/i;

const hasContent = ({ kind, text }: MarkdownLine): boolean =>
  kind === 'code' ? text.trim() !== '' : (kind === 'text' || kind === 'heading') && !LAYOUT_TAG.test(text);

/** A line's own text, without its list marker, quote mark or check box. */
function contentOf({ text, start, kind }: MarkdownLine): Item {
  const unlisted = kind === 'text' ? text.replace(LIST_MARKER, '') : text;
  const bare = kind === 'text' ? unlisted.replace(/^\s*(?:>\s*|\[[ xX]\](?:\s+|$))?/, '') : unlisted.trimStart();
  const from = start + text.length - bare.length;
  return { text: bare.trimEnd(), start: from, end: from + bare.trimEnd().length, isTicked: /^\[x\]/i.test(unlisted) };
}

/**
 * Each list item, paragraph or code block is an item. A nested list belongs to the item above it, and a
 * sub-heading or "Run these:" to the item below. With `joinsLead`, so does any prose before the first list.
 */
function itemsOf(lines: readonly MarkdownLine[], joinsLead: boolean): Item[] {
  const items: Item[] = [];
  let listIndent = Infinity;
  let previous: MarkdownLine | undefined;
  let isAdjacent = false;
  for (const line of lines) {
    if (!hasContent(line)) {
      isAdjacent = false;
      continue;
    }
    if (line.kind === 'heading') listIndent = Infinity;
    const indent = line.text.search(/\S/);
    const isBullet = line.kind === 'text' && LIST_MARKER.test(line.text);
    const isNested = indent > listIndent;
    const afterHeading = previous?.kind === 'heading';
    const afterLead =
      listIndent === Infinity && (joinsLead || afterHeading || /:[*_\s]{0,4}$/.test(previous?.text ?? ''));
    const content = contentOf(line);
    const last = line.kind === 'heading' ? undefined : items.at(-1);
    if (last && (isNested || afterLead || (isAdjacent && !isBullet))) {
      // Lines of code stay apart, or a comment would swallow the command after it.
      last.text += (line.kind === 'code' ? '\n' : afterHeading ? ' – ' : ' ') + content.text;
      last.end = content.end;
    } else {
      items.push(content);
    }
    if (isBullet && !isNested) listIndent = indent;
    [previous, isAdjacent] = [line, true];
  }
  return items;
}

/** What people put after a time or a token on its line. */
const AFTERWORD = /\s(?:[|·•—–]|by\s|\(|-\s)|<br|\\$/;

/** A time or a token, without the code marks, emphasis, quotes and remarks around it. */
function singleValue(lines: readonly MarkdownLine[], field: Field): Item | undefined {
  const candidates = lines.filter((line) => line.kind !== 'heading' && hasContent(line)).map(contentOf);
  const item = candidates.find(({ text }) => !text.endsWith(':')) ?? candidates[0];
  if (!item) return undefined;
  const { text, start } = item;
  // An underscore may be part of a token.
  const wrapped = (field === 'updated_at' ? /^(`{1,2}|[*_]{1,2}|["'])(.*?)\1/ : /^(`{1,2}|\*{1,2}|["'])(.*?)\1/).exec(
    text,
  );
  const [, open = '', value = text.split(AFTERWORD, 1).join('').trimEnd()] = wrapped ?? [];
  return { text: value, start: start + open.length, end: start + open.length + value.length };
}

export function sectionValue(
  field: Field | undefined,
  rest: MarkdownLine,
  below: readonly MarkdownLine[],
): Pick<Entry, 'value' | 'span' | 'itemSpans'> {
  const lines = [rest, ...below];
  const nowhere = { start: rest.start, end: rest.start };
  if (isSingleValue(field)) {
    const item = singleValue(lines, field);
    return { value: unescape(item?.text ?? ''), span: item ?? nowhere };
  }
  const all = itemsOf(lines, field === 'next_action');
  // In a checklist, the next action is the first that is not ticked.
  const items =
    field === 'next_action'
      ? all.slice(
          Math.max(
            0,
            all.findIndex(({ isTicked }) => !isTicked),
          ),
        )
      : all;
  const [first, last] = [items[0], items.at(-1)];
  if (!first || !last) return { value: '', span: nowhere };
  return {
    value: items.map(({ text }) => unescape(text)),
    span: { start: first.start, end: last.end },
    itemSpans: items,
  };
}
