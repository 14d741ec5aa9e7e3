import type { Block } from '../../../../parse/markdown-tree.js';
import { loadMarkdown } from '../../../../parse/on-demand.js';
import { textAt } from '../../../../text/lines.js';
import { stateOfRow, withState } from '../meaning/state.js';
import { topicsOf } from '../meaning/topics.js';
import type { Item, Section } from '../outline.js';
import { hasDate } from '../series.js';
import { type Heading, nest, withoutBullet } from './nest.js';

const TAG_LINE = /^<(\/?)([a-z_-]{3,40})>(?=[ \t]*$)/gm;

/** Some tools write `<next_action>` for a heading. It becomes one of the same length, so that no offset moves. */
function tagsAsHeadings(text: string): string {
  return text.replace(TAG_LINE, (tag, closes: string, name: string) => {
    const isSection = name.includes('_') || (name !== 'summary' && topicsOf(name).length > 0);
    if (!isSection) return tag;
    return closes ? ' '.repeat(tag.length) : `# ${name}`;
  });
}

const contentOf = (text: string, { lines }: Block): string => lines.map((line) => textAt(text, line)).join('\n');

function bulletOf(text: string, block: Block): Item {
  const { start, end, children } = block;
  const nested = children.filter(({ kind }) => kind === 'list').flatMap((list) => list.children);
  const written = textAt(text, block);
  const isQuoted = /^\s*>/.test(written);
  return {
    kind: 'bullet',
    start,
    end,
    ...withState(withoutBullet(isQuoted ? written.replace(/^[ \t]*(?:> ?)+/gm, '') : written)),
    children: nested.map((child) => bulletOf(text, child)),
  };
}

function rowOf(text: string, { start, end, children }: Block, index: number): Item {
  const cells = children.map((cell) => contentOf(text, cell));
  const row = cells.join(' | ');
  const state = index > 0 ? stateOfRow(cells) : undefined;
  return {
    kind: index === 0 ? 'table-head' : 'row',
    start,
    end,
    text: row,
    gist: row.replace(/^#?\d+\.? \| /, ''),
    state,
    children: [],
  };
}

/** To Markdown, lines right above a rule are one heading. Three or more were meant as text, or as an entry in a log. */
function headingParts(text: string, block: Block): (Heading | Item)[] {
  const { start, end, level, lines } = block;
  const [first, second, third] = lines;
  if (!first || !second || !third) return [{ start, end, level, title: lines.map((line) => line.text).join(' ') }];
  const paragraph = (from: number, own: Block['lines']): Item => ({
    kind: 'paragraph',
    start: from,
    end: own.at(-1)?.end ?? end,
    ...withState(contentOf(text, { ...block, lines: own })),
    children: [],
  });
  if (!hasDate(first.text)) return [paragraph(start, lines)];
  return [{ start, end: first.end, level, title: first.text }, paragraph(second.start, lines.slice(1))];
}

function partsOf(text: string, block: Block): (Heading | Item)[] {
  const { kind, start, end, children } = block;
  switch (kind) {
    case 'heading':
      return headingParts(text, block);
    case 'list':
      return children.map((child) => bulletOf(text, child));
    case 'table':
      return children.map((row, index) => rowOf(text, row, index));
    case 'quote':
      return children.flatMap((child) => partsOf(text, child));
    case 'rule':
      return [];
    case 'paragraph':
      return [{ kind, start, end, ...withState(contentOf(text, block)), children: [] }];
    default: {
      const written = textAt(text, block).replace(/\r\n?/g, '\n');
      return [{ kind: 'code', start, end, text: written, gist: contentOf(text, block), children: [] }];
    }
  }
}

export async function markdownSections(text: string, from: number): Promise<Section[]> {
  // Text that was pasted from a chat may have a no-break space after a # or a bullet.
  const { blocks } = (await loadMarkdown()).parseMarkdown(tagsAsHeadings(text).replaceAll('\u00a0', ' '), from);
  return nest(blocks.flatMap((block) => partsOf(text, block)));
}
