import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { actionNames, CODE, lookUp } from '../../../src/formats/tasker/catalog/index.js';
import { validateTasker } from '../../../src/library.js';
import { rulesOf } from '../../support/assertions.js';
import { ENCODINGS } from '../../support/packets.js';
import { folder } from '../../support/scratch.js';
import {
  type Action,
  action,
  assign,
  ELSE,
  END_FOR,
  END_IF,
  FOR,
  IF,
  number,
  task,
  text,
} from '../../support/tasks.js';

const FLOW: number[] = [CODE.if, CODE.else, CODE.endIf, CODE.for, CODE.endFor, CODE.goto];

function fromCatalog(code: number): Action {
  const parts = (lookUp('Action', code)?.args ?? []).map(({ element, namesVariable }, index) => {
    if (element === 'Str') return text(index, namesVariable ? '%result' : 'café &amp; 😀');
    return element === 'Int' ? number(index, 1) : `<${element} sr="arg${index}"/>`;
  });
  return action(code, ...parts);
}

const plainCodes = actionNames()
  .map(({ code }) => code)
  .filter((code) => !FLOW.includes(code));
const { body } = fc.letrec<{ body: Action[]; part: Action[] }>((tie) => ({
  body: fc.array(tie('part'), { maxLength: 4 }).map((parts) => parts.flat()),
  part: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...plainCodes).map((code) => [fromCatalog(code)]),
    fc.tuple(tie('body'), tie('body')).map(([then, otherwise]) => [IF, ...then, ELSE, ...otherwise, END_IF]),
    tie('body').map((inner) => [FOR, ...inner, END_FOR]),
  ),
}));

/** Each has what every mutation below needs. */
const tasks = body.map((actions) =>
  task(assign('%userName', 'Ada &lt;3'), ...actions, IF, action(548, text(0, '%userName'), number(1, 77)), END_IF),
);

type Mutation = [rule: string, from: string | RegExp, to: string];

const FIXABLE: Mutation[] = [
  ['tasker/str-value', text(1, 'Ada &lt;3'), '<Str sr="arg1" ve="3" val="Ada &lt;3"/>'],
  ['tasker/int-value', number(1, 77), '<Int sr="arg1" ve="3"> 77 </Int>'],
  ['tasker/variable-prefix', '>%userName<', '>userName<'],
  ['tasker/sr-mismatch', 'task7', 'task'],
  ['tasker/sr-not-first', '<Action sr="act1" ve="7">', '<Action ve="7" sr="act1">'],
  ['tasker/action-numbering', /"act(\d+)"/g, '"act1$1"'],
  ['tasker/root-attribute', ' dvi="1"', ''],
  ['tasker/root-attribute', ' sr=""', ''],
];
const UNFIXABLE: Mutation[] = [
  ['tasker/unknown-code', '>547<', '>5470<'],
  ['tasker/missing-code', '<code>547</code>', ''],
  ['tasker/argument-type', number(1, 77), text(1, '77')],
  ['tasker/int-value', 'val="77"', 'val="true"'],
  ['tasker/str-value', text(1, 'Ada &lt;3'), '<Str sr="arg1" val="Ada">Grace</Str>'],
  ['tasker/duplicate-sr', number(1, 77), number(1, 77).repeat(2)],
  ['tasker/missing-id', '<id>7</id>', ''],
  ['tasker/operator', '<op>7<', '<op>14<'],
  ['tasker/connectives', '<Condition ', '<bool0>And</bool0><Condition '],
  ['tasker/bare-variable', 'Ada &lt;3', 'userName'],
];

test('every action in the catalog is accepted with its own arguments', async () => {
  expect(plainCodes.length).toBeGreaterThan(400);
  expect(rulesOf(await validateTasker(task(...plainCodes.map(fromCatalog))))).toEqual([]);
});

test('a generated task is CLEAN in every encoding', async () => {
  await fc.assert(
    fc.asyncProperty(tasks, fc.constantFrom(...Object.values(ENCODINGS)), async (xml, encode) => {
      expect(rulesOf(await validateTasker(encode(xml)))).toEqual([]);
    }),
  );
});

test('each single mutation is caught by its rule alone, and offers --fix only if it has one answer', async () => {
  await fc.assert(
    fc.asyncProperty(tasks, fc.constantFrom(...FIXABLE, ...UNFIXABLE), async (xml, mutation) => {
      const [rule, from, to] = mutation;
      const { findings } = await validateTasker(xml.replace(from, to));
      expect(findings.map((finding) => [finding.rule, finding.command?.includes('--fix') ?? false])).toEqual([
        [rule, FIXABLE.includes(mutation)],
      ]);
    }),
    { numRuns: 300 },
  );
});

test('--fix undoes any set of fixable mutations byte for byte, and a second run changes nothing', async () => {
  const encodings = Object.values(ENCODINGS);
  const cases = fc.sample(fc.tuple(tasks, fc.subarray(FIXABLE, { minLength: 1 }), fc.constantFrom(...encodings)), 60);
  const broken = cases.map(([xml, mutations, encode]) =>
    encode(mutations.reduce((result, [, from, to]) => result.replace(from, to), xml)),
  );
  const dir = folder(Object.fromEntries(broken.map((bytes, index) => [`${index}.tsk.xml`, bytes])));
  const expected = folder(Object.fromEntries(cases.map(([xml, , encode], index) => [`${index}.tsk.xml`, encode(xml)])));

  expect((await dir.gate('check', '--fix', '.')).code).toBe(0);
  expect(await dir.run('git', ['diff', '--no-index', '--text', expected.root, '.'])).toMatchObject({
    code: 0,
    output: '',
  });
  expect(await dir.gate('check', '--fix', '.')).toMatchObject({ code: 0, stderr: '' });
});

test('no truncation or changed byte throws, and every truncation is CRITICAL', async () => {
  await fc.assert(
    fc.asyncProperty(tasks, fc.nat(), fc.nat(255), async (xml, position, byte) => {
      const bytes = Buffer.from(xml);
      const at = position % (bytes.length - 1);
      expect((await validateTasker(bytes.subarray(0, at))).classification).toBe('CRITICAL');
      expect((await validateTasker(bytes.fill(byte, at, at + 1))).checks).toHaveLength(8);
    }),
    { numRuns: 500 },
  );
});
