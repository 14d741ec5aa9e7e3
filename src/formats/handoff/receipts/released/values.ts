// Frozen: see reading.ts.
import { type Field, isSingleValue } from '../../read/fields.js';
import { LIST_MARKER, type OldLine } from './lines.js';

const LAYOUT_TAG = /^\s*(?:<\/?(?:details|div|p|ul|ol|br|hr)\b[^<>]*>\s*)*(?:<summary>.*)?$/i;

const unescape = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');

const hasContent = ({ kind, text }: OldLine): boolean =>
  kind === 'code' ? text.trim() !== '' : kind !== 'ignored' && !LAYOUT_TAG.test(text);

const unlisted = ({ text, kind }: OldLine): string => (kind === 'text' ? text.replace(LIST_MARKER, '') : text);

const contentOf = (line: OldLine): string =>
  line.kind === 'text'
    ? unlisted(line)
        .replace(/^\s*(?:>\s*|\[[ xX]\](?:\s+|$))?/, '')
        .trimEnd()
    : line.text.trim();

function itemsOf(lines: readonly OldLine[], isNextAction: boolean): string[] {
  const items: { text: string; isTicked: boolean }[] = [];
  let listIndent = Infinity;
  let previous: OldLine | undefined;
  for (const [index, line] of lines.entries()) {
    if (!hasContent(line)) continue;
    if (line.kind === 'heading') listIndent = Infinity;
    const indent = line.text.search(/\S/);
    const isBullet = line.kind === 'text' && LIST_MARKER.test(line.text);
    const isNested = indent > listIndent;
    const afterHeading = previous?.kind === 'heading';
    const afterLead =
      listIndent === Infinity && (isNextAction || afterHeading || /:[*_\s]{0,4}$/.test(previous?.text ?? ''));
    const last = line.kind === 'heading' ? undefined : items.at(-1);
    if (last && (isNested || afterLead || (lines[index - 1] === previous && !isBullet))) {
      last.text += (afterHeading && line.kind !== 'code' ? ' – ' : ' ') + contentOf(line);
    } else {
      items.push({ text: contentOf(line), isTicked: /^\[x\]/i.test(unlisted(line)) });
    }
    if (isBullet && !isNested) listIndent = indent;
    previous = line;
  }
  const firstOpen = isNextAction ? items.findIndex(({ isTicked }) => !isTicked) : 0;
  return items.slice(Math.max(0, firstOpen)).map(({ text }) => text);
}

function singleValue(lines: readonly OldLine[], field: Field): string {
  const texts = lines.filter((line) => line.kind !== 'heading' && hasContent(line)).map(contentOf);
  const text = texts.find((each) => !each.endsWith(':')) ?? texts[0] ?? '';
  const wrapped = field === 'updated_at' ? /^(`{1,2}|[*_]{1,2}|["'])(.*?)\1/ : /^(`{1,2}|\*{1,2}|["'])(.*?)\1/;
  return wrapped.exec(text)?.[2] ?? text.split(/\s(?:[|·•—–]|by\s|\(|-\s)|<br|\\$/, 1).join('');
}

export const sectionValue = (field: Field, lines: readonly OldLine[]): string[] =>
  (isSingleValue(field) ? [singleValue(lines, field)] : itemsOf(lines, field === 'next_action')).map(unescape);
