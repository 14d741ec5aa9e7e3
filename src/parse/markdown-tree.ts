// Markdown as CommonMark and GitHub's tables read it. Every span is an exact place in the source.
import type { Line, Span } from '../text/lines.js';

export type BlockKind =
  | ('list' | 'item' | 'quote' | 'table' | 'row')
  | ('heading' | 'paragraph' | 'cell' | 'definition' | 'fence' | 'code' | 'html' | 'rule');

/** Its span is whole lines, but for a cell's. */
export interface Block extends Span {
  readonly kind: BlockKind;
  /** Of a list, an item, a quote, a table or a row. A table's first row is its head. */
  readonly children: readonly Block[];
  /** The content of any other block, without the marks of the block and of those around it. */
  readonly lines: readonly Line[];
  /** Of a heading; otherwise 0. */
  readonly level: number;
  /** A fence's language and what follows it, or the number of an ordered list's item. */
  readonly info: string;
}

export interface Inline extends Span {
  readonly kind: 'code' | 'link' | 'image' | 'html' | 'escape' | 'struck' | 'strong' | 'emphasis';
  /** Without the marks: the code, a link's text, or the escaped character. */
  readonly inner: Span;
  /** Where a link or an image leads, as written. A link to a definition has none of its own. */
  readonly destination?: Span;
}

export interface Markdown {
  readonly blocks: readonly Block[];
  /** In order of their starts. Code blocks have none. */
  readonly inlinesOf: (block: Block) => readonly Inline[];
}

/** Every block at any depth, in the order of the source. */
export function* allBlocks(blocks: readonly Block[]): Generator<Block> {
  for (const block of blocks) {
    yield block;
    if (block.children.length > 0) yield* allBlocks(block.children);
  }
}

export const isCode = ({ kind }: Block): boolean => kind === 'fence' || kind === 'code';

export const isProse = ({ kind }: Block): boolean => kind === 'paragraph' || kind === 'heading' || kind === 'cell';
