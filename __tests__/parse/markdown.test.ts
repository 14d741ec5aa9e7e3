import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { parseMarkdown } from '../../src/parse/markdown.js';
import { allBlocks } from '../../src/parse/markdown-tree.js';
import { textAt } from '../../src/text/lines.js';

const BLOCKS = [
  '# One `a/b.ts` #',
  '#hashtag',
  'Two lines\nunderlined\n===',
  '- item [a](docs/a.md "Title")\n  more ``x ` y``\n  1. deep ![b](<c d.png>)',
  '> quoted `over\n> two lines` and ***both*** marks',
  '````md\n```\n# Fenced `no`\n```\n````',
  '- item\n  ```\n  # Left open',
  '<pre>\n# In HTML\n</pre>',
  'Not \\`code\\`, but <https://example.com/a> and **a [b `c`](d) e**',
  'Prose\n\n\t# Code',
  '-\ttabbed *a* `b`',
];
const KINDS: Record<string, string> = {
  inlineCode: 'code',
  link: 'link',
  image: 'image',
  strong: 'strong',
  emphasis: 'emphasis',
};

const nodesIn = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(nodesIn) : [])];

test('headings and inline marks are where a second CommonMark parser finds them', () => {
  const documents = fc.array(fc.constantFrom(...BLOCKS), { maxLength: 6 });
  fc.assert(
    fc.property(documents, fc.constantFrom('\n', '\r\n', '\r'), (parts, eol) => {
      const text = parts.join('\n\n***\n\n').replaceAll('\n', eol);
      const nodes = nodesIn(fromMarkdown(text));
      const { blocks, inlinesOf } = parseMarkdown(text);
      const all = [...allBlocks(blocks)];
      expect(all.flatMap(({ level, lines }) => (level ? [[level, lines[0]?.start]] : []))).toEqual(
        nodes.flatMap((node) =>
          node.type === 'heading' ? [[node.depth, node.children[0]?.position?.start.offset]] : [],
        ),
      );
      expect(
        all
          .flatMap(inlinesOf)
          .flatMap(({ kind, start, end }) => (/escape|html/.test(kind) ? [] : [[kind, start, end]])),
      ).toEqual(
        nodes.flatMap(({ type, position }) =>
          KINDS[type] ? [[KINDS[type], position?.start.offset, position?.end.offset]] : [],
        ),
      );
      for (const line of all.flatMap(({ lines }) => lines)) expect(textAt(text, line)).toBe(line.text);
    }),
    { numRuns: 300 },
  );
});

test('cells, fences, destinations and definitions are exact pieces of the source', () => {
  const text =
    '---\na: b\n---\n| a | `x \\| y` | |\r\n|-|-|-|\r\n| a | a |\r\n\r\n> ```sh\r\n>   rm \\;\r\n> ```\r\n\r\n[one][r] ~~[two](<a b.md>)~~\n\n[r]: docs/r.md\n';
  const { blocks, inlinesOf } = parseMarkdown(text, 13);
  const all = [...allBlocks(blocks)];
  const contentOf = (wanted: string) =>
    all.filter(({ kind }) => kind === wanted).flatMap(({ lines }) => lines.map((line) => textAt(text, line)));
  expect(contentOf('cell')).toEqual(['a', '`x \\| y`', '', 'a', 'a', '']);
  expect(contentOf('fence')).toEqual(['  rm \\;']);
  expect(
    all
      .flatMap(inlinesOf)
      .map((inline) => [inline.kind, textAt(text, inline), inline.destination && textAt(text, inline.destination)]),
  ).toEqual([
    ['code', '`x \\| y`', undefined],
    ['link', '[one][r]', undefined],
    ['struck', '~~[two](<a b.md>)~~', undefined],
    ['link', '[two](<a b.md>)', 'a b.md'],
    ['link', '[r]: docs/r.md', 'docs/r.md'],
  ]);
});
