import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { validateTasker } from '../../../src/library.js';
import { folder } from '../../support/scratch.js';
import { action, assign, flash, number, task, text } from '../../support/tasks.js';

/** The values in each action, wherever they are written, and its comments. Throws if the XML is not well-formed. */
function valuesIn(xml: string) {
  const parser = new SaxesParser();
  const actions: Set<string>[] = [];
  const add = (value: string) => value.trim() !== '' && actions.at(-1)?.add(value.trim());
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'Action') actions.push(new Set());
    for (const [key, value] of Object.entries(attributes)) {
      if (key !== 'sr' && key !== 've') add(key === 'val' ? value : `${key}=${value}`);
    }
  });
  for (const event of ['text', 'cdata', 'comment'] as const) parser.on(event, add);
  parser.write(xml).close();
  return actions;
}

const piece = fc.constantFrom(
  '7',
  '-',
  '%',
  'abc',
  ' ',
  ']]',
  '>',
  '&amp;',
  '&lt;',
  '&#10;',
  '&quot;',
  '$$',
  'é😀',
  '/',
);
const value = fc
  .tuple(fc.constantFrom('', '%', '4'), fc.array(piece, { maxLength: 4 }))
  .map((parts) => parts.flat().join(''));
const asText = value.map((each) => each.replaceAll(']]>', ']]&gt;'));
const content = fc.oneof(
  fc.constant(''),
  asText,
  fc.constantFrom('<!-- note -->', '<![CDATA[<5]]>', '<var>%abc</var>', '<x/>9'),
);

const argument = (name: string, index: number) =>
  fc.tuple(value, value, fc.constantFrom('"', "'"), content).chain(([val, note, mark, inner]) =>
    fc.shuffledSubarray([` val=${mark}${val}${mark}`, `\nnote = ${mark}${note}${mark}`, ' ve="3"']).chain((others) =>
      fc.nat(others.length).map((at) => {
        const tag = `<${name}${others.toSpliced(at, 0, ` sr='arg${index}'`).join('')}`;
        return inner === '' ? `${tag}/>` : `${tag}>${inner}</${name}>`;
      }),
    ),
  );
const flashes = fc.tuple(argument('Str', 0), argument('Int', 1)).map((parts) => action(548, ...parts));

test('what --fix writes is well-formed, loses no value, and is left alone by a second run', async () => {
  const tasks = fc.sample(fc.array(flashes, { minLength: 1, maxLength: 3 }), 200).map((actions) => task(...actions));
  const dir = folder(Object.fromEntries(tasks.map((xml, index) => [`${index}.tsk.xml`, xml])));
  const readAll = () => tasks.map((_, index) => dir.read(`${index}.tsk.xml`));

  const { files } = await dir.report('check', '--fix', '.');
  const fixed = readAll();
  expect(fixed.map(valuesIn)).toEqual(tasks.map(valuesIn));
  expect(fixed.filter((xml, index) => xml !== tasks[index]).length).toBeGreaterThan(100);
  // A fix that is still offered is one that the engine had to drop.
  expect(files.flatMap(({ findings }) => findings.filter(({ command }) => command?.includes('--fix')))).toEqual([]);
  await dir.gate('check', '--fix', '.');
  expect(readAll()).toEqual(fixed);
});

const goto = (type: string) => action(135, type, number(1, 1), text(2, ''));
const menuWith = ({ code, parts }: ReturnType<typeof goto>) =>
  action(
    551,
    text(0, 'Pick'),
    `<ListElementItem sr="item0"><Action sr="action"><code>${code}</code>${parts.join('')}</Action></ListElementItem>`,
  );

test.each([
  ['a Goto to the top of a loop', goto(number(0, 2)), true],
  ['a Goto by number', goto(number(0, 0)), false],
  ['a Goto whose type is not readable', goto('<Int sr="arg0">0</Int>'), false],
  ["a Goto by number in a menu's item", menuWith(goto(number(0, 0))), false],
  ['a nested action', action(548, text(0, 'Hi'), '<Action sr="act2"><code>25</code></Action>'), false],
])('whether a gap is closed in a task with %s', async (_, first, isFixable) => {
  const { findings } = await validateTasker(task(first, flash('Hi')).replace('"act1"', '"act5"'));
  const gaps = findings.filter(({ rule }) => rule === 'tasker/action-numbering');
  expect(gaps.map(({ recovery }) => recovery.includes('check --fix'))).toEqual([isFixable]);
});

test('a file that still fails is not called fixed', async () => {
  const dir = folder({ 'a.tsk.xml': task(assign('count', '1'), action(9548)) });
  const { code, stdout, stderr } = await dir.gate('check', '--fix', 'a.tsk.xml');
  expect([code, dir.read('a.tsk.xml')]).toEqual([1, task(assign('%count', '1'), action(9548))]);
  expect(stderr).toMatch(/^Applied the automatic fixes .* still fails, with 1 error/);
  expect(stdout).toContain('tasker/unknown-code');
});
