import { expect, test } from '@jest/globals';
import { diffListings } from '../../../src/formats/tasker/listing/diff.js';
import { formatListing, listExport } from '../../../src/formats/tasker/listing/listing.js';
import { readExport } from '../../../src/formats/tasker/read/export.js';
import { folder, GATE, repository } from '../../support/scratch.js';
import {
  type Action,
  action,
  assign,
  BAD_TASK,
  ELSE,
  END_IF,
  flash,
  GOOD_TASK,
  IF,
  number,
  task,
  taskerData,
  text,
} from '../../support/tasks.js';

test('show prints a task as the editor does', async () => {
  const loud = action(548, '<label>Tell</label>', '<on>false</on>', text(0, 'One\nTwo'), number(1, 1), ...IF.parts);
  const { stdout } = await folder({ 'a.tsk.xml': task(IF, loud, ELSE, assign('%count', '0'), END_IF) }).gate(
    'show',
    'a.tsk.xml',
  );
  expect(stdout.split('\n')).toEqual([
    'Task "Sample"',
    '   1. If [ %count > 3 ]',
    '   2.   Flash If [ %count > 3 ] (disabled)',
    '          Label: Tell',
    '          Text: One',
    '            Two',
    '          Long: On',
    '   3. Else',
    '   4.   Variable Set',
    '          Name: %count',
    '          To: 0',
    '   5. End If',
    '',
  ]);
});

test('show works as a textconv, even when one side is broken', () => {
  const repo = repository({
    '.gitattributes': '*.tsk.xml diff=tasker\n',
    'a.tsk.xml': GOOD_TASK,
    'b.tsk.xml': GOOD_TASK,
  });
  repo.git('config', 'diff.tasker.textconv', `${GATE} show`);
  const diff = repo.write({ 'a.tsk.xml': GOOD_TASK.replace('Ada', 'Grace'), 'b.tsk.xml': '<broken' }).git('diff');
  expect(diff).toMatch(/^- +To: Ada\n\+ +To: Grace$[^]*^\+<broken/m);
});

const steps = [...Array(12).keys()].map((index) => flash(`step ${index}`));
const opened = (actions: Action[]) => ({ text: task(...actions) });
const changedLines = (after: Action[]) => diffListings(opened(steps), opened(after))?.match(/^[+-].*/gm);

test('the diff shows what changed, not what was renumbered or indented', () => {
  expect(changedLines(steps.toSpliced(3, 0, flash('new')))).toEqual(['+   4. Flash', '+        Text: new']);
  expect(changedLines(steps.with(10, flash('edited')))).toEqual(['-        Text: step 10', '+        Text: edited']);
  expect(changedLines([IF, ...steps, END_IF])).toEqual(['+   1. If [ %count > 3 ]', '+  14. End If']);
  expect(changedLines(steps)).toBeUndefined();
});

test('a staged --fix fixes the working copy and stages nothing', async () => {
  const repo = repository().stage({ 'a.tsk.xml': BAD_TASK });
  expect(await repo.gate('check', '--fix')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Stage it before you commit'),
    stderr: 'Fixed a.tsk.xml. To stage it: git add a.tsk.xml\n',
  });
  expect([repo.read('a.tsk.xml'), repo.git('show', ':a.tsk.xml')]).toEqual([GOOD_TASK, BAD_TASK.trimEnd()]);
});

test('what changes behaviour is listed: an inverted state, and settings', async () => {
  const profile =
    '<Profile sr="prof1"><id>1</id><mid0>7</mid0><State sr="con0"><code>3</code><pin>true</pin></State></Profile>';
  const xml = GOOD_TASK.replace('<Task ', `${profile}<Task `).replace('<nme>', '<rty>2</rty><edate>1</edate><nme>');
  expect((await folder({ 'a.prf.xml': xml }).gate('show', 'a.prf.xml')).stdout).toMatch(
    /State: BT Connected \(inverted\)[^]*Settings: rty=2\n/,
  );
});

const listed = (xml: string) => {
  const data = readExport({ text: xml });
  return 'problem' in data ? data.problem.message : formatListing(listExport(data));
};

test.each([
  [action(425, number(0, 0)), 'Set: Off'],
  [action(511, number(0, 2)), 'Set: Toggle'],
  [action(339, number(1, 1)), 'Method: POST'],
  [action(339, number(1, 40)), 'Method: 40'],
  [action(425, '<Int sr="arg0"><var>%state</var></Int>'), 'Set: %state'],
  [action(903, number(2, 1)), 'arg2: 1'],
])('an argument reads as in the editor (%#)', (step, line) => {
  expect(listed(task(step)).split('\n')[2]?.trim()).toBe(line);
});

test.each([
  ['Time', { fh: 7, fm: 30, th: 7, tm: 30 }, '07:30'],
  ['Time', { fh: 0, fm: 5, rep: 1, repval: 3, th: 22, tm: 0 }, 'from 00:05 every 3h till 22:00'],
  ['Time', { fh: -1, fm: -1, rep: 2, repval: 15, th: -1, tm: -1 }, 'every 15m'],
  ['Time', { fromvar: '%Wake', th: 9, tm: 0 }, 'from %Wake till 09:00'],
  ['Day', { wday0: 1, wday1: 7 }, 'Sun, Sat'],
  ['Day', { mday0: 1, mday1: 15, mnth0: 0 }, 'day 1, 15 of the month in Jan'],
  ['App', { label0: 'Maps', pin: true, pkg0: 'com.example' }, 'Maps (com.example) (inverted)'],
])('a %s context reads as in the editor (%#)', (name, fields, expected) => {
  const inner = Object.entries(fields).map(([field, value]) => `<${field}>${String(value)}</${field}>`);
  const xml = taskerData(`<Profile sr="prof1"><id>1</id><${name} sr="con0">${inner.join('')}</${name}></Profile>`);
  expect(listed(xml).split('\n')[1]?.trim()).toBe(`${name}: ${expected}`);
});

test('show takes several files, names each, and never writes over one', async () => {
  const dir = folder({ 'a.tsk.xml': task(flash('one')), 'b.tsk.xml': task(flash('two')) });
  expect((await dir.gate('show', 'a.tsk.xml', 'b.tsk.xml')).stdout).toMatch(
    /^==> a.tsk.xml <==\n[^]*one\n\n==> b.tsk.xml <==\n[^]*two\n$/,
  );
  expect((await dir.gate('show', 'a.tsk.xml', 'b.tsk.xml', '--output=b.tsk.xml')).code).toBe(2);
  expect(dir.read('b.tsk.xml')).toBe(task(flash('two')));
});
