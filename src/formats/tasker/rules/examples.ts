// Builds the small exports that the rules' examples show.
import { type Example, fileExample } from '../../../model/rule.js';

export const str = (index: number, text: string): string => `<Str sr="arg${index}" ve="3">${text}</Str>`;
export const int = (index: number, value: string | number): string => `<Int sr="arg${index}" val="${value}"/>`;
export const step = (code: number | string, ...parts: string[]): string => `<code>${code}</code>${parts.join('')}`;
export const flash = (text = 'Hi'): string => step(548, str(0, text));
export const set = (name: string, value = '1'): string => step(547, str(0, name), str(1, value));

export const condition = (index = 0, op = 2, rhs = '<rhs>A*</rhs>'): string =>
  `<Condition sr="c${index}"><lhs>%name</lhs><op>${op}</op>${rhs}</Condition>`;
export const when = (inner = condition()): string => step(37, `<ConditionList sr="if">${inner}</ConditionList>`);

const actions = (bodies: readonly string[]): string =>
  bodies.map((body, index) => `<Action sr="act${index}">${body}</Action>`).join('\n');

export const task = (id = 1, body = actions([flash()])): string =>
  `<Task sr="task${id}"><id>${id}</id><nme>Task ${id}</nme>\n${body}\n</Task>`;

export const profile = (inner = '<mid0>1</mid0><Event sr="con0"><code>208</code></Event>'): string =>
  `<Profile sr="prof9"><id>9</id>${inner}</Profile>`;

export const project = (tids: string): string => `<Project sr="proj0"><name>Home</name><tids>${tids}</tids></Project>`;

export const ROOT = '<TaskerData sr="" dvi="1" tv="6.3.13">';

export const exportExample = (path: string, shown: string, body: string, root = ROOT): Example =>
  fileExample(path, `${root}\n${body}\n</TaskerData>\n`, shown);

/** A task whose actions are written out, and shown, as given. */
export const rawActions = (xml: string): Example => exportExample('a.tsk.xml', xml, task(1, xml));

export const withActions = (...bodies: string[]): Example => rawActions(actions(bodies));

export const withTaskTag = (opening: string): Example => exportExample('a.tsk.xml', opening, `${opening}</Task>`);

export const withProfile = (inner?: string): Example =>
  exportExample('a.prf.xml', profile(inner), profile(inner) + task());

export const performing = (name: string): Example =>
  exportExample(
    'a.prj.xml',
    `Perform Task "${name}", in a project with "Task 1"`,
    project('1') + task(1, actions([step(130, str(0, name))])),
  );

export const twoTasks = (tids: string, second: number, shown: string): Example =>
  exportExample('a.prj.xml', shown, project(tids) + task(1) + task(second));

export const goodRoot = (): Example => exportExample('a.tsk.xml', ROOT, task());
export const goodFlash = (): Example => withActions(flash());

export const numbered = (first: string, second: string): Example =>
  rawActions(`<Action sr="${first}">${flash()}</Action>\n<Action sr="${second}">${flash()}</Action>`);

export function withScene(sr: string, inner: string): Example {
  const scene = `<Scene sr="${sr}"><nme>Panel</nme>${inner}</Scene>`;
  return exportExample('a.scn.xml', scene, scene + task());
}

/** A change that renames the task "Greet" to "Hello", while another export runs `name`. */
export function renamingCalled(name: string): Example {
  const file = (body: string): string => `${ROOT}\n${body}\n</TaskerData>\n`;
  const called = (as: string): string => file(task().replace('Task 1', as));
  return {
    shown: `greet.tsk.xml renames "Greet" to "Hello"\nmorning.tsk.xml has Perform Task "${name}"`,
    before: { 'greet.tsk.xml': called('Greet'), 'morning.tsk.xml': file(task(2, actions([step(130, str(0, name))]))) },
    files: { 'greet.tsk.xml': called('Hello') },
  };
}
