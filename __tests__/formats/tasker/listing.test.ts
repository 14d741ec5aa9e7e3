import { expect, test } from '@jest/globals';
import { diffListings } from '../../../src/formats/tasker/listing/diff.js';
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

test('a staged --fix mends the working copy and stages nothing', async () => {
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
