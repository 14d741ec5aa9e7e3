import { expect, test } from '@jest/globals';
import { validateTasker } from '../../../src/library.js';
import { findingsOf, rulesOf } from '../../support/assertions.js';
import { folder, repository } from '../../support/scratch.js';
import {
  action,
  assign,
  END_FOR,
  END_IF,
  flash,
  FOR,
  GOOD_TASK,
  IF,
  number,
  task,
  taskElement,
  taskerData,
  text,
} from '../../support/tasks.js';

const TASK = taskElement([flash('Hi')]);
const PLUGIN = [
  '<Bundle sr="arg0"><Vals sr="val"><KEY:String>1</KEY:String></Vals></Bundle>',
  text(1, 'com.example'),
  text(2, 'Edit'),
];
const MENU_ITEM =
  '<ListElementItem sr="item0"><label>Go</label><Action sr="action" ve="7"><code>25</code></Action></ListElementItem>';
const FORMER_PERFORM_TASK = action(
  130,
  text(0, 'Other'),
  number(1, 5),
  number(2, 0),
  text(3, ''),
  text(4, 'second parameter'),
  text(5, '%out'),
);
const profile = (inner: string) => `<Profile sr="prof7" ve="2"><id>7</id><mid1>7</mid1>${inner}</Profile>`;
const project = (index: number, name: string, inner = '') =>
  `<Project sr="proj${index}" ve="2"><name>${name}</name>${inner}</Project>`;
const SCENE = `<dmetric>1,2</dmetric><Scene sr="sceneA, B"><nme>A, B</nme><ListElement sr="elements0"><clickTask>-3</clickTask>${MENU_ITEM}</ListElement></Scene>`;

test.each([
  [
    'a.tsk.xml',
    'odd variable names',
    task(...['%%x', '%a(%i)', '%a()', '%%a.b', '%名前'].map((name) => assign(name, '1'))),
  ],
  ['a.tsk.xml', 'a Variable Clear pattern', task(action(549, text(0, 'tmp*'), number(1, 1)))],
  [
    'a.tsk.xml',
    'empty and variable Ints',
    task(action(548, text(0, 'Hi'), '<Int sr="arg1"/>', '<Int sr="arg2"><var>1+1</var></Int>')),
  ],
  ['a.tsk.xml', 'a disabled If', task(action(37, '<on>false</on>', ...IF.parts), END_IF)],
  ['a.tsk.xml', 'a menu', task(action(551, text(0, 'Pick'), MENU_ITEM))],
  ['a.tsk.xml', 'a retired action', task(action(151, '<Int sr="arg4">anything</Int>'))],
  ['a.tsk.xml', 'a bare name in a script', task(assign('%userName', 'Ada'), action(129, text(0, 'userName')))],
  ['a.tsk.xml', 'surrogate references', task(flash('&#55357;&#56832; &#xD83D;&#xDE00;'))],
  [
    'a.tsk.xml',
    'Tasker 4.2',
    taskerData(taskElement([action(37, '<lhs>%abc</lhs><op>12</op>'), FORMER_PERFORM_TASK, END_IF]), '4.2u3m'),
  ],
  [
    'a.prf.xml',
    'Display Unlocked',
    taskerData(profile('<Event sr="con0"><code>1000</code></Event>') + TASK, '5.2.bf1'),
  ],
  [
    'a.prf.xml',
    'a plugin state and a time',
    taskerData(profile(`<State sr="con0"><code>1000</code>${PLUGIN.join('')}</State><Time sr="con1"/>`) + TASK),
  ],
  ['a.tsk.xml', 'a plugin with a short code', taskerData(taskElement([action(8263, ...PLUGIN)]), '4.3u4m')],
  ['a.tsk.xml', 'a list to clear', task(action(549, text(0, '%one/%two')))],
  ['a.tsk.xml', 'variables in an index', task(assign('%list(%from, %till)', '1'), assign('%key%suffix', '1'))],
  [
    'a.tsk.xml',
    'labels that only resemble a name',
    task(
      ...['test', 'Turn off the lamp', 'Bluetoothに接続'].map((label) =>
        action(48, `<label>${label}</label>`, text(0, 'A')),
      ),
    ),
  ],
  ['phone.xml', 'the first project in Chinese', taskerData(project(0, '基底') + TASK)],
  ['userbackup.xml', 'a renamed first project', taskerData(project(0, 'Mine') + TASK)],
  ['a.scn.xml', 'a scene', taskerData(SCENE + taskElement([flash('Hi')], -3))],
  ['a.prj.xml', 'a project', taskerData(project(0, 'Home', '<scenes>A, B</scenes><tids>7</tids>') + SCENE + TASK)],
  [
    'backup.xml',
    'a backup',
    taskerData(`${project(0, 'Base') + project(1, 'Home') + TASK}<Setting sr="prefs0"/><Variable sr="vars0"/>`),
  ],
])('%s with %s has no finding', async (path, _, xml) => {
  expect((await validateTasker(xml, { path })).findings).toEqual([]);
});

test.each([
  ['a.prj.xml', taskerData(project(3, 'Home')), 'Project "Home" has sr="proj3"; a project export needs sr="proj0"'],
  [
    'a.prj.xml',
    taskerData(project(0, 'Home', '<pids>4</pids>')),
    'Project "Home": <pids> names profile "4", which is not in this file',
  ],
  ['a.prj.xml', taskerData(''), 'the file holds nothing to import; a .prj.xml needs a <Project>'],
  ['a.tsk.xml', task(flash('Hi')).replaceAll('Action', 'action'), '<action> must be spelled <Action>'],
  ['a.prf.xml', GOOD_TASK, 'the file holds 1 task, so Tasker imports it only as .tsk.xml'],
  [
    'a.prf.xml',
    taskerData(profile('<Event><code>208</code></Event>') + TASK),
    'Profile 7 has a <Event> with no sr; expected sr="con0"',
  ],
  [
    'a.tsk.xml',
    task(action(548, text(0, 'Hi'), text(1, '0'))),
    'Action 1 (Flash), argument "Long": found <Str>, expected <Int val="…"/>',
  ],
  [
    'a.tsk.xml',
    task(IF, FOR, END_IF, END_FOR),
    'Action 3 (End If) belongs to action 1, but the For at action 2 is still open',
  ],
  [
    'a.tsk.xml',
    task(action(751, '<label>Take Photo</label>')),
    'Action 1 (code 751): Tasker 6.7 has no such action code; its label suggests Take Photo, which is code 101',
  ],
  [
    'a.tsk.xml',
    task(assign('', '1')),
    'Action 1 (Variable Set), argument "Name": found nothing, expected a name such as "%count"',
  ],
])('%s: %#', async (path, xml, message) => {
  expect((await validateTasker(xml, { path })).findings).toMatchObject([{ severity: 'error', message }]);
});

test.each([
  [GOOD_TASK.replace('Ada', 'Ada & Grace'), 8, 'a bare & must be written &amp;'],
  [GOOD_TASK.replace('</nme>', '</name>'), 4, 'this closing tag does not match <nme>'],
  [GOOD_TASK.replace('</TaskerData>', ''), 16, 'the file ends before <TaskerData> is closed'],
  [`\`\`\`xml\n${GOOD_TASK}\`\`\`\n`, 1, 'code fence'],
  [`Here is the task:\n${GOOD_TASK}`, 1, 'outside of root'],
  ['<!DOCTYPE html>\n<html><br>', 1, 'saved HTML page'],
])('malformed XML is placed and explained (%#)', async (xml, line, cause) => {
  expect((await validateTasker(xml)).findings).toMatchObject([
    { severity: 'critical', line, message: expect.stringContaining(cause) },
  ]);
});

test('an unknown code is a warning from a newer Tasker, and nothing when it is allowed', async () => {
  const from = (version: string) => taskerData(taskElement([action(998)]), version);
  const severities = async (version: string) =>
    findingsOf(await validateTasker(from(version))).map(({ severity }) => severity);
  expect([await severities('6.7.9-rc'), await severities('6.10.0'), await severities('7.0')]).toEqual([
    ['error'],
    ['warning'],
    ['warning'],
  ]);
  expect(rulesOf(await validateTasker(from('6.7'), { allowCodes: [998] }))).toEqual([]);
});

test('--fix moves a variable into <var>, and leaves alone a rule that is off', async () => {
  const xml = (int: string) => task(assign('count', '1'), action(548, text(0, 'Hi'), int));
  const dir = folder({
    'a.tsk.xml': xml(number(1, '%long')),
    '.handoff-gate.json': { rules: { 'tasker/variable-prefix': 'off' } },
  });
  await dir.gate('check', '--fix', 'a.tsk.xml');
  expect(dir.read('a.tsk.xml')).toBe(xml('<Int sr="arg1"><var>%long</var></Int>'));
});

test.each([
  [GOOD_TASK.replace('>547<', '>30<'), /^Code 30 is Wait\. .* explain 30"/],
  [task(action(751, '<label>Take Photo</label>')), /XML of Take Photo, run ".* explain 101"/],
  [task(action('Flash')), /explain NAME"/],
  [taskerData(profile('<Event sr="con0"><code>7</code></Event>') + TASK), /explain event 7"/],
])('the recovery step for a wrong code or argument points to explain (%#)', async (xml, advice) => {
  expect((await validateTasker(xml)).findings[0]?.recovery).toMatch(advice);
});

test("an older Tasker's argument layouts are notices", async () => {
  const actions = [action(903, text(0, 'Speak'), number(1, 0), number(2, 1)), action(548), action(25, number(7, 0))];
  const severities = async (version: string) =>
    (await validateTasker(taskerData(taskElement(actions), version))).findings.map(({ severity }) => severity);
  expect(await severities('4.6u3m')).toEqual(['notice', 'notice', 'notice']);
  expect(await severities('5.0u4m')).toEqual(['error', 'error', 'warning']);
});

test.each<[string, BufferEncoding, string, string[]]>([
  ['utf-8', 'utf8', 'é', []],
  ['UTF-16', 'utf16le', 'é', []],
  ['ISO-8859-1', 'utf8', 'e', []],
  ['ISO-8859-1', 'utf8', 'é', ['tasker/declared-encoding']],
  ['UTF-8', 'utf16le', 'e', ['tasker/declared-encoding']],
  ['ISO-8859-1', 'latin1', 'é', ['file/encoding']],
])('%s declared in %s with %s', async (declared, encoding, letter, rules) => {
  const xml = `${encoding === 'utf16le' ? '\ufeff' : ''}<?xml version="1.0" encoding="${declared}"?>${task(flash(letter))}`;
  expect(rulesOf(await validateTasker(Buffer.from(xml, encoding)))).toEqual(rules);
});

test("another product's XML is skipped, unless it is named or looks meant for Tasker", async () => {
  const other = '<properties><simple id="gain"/></properties>';
  const repo = repository().stage({
    'amp.prf.xml': other,
    'map.PRJ.xml': '<Project><Layer/></Project>',
    'amp.tsk.xml': other,
    'bare.prf.xml': profile(''),
    'guess.prj.xml': '<TaskerProject/>',
    'page.scn.xml': '<html></html>',
  });
  const { files, skipped } = await repo.report('check');
  expect(skipped.map(({ path }) => path)).toEqual(['amp.prf.xml', 'map.PRJ.xml']);
  expect(files.map(({ classification }) => classification)).toEqual(Array(4).fill('CRITICAL'));
  expect((await repo.report('check', 'amp.prf.xml')).classification).toBe('CRITICAL');
});

test.each([
  ['<a/>', '2,000,000'],
  ['<Task/>', '300,000'],
])('more of %s than %s is refused, and the limit is named', async (element, limit) => {
  const count = Number(limit.replaceAll(',', '')) + 1;
  const { files } = await folder({ 'a.tsk.xml': taskerData(element.repeat(count)) }).report('check', 'a.tsk.xml');
  expect(files[0]?.findings).toMatchObject([
    { rule: 'file/too-large', message: expect.stringContaining(`limit of ${limit}`) },
  ]);
});

test('an open block is only a notice in a task that the editor saved', async () => {
  const severities = async (xml: string) => (await validateTasker(xml)).findings.map(({ severity }) => severity);
  const open = task(IF, FOR, flash('Hi'));
  expect(await severities(open)).toEqual(['warning', 'warning']);
  expect(await severities(open.replace('<id>', '<edate>1700000000000</edate><id>'))).toEqual(['notice', 'notice']);
});

test.each([
  ['Goto', action(135, number(0, 0), number(1, 9))],
  ['Perform Task', action(130, text(0, 'Gone'), number(1, 5))],
])('a %s that leads nowhere is not reported while it is disabled', async (_, { code, parts }) => {
  const project = '<Project sr="proj0"><name>Home</name><tids>7</tids></Project>';
  const count = async (...more: string[]) => {
    const xml = taskerData(project + taskElement([action(code, ...more, ...parts)]));
    return (await validateTasker(xml, { path: 'a.prj.xml' })).findings.length;
  };
  expect([await count(), await count('<on>false</on>')]).toEqual([1, 0]);
});

test.each([
  ['<TextElement sr="elements0"/><PropertiesElement sr="props"/>', []],
  ['<TextElement sr="title"/>', ['tasker/scene-sr']],
  ['<TextElement sr="elements0"/><RectElement sr="elements0"/>', ['tasker/duplicate-sr']],
])('a scene of %s gets %j', async (elements, rules) => {
  const xml = taskerData(`<Scene sr="sceneP"><nme>P</nme>${elements}</Scene>`);
  expect(rulesOf(await validateTasker(xml, { path: 'a.scn.xml' }))).toEqual(rules);
});

test.each(['%one, two', '%one+%two'])('%s is more than one name', async (name) => {
  expect(rulesOf(await validateTasker(task(assign(name, '1'))))).toEqual(['tasker/several-variables']);
});
