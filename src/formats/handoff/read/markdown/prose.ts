// A block's lines without what a reader of the page does not see. Every character keeps its offset.
import type { Block, Markdown } from '../../../../parse/markdown-tree.js';
import { type Line, type Span, textAt } from '../../../../text/lines.js';

/** Stands for the backslash of an escape. No packet holds this character. */
export const ESCAPE = '\0';

const COMMENT = String.raw`<!--[^]*?(?:-->|$)`;
const SUMMARY = String.raw`<summary>[^\n]{0,200}?</summary>`;
const LAYOUT_TAG = String.raw`</?(?:details|div|p|ul|ol|li|hr|table|thead|tbody|tr|td|th|b|i|u|em|strong|sub|small|span|center|blockquote|h[1-6]|a(?= (?:id|name)=|>))(?:\s[^<>]*)?/?>`;
const MARKUP = new RegExp(`${COMMENT}|${SUMMARY}|${LAYOUT_TAG}`, 'g');

/** A stretch of the source, and the character that takes its place. */
type Blank = Span & { readonly filler: string };

function blanksIn(block: Block, markdown: Markdown, source: string): Blank[] {
  const written = textAt(source, block);
  if (!/[<\\]/.test(written)) return [];
  if (block.kind === 'html') {
    return [...written.matchAll(MARKUP)].map(({ 0: { length }, index }) => ({
      start: block.start + index,
      end: block.start + index + length,
      filler: ' ',
    }));
  }
  return markdown.inlinesOf(block).flatMap(({ kind, start, end }) => {
    if (kind === 'escape') return { start, end: start + 1, filler: ESCAPE };
    // In a sentence, a tag such as <div> is more often its subject than its layout.
    const isMarkup =
      kind === 'html' &&
      /^<(?:!--|\/?(?:b|i|u|em|strong|sub|small|a|details)>|a (?:id|name)=)/.test(source.slice(start, end));
    return isMarkup ? { start, end, filler: ' ' } : [];
  });
}

export function visibleLines(block: Block, markdown: Markdown, source: string): readonly Line[] {
  const blanks = blanksIn(block, markdown, source);
  if (blanks.length === 0) return block.lines;
  const characters = textAt(source, block).split('');
  for (const { start, end, filler } of blanks) characters.fill(filler, start - block.start, end - block.start);
  const visible = characters.join('');
  return block.lines.map((line) => ({
    ...line,
    text: visible.slice(line.start - block.start, line.end - block.start),
  }));
}

/** A part of a line, without the white space around it. */
export function partOf({ text, start }: Line, from = 0, to = text.length): Line {
  const part = text.slice(from, to);
  const trimmed = part.trim();
  const at = start + from + (trimmed === '' ? 0 : part.length - part.trimStart().length);
  return { text: trimmed, start: at, end: at + trimmed.length };
}

export function splitLine(line: Line, separator: RegExp): Line[] {
  const parts: Line[] = [];
  let from = 0;
  for (const { 0: found, index } of line.text.matchAll(separator)) {
    parts.push(partOf(line, from, index));
    from = index + found.length;
  }
  return [...parts, partOf(line, from)];
}

export const unescaped = (text: string): string => text.replaceAll(ESCAPE, '');
