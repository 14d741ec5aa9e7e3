import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readDeviceXml } from '../../src/tasker/device-xml.js';
import { parseXml } from '../../src/tasker/parse-xml.js';
import { assign, END_IF, flash, GOOD_TASK, IF, task, taskerData } from '../support/tasks.js';

const SAMPLE = task(assign('%userName', 'a &lt; b &amp;&amp; c'), IF, flash('café 😀\r\nnext > line'), END_IF);
const PIECES = [
  ...['<', '>', '/', '&', '"', "'", '=', ' ', '\r', '\n', '\0', '\v', '\u0085', '\u00a0', '\ufffe', '\ud83d', 'é', 'x'],
  ...[']]>', '&amp;', '&#65;', '&nbsp;', '<!-- c -->', '<![CDATA[<]]>', '<?x?>', '<a/>', '<a>', '</a>', '<a> </a>'],
  ...[' sr="x"', ' val="1"', ' ve="1"', '</Action>', '</TaskerData>'],
];

/** The parser's attributes have no prototype. */
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

test.each([GOOD_TASK, SAMPLE, SAMPLE.replaceAll('\n', '\r\n')])('what a device writes needs no parser (%#)', (xml) => {
  expect(plain(readDeviceXml(xml) ?? 'gave up')).toEqual(plain(parseXml(xml)));
});

test('after any edit, the reader gives up or builds the tree that the parser builds', () => {
  const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(2), fc.constantFrom('', ...PIECES));
  let read = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const xml = edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), SAMPLE);
      const document = readDeviceXml(xml);
      if (!document) return;
      read++;
      expect(plain(document)).toEqual(plain(parseXml(xml)));
    }),
    { numRuns: 10_000 },
  );
  expect(read).toBeGreaterThan(200);
});

test('nesting past the limit is left for the parser to refuse', () => {
  expect(readDeviceXml(taskerData(`${'<a>'.repeat(5000)}<b/>${'</a>'.repeat(5000)}`))).toBeUndefined();
});
