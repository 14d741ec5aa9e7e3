import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { scanMarkdown } from '../../src/parse/line-scanner.js';

const BLOCKS = [
  '# One',
  '### Three ###',
  '  ## Indented',
  '#hashtag',
  '####### Seven',
  'Underlined\n===',
  'Dashed\n---',
  'Two lines\nof prose',
  '- item\n---',
  '---',
  '```\n# Fenced\n```',
  '````md\n```\n# Fenced twice\n```\n````',
  '~~~\n```\n# Tildes\n~~~',
  '```not a fence```',
  '- item\n  ```\n  # In a list\n  ```',
  '<!--\n# Commented\n-->',
  'Prose with `<!--` in it',
  'Prose\n\n    # Code',
  '```\n# Never closed',
];

test('the line scanner finds the headings that a CommonMark parser finds', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...BLOCKS), { maxLength: 8 }),
      fc.constantFrom('\n', '\r\n'),
      (blocks, eol) => {
        // A rule between blocks ends any list, so that every heading is at the top level.
        const text = blocks.join('\n\n***\n\n').replaceAll('\n', eol);
        const expected = fromMarkdown(text).children.flatMap((node) =>
          node.type === 'heading' ? [[node.depth, node.children[0]?.position?.start.offset]] : [],
        );
        expect(scanMarkdown(text).flatMap(({ level, start }) => (level ? [[level, start]] : []))).toEqual(expected);
      },
    ),
    { numRuns: 300 },
  );
});
