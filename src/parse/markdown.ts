import MarkdownIt, { type Env, type Token } from 'markdown-it';
import type { StateBlock } from 'markdown-it';
import { oncePer } from '../text/lazy.js';
import { type Line, linesOf } from '../text/lines.js';
import { readInlines, recordOffsets } from './markdown-inlines.js';
import type { Block, BlockKind, Markdown } from './markdown-tree.js';

const LAYOUT_TAG = /^<\/?(?:details|summary|div|p|center)\b/i;
const FENCE = /^(?:```|~~~)/;

/**
 * Ends a block of HTML at a code fence straight under it. CommonMark reads on to the next blank line, so a fence with
 * a blank line in it would be opened by its closing marks, and hide the rest of the page.
 */
function tagsAboveFence(state: StateBlock, start: number, end: number): boolean {
  const textOf = (line: number): string => state.getLines(line, line + 1, 0, false).trimStart();
  if (!LAYOUT_TAG.test(textOf(start))) return false;
  for (let line = start + 1; line < end; line += 1) {
    if (state.isEmpty(line) || (state.sCount[line] ?? 0) < state.blkIndent) return false;
    if (!FENCE.test(textOf(line))) continue;
    const token = state.push('html_block', '', 0);
    token.map = [start, line];
    token.content = state.getLines(start, line, state.blkIndent, true);
    state.line = line;
    return true;
  }
  return false;
}

const parser = new MarkdownIt({ html: true });
// Nothing is rendered, so a destination needs no vetting or encoding.
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (url) => url;
parser.block.ruler.before('html_block', 'tags_above_fence', tagsAboveFence);
recordOffsets(parser);

const KINDS: Partial<Record<string, BlockKind>> = {
  bullet_list_open: 'list',
  ordered_list_open: 'list',
  list_item_open: 'item',
  blockquote_open: 'quote',
  table_open: 'table',
  tr_open: 'row',
  th_open: 'cell',
  td_open: 'cell',
  heading_open: 'heading',
  paragraph_open: 'paragraph',
  reference_definition: 'definition',
  fence: 'fence',
  code_block: 'code',
  html_block: 'html',
  hr: 'rule',
};

type MutableBlock = { -readonly [Key in keyof Block]: Block[Key] } & { children: Block[] };

const part = ({ start }: Line, at: number, text: string): Line => ({
  start: start + at,
  end: start + at + text.length,
  text,
});

/** Only marks and indentation come before a line's content, so it is found from the end. */
function contentAtEnd(line: Line, content: string): Line {
  // A tab in the indentation may have become spaces.
  const text = line.text.includes(content) ? content : content.trimStart();
  const at = line.text.lastIndexOf(text);
  return at === -1 ? line : part(line, at, text);
}

function contentAfter(line: Line, from: number, content: string): Line {
  const at = line.text.indexOf(content, from);
  return at === -1 ? part(line, from, '') : part(line, at, content);
}

function cellIn(row: Line, previous: Block | undefined, content: string): Line {
  const bar = previous
    ? row.text.indexOf('|', previous.end - row.start)
    : (/^[\s>]*\|/.exec(row.text)?.[0].length ?? 0) - 1;
  return contentAfter(row, previous && bar === -1 ? row.text.length : bar + 1, content.replaceAll('|', '\\|'));
}

/** The content of a block that holds no other. `source` is the block's whole lines. */
function contentOf(kind: BlockKind, { markup }: Token, content: string, source: readonly Line[]): Line[] {
  const [first] = source;
  if (first && markup.startsWith('#'))
    return [contentAfter(first, first.text.indexOf(markup) + markup.length, content)];
  if (kind === 'definition') return [...source];
  const texts = content === '' ? [] : content.replace(/\n$/, '').split('\n');
  return texts.flatMap((text, index) => {
    const line = source[kind === 'fence' ? index + 1 : index];
    return line ? contentAtEnd(line, kind === 'paragraph' || kind === 'heading' ? text.trim() : text) : [];
  });
}

const HOLDS_BLOCKS = new Set<BlockKind>(['list', 'item', 'quote', 'table', 'row']);

function toBlocks(tokens: readonly Token[], lines: readonly Line[]): Block[] {
  const top: Block[] = [];
  const open: Block[][] = [top];
  let row: Line | undefined;
  for (const [index, token] of tokens.entries()) {
    const siblings = open.at(-1) ?? top;
    const kind = KINDS[token.type];
    if (token.nesting === -1) open.pop();
    if (!kind) {
      if (token.nesting === 1) open.push(siblings); // A table's head and body are not blocks of their own.
      continue;
    }
    const [from = 0, to = 0] = token.map ?? [];
    const [start, end] = [lines[from]?.start ?? 0, lines[to - 1]?.end ?? 0];
    const level = kind === 'heading' ? Number(token.tag.slice(1)) : 0;
    const block: MutableBlock = { kind, start, end, level, info: token.info.trim(), children: [], lines: [] };
    const content = token.nesting === 1 ? (tokens[index + 1]?.content ?? '') : token.content;
    if (kind === 'row') row = lines[from];
    if (kind === 'cell' && row) {
      const cell = cellIn(row, siblings.at(-1), content);
      [block.start, block.end, block.lines] = [cell.start, cell.end, [cell]];
    } else if (!HOLDS_BLOCKS.has(kind)) {
      block.lines = contentOf(kind, token, content, lines.slice(from, to));
    }
    siblings.push(block);
    if (token.nesting === 1) open.push(block.children);
  }
  return top;
}

/** `from` is where the Markdown starts, such as after front matter. Inline marks are read only when asked for. */
export function parseMarkdown(text: string, from = 0): Markdown {
  const tokens: Token[] = [];
  const definitions: Env = {};
  parser.block.parse(text.slice(from).replace(/\r\n?/g, '\n'), parser, definitions, tokens);
  return {
    blocks: toBlocks(tokens, [...linesOf(text, from)]),
    inlinesOf: oncePer((block: Block) => readInlines(parser, block, definitions)),
  };
}
