import { expect, test } from '@jest/globals';
import { validateTasker } from '../../../src/library.js';
import type { Report } from '../../../src/model/report.js';
import { type Files, repository } from '../../support/scratch.js';
import { type Action, action, flash, number, taskElement, taskerData, text } from '../../support/tasks.js';

const named = (name: string, ...actions: Action[]) => taskerData(taskElement(actions, 7, name));
const perform = (name: string, ...more: string[]) => action(130, ...more, text(0, name), number(1, 5));
const GREET = named('Greet', flash('Hi'));
const HELLO = named('Hello', flash('Hi'));
const START = { 'greet.tsk.xml': GREET, 'morning.tsk.xml': named('Morning', perform('Greet')) };

const lines = ({ files }: Report) =>
  files.flatMap(({ path, findings }) =>
    findings.map(({ line, severity, message }) => `${path}:${line} ${severity} ${message}`),
  );
const after = async (change: Files, before: Files = START) =>
  lines(await repository(before).stage(change).report('check'));

const WARNING = 'morning.tsk.xml:5 warning Action 1 (Perform Task) runs "Greet", which this change';

test.each<[string, Files, string[]]>([
  ['a rename', { 'greet.tsk.xml': HELLO }, [`${WARNING} renames to "Hello" in greet.tsk.xml`]],
  ['a deletion', { 'greet.tsk.xml': null }, [`${WARNING} deletes from greet.tsk.xml`]],
  ['an edit', { 'greet.tsk.xml': named('Greet', flash('Hello')) }, []],
  ['a moved file', { 'greet.tsk.xml': null, 'tasks/greet.tsk.xml': GREET }, []],
  ['a task that moved to another export', { 'greet.tsk.xml': HELLO, 'b.tsk.xml': named('Greet') }, []],
  [
    'a rename that the caller follows',
    { 'greet.tsk.xml': HELLO, 'morning.tsk.xml': named('Morning', perform('Hello')) },
    [],
  ],
  [
    'a rename that an edited caller misses',
    { 'greet.tsk.xml': HELLO, 'morning.tsk.xml': named('Dawn', perform('Greet')) },
    [`${WARNING} renames to "Hello" in greet.tsk.xml`],
  ],
])('%s', async (_, change, expected) => {
  expect(await after(change)).toEqual(expected);
});

test('a task that an untouched export still has is not gone, unless that export is ignored', async () => {
  const before = { ...START, 'old/copy.tsk.xml': GREET };
  expect(await after({ 'greet.tsk.xml': null }, before)).toEqual([]);
  const ignoring = { ...before, '.handoff-gate.json': { ignore: ['old/**'] } };
  expect(await after({ 'greet.tsk.xml': null }, ignoring)).toHaveLength(1);
});

test('an export that no longer parses is not taken to have lost its tasks', async () => {
  expect(await after({ 'greet.tsk.xml': HELLO.slice(0, -20) })).toEqual([expect.stringMatching(/^greet.* critical/)]);
});

test("every way to run a task is found, however its name is written, and a caller's old faults are left alone", async () => {
  const name = 'Tea &amp; café';
  const item = `<ListElementItem sr="item0"><Action sr="action"><code>130</code>${text(0, name)}</Action></ListElementItem>`;
  const before = {
    'tea.tsk.xml': named(name),
    'backup.XML': named('A', perform('Tea &#38; caf&#233;'), action(9548)),
    'disabled.tsk.xml': named('B', perform(name, '<on>false</on>')),
    'mention.tsk.xml': named('C', flash(name)),
    'menu.tsk.xml': named('D', action(551, text(0, 'Pick'), item)),
    'panel.scn.xml': taskerData(`<Scene sr="sceneP"><nme>P</nme><ListElement>${item}</ListElement></Scene>`),
    'script.tsk.xml': named('E', action(129, text(0, `performTask('${name}', 5);`))),
    'wide.tsk.xml': Buffer.from(`\ufeff${named('F', action(548, text(0, 'Tap'), text(7, name)))}`, 'utf16le'),
  };
  expect(
    (await after({ 'tea.tsk.xml': null }, before)).map((line) => line.replace(/:\d+ warning| runs .*/g, '')),
  ).toEqual([
    'backup.XML Action 1 (Perform Task)',
    'menu.tsk.xml an item of Action 1 (Menu)',
    'panel.scn.xml an item of Scene "P"',
    'script.tsk.xml Action 1 (JavaScriptlet)',
    'wide.tsk.xml Action 1 (Flash)',
  ]);
});

test('a range of commits gives the same finding', async () => {
  const repo = repository(START);
  repo.commit({ 'greet.tsk.xml': null });
  expect(lines(await repo.report('check', '--base', 'HEAD~1'))).toEqual([`${WARNING} deletes from greet.tsk.xml`]);
});

test('an audit finds a task that an earlier commit renamed', async () => {
  const repo = repository(START);
  const commit = repo.commit({ 'greet.tsk.xml': HELLO }).slice(0, 7);
  repo.commit({ 'notes.txt': 'Later work' });
  expect(lines(await repo.report('check', '--all'))).toEqual([
    expect.stringMatching(`^morning.tsk.xml:5 warning .* runs "Greet", which .*${commit} renamed to "Hello"`),
  ]);
});

test('the summary names the tasks that are not in the file', async () => {
  const { findings, checks } = await validateTasker(
    named('A', ...['A', '%next', 'B', 'C', 'B', 'D', 'E'].map((name) => perform(name))),
  );
  expect(findings).toEqual([]);
  expect(checks.find(({ name }) => name === 'references')?.detail).toBe(
    'runs 4 tasks from outside this file, which the phone must have: "B", "C", "D" and 1 more',
  );
});
