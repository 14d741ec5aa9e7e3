import { expect, test } from '@jest/globals';
import { validateTasker } from '../../src/library.js';
import { pathsOf, rulesOf } from '../support/assertions.js';
import { dated, FORMS, judge, packet } from '../support/packets.js';
import { repository } from '../support/scratch.js';
import { action, assign, flash, GOOD_TASK, task } from '../support/tasks.js';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test.each(['plain.json', 'block.yaml'])('%s may be nested 200 deep, and no deeper', async (name) => {
  const withDepth = (depth: number) =>
    judge(FORMS[name]?.(dated({ extra: 1 })).replace(/: 1\n/, `: ${nested(depth - 1)}\n`) ?? '', name);
  expect([rulesOf(await withDepth(200)), rulesOf(await withDepth(201))]).toEqual([[], ['file/too-deep']]);
});

test.each([
  ['a.json', '{"a":[}'.repeat(50_000), 'file/unreadable'],
  ['a.yaml', `${'- '.repeat(50_000)}x`, 'file/too-deep'],
  ['a.yaml', 'risks: &loop [*loop]', 'file/too-deep'],
  ['a.yaml', `a: &a 1\nb: [${'*a, '.repeat(2000)}]`, 'file/unreadable'],
])('%s that would exhaust a parser is refused (%#)', async (name, text, rule) => {
  expect(rulesOf(await judge(text, name))).toEqual([rule]);
});

test('a declared entity is refused by name, and an unused one is harmless', async () => {
  const declaration = '<!DOCTYPE TaskerData [<!ENTITY who "Ada">]>\n';
  expect(rulesOf(await validateTasker(declaration + GOOD_TASK))).toEqual([]);
  expect((await validateTasker(declaration + task(flash('&who;')))).findings[0]?.message).toContain('"&who;"');
});

test('a packet may be exactly 1 MiB', async () => {
  const padded = (size: number) => judge(JSON.stringify(dated()).padEnd(size));
  expect([rulesOf(await padded(2 ** 20)), rulesOf(await padded(2 ** 20 + 1))]).toEqual([[], ['file/too-large']]);
});

test('large staged files are judged by their start, and the files after them are still read', async () => {
  const bulk = 'x'.repeat(5 * 2 ** 20);
  const report = await repository()
    .stage({
      'a.xml': `<map>${bulk}</map>`,
      'b.xml': task(flash(bulk)),
      'c.json': packet({ bulk }),
      'd.handoff.json': packet({ bulk }),
      'e.handoff.json': packet(),
    })
    .report('check');
  expect(pathsOf(report.files)).toEqual(['b.xml', 'd.handoff.json', 'e.handoff.json']);
  expect(rulesOf(report)).toEqual(['tasker/suffix', 'file/too-large']);
});

// A pattern that backtracks over these would not finish.
test.each(['|', '| Updated at |', 'Updated at:', '**', '#', '-'])(
  'a line of %j and half a million spaces is read',
  async (start) => {
    const text = `${FORMS['headings.md']?.(dated()) ?? ''}\n# Log\n\n${start}${' '.repeat(500_000)}x\n`;
    expect(rulesOf(await judge(text, 'a.md'))).toEqual([]);
  },
);

test('a rule reports 25 findings for a file and counts the rest, and --fix still fixes them all', async () => {
  const made = repository().stage({
    'a.tsk.xml': task(...Array.from({ length: 60 }, () => assign('count', '1')), action(9)),
  });
  const findings = (await made.report('check')).files[0]?.findings ?? [];
  const repeats = findings.filter(({ rule }) => rule === 'tasker/variable-prefix');
  expect([findings.length, repeats.length]).toEqual([26, 25]);
  expect(repeats.filter(({ message }) => message.endsWith('(and 35 more findings of this rule)'))).toHaveLength(1);
  expect(rulesOf(await made.report('check', '--fix', 'a.tsk.xml'))).toEqual(['tasker/unknown-code']);
});
