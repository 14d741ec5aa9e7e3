import { defineRule, type Problem } from '../../../model/rule.js';
import { baseName } from '../../../text/paths.js';
import { brief, quote } from '../../../text/phrases.js';
import { addDvi, setSr } from '../fixes.js';
import { suffixOf } from '../recognise.js';
import { contentsOf } from '../read/describe.js';
import { nameOf, suffixFor } from '../read/export.js';
import { child, type Element, tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';

export const rootAttribute = defineRule<ExportSubject>({
  id: 'tasker/root-attribute',
  group: 'structure',
  severity: 'error',
  reason: 'Every device export has sr="", dvi="1" and the version of Tasker in tv.',
  recovery: `Make the root of {file} ${x.ROOT}, with your version of Tasker.`,
  bad: () => x.exportExample('a.tsk.xml', '<TaskerData sr="">', x.task(), '<TaskerData sr="">'),
  good: x.goodRoot,
  *check({ text, root, rootAttributes: { sr, dvi, tv } }) {
    const problem = (name: string, found: string | undefined, expected: string, fix?: Problem['fix']): Problem => ({
      message: `<TaskerData> has ${found === undefined ? `no ${name}` : `${name}=${quote(found)}`}; expected ${expected}`,
      at: tagOf(root),
      fix: found === undefined ? fix : undefined,
    });
    if (sr !== '') yield problem('sr', sr, 'sr=""', setSr(text, root, ''));
    if (dvi !== '1') yield problem('dvi', dvi, 'dvi="1"', addDvi(text, root));
    if (!tv?.trim()) yield problem('tv', tv, 'the version of Tasker, such as tv="6.3.13"');
  },
});

/** What Tasker calls the project that every phone starts with, in some of its languages. */
const BASE_PROJECT = /^(?:Base|Basis|Baza|База|基底|基本|기본)$/;

/** The backup of a phone with one project has the same elements as that project's export, so names decide. */
function isBackup({ projects, root, file }: ExportSubject): boolean {
  const [project] = projects;
  if (projects.length > 1 || child(root, 'Setting') || child(root, 'Variable')) return true;
  const isSavedAsBackup = /backup|(?:^|\/)configs\//i.test(file.path);
  return project !== undefined && (isSavedAsBackup || BASE_PROJECT.test(nameOf(project)));
}

const NEEDED: Record<string, string> = {
  tsk: 'exactly one <Task>',
  prf: 'a <Profile>',
  prj: 'a <Project>',
  scn: 'a <Scene>',
};

function suffixProblem(subject: ExportSubject): Problem {
  const { tasks, root, file } = subject;
  const [actual = 'tsk', wanted] = [suffixOf(file.path), suffixFor(subject)];
  const holds = `the file holds ${contentsOf(subject) || 'nothing to import'}`;
  const at = tagOf(root);
  if (wanted) {
    const stem = baseName(file.path).replace(/(?:\.(?:tsk|prf|prj|scn|task|profile|project|scene))?\.xml$/i, '');
    return { message: `${holds}, so Tasker imports it only as .${wanted}.xml`, at, rename: `${stem}.${wanted}.xml` };
  }
  const needed = NEEDED[actual] ?? '';
  const recovery =
    actual === 'tsk' && tasks.length > 1
      ? 'Put each Task of {file} in a .tsk.xml file of its own.'
      : `Put ${needed} directly inside <TaskerData> in {file}.`;
  return { message: `${holds}; a .${actual}.xml needs ${needed}`, at, recovery };
}

export const suffix = defineRule<ExportSubject>({
  id: 'tasker/suffix',
  group: 'structure',
  severity: 'error',
  reason: "Tasker's import menus list files by suffix: .tsk.xml for exactly one task, .prf.xml, .prj.xml and .scn.xml.",
  recovery: 'Rename {file} to the suffix that its content needs.',
  bad: () => x.exportExample('a.task.xml', 'one Task in a.task.xml', x.task()),
  good: () => x.exportExample('a.tsk.xml', 'one Task in a.tsk.xml', x.task()),
  *check(subject) {
    const [actual, wanted] = [suffixOf(subject.file.path), suffixFor(subject)];
    const isTaskWithScenes = actual === 'tsk' && wanted === 'scn' && subject.tasks.length === 1;
    const isWrong = actual ? actual !== wanted && !isTaskWithScenes : wanted === 'tsk' && !isBackup(subject);
    if (isWrong) yield suffixProblem(subject);
  },
});

export const plainXml = defineRule<ExportSubject>({
  id: 'tasker/plain-xml',
  group: 'structure',
  severity: 'warning',
  reason: 'Only a full backup is imported from plain .xml. A profile, project or scene needs its own suffix.',
  recovery: 'Rename {file} to the suffix that its content needs.',
  bad: () => x.exportExample('a.xml', 'a Profile in a.xml', x.profile() + x.task()),
  good: () => x.exportExample('a.prf.xml', 'a Profile in a.prf.xml', x.profile() + x.task()),
  *check(subject) {
    if (!suffixOf(subject.file.path) && suffixFor(subject) !== 'tsk' && !isBackup(subject))
      yield suffixProblem(subject);
  },
});

const TOP_LEVEL = /^(?:task|profile|project)$/i;

export const misplaced = defineRule<ExportSubject>({
  id: 'tasker/misplaced-element',
  group: 'structure',
  severity: 'error',
  reason: 'Tasks, profiles and projects stand side by side in TaskerData, and names are case-sensitive.',
  recovery: 'Correct the name or the place of that element in {file}.',
  bad: () =>
    x.exportExample(
      'a.prj.xml',
      '<Project>… <Task/> </Project>',
      `<Project sr="proj0"><name>Home</name>${x.task()}</Project>`,
    ),
  good: () => x.exportExample('a.prj.xml', '<Project>…</Project> <Task/>', x.project('1') + x.task()),
  *check({ root, tasks }) {
    const problem = (element: Element, fault: string): Problem => ({
      message: `<${element.name}> ${fault}`,
      at: tagOf(element),
    });
    for (const outer of root.children) {
      if (/^(?:task|profile|project|scene)$/.test(outer.name)) yield problem(outer, 'must start with a capital letter');
      for (const inner of outer.children) {
        if (inner.name !== 'Action' && inner.children.length > 0 && TOP_LEVEL.test(inner.name))
          yield problem(inner, `is inside <${brief(outer.name, 40)}>; it belongs directly in <TaskerData>`);
      }
    }
    for (const element of tasks.flatMap((task) => task.element.children)) {
      if (element.name === 'action' || element.name === 'ACTION') yield problem(element, 'must be spelled <Action>');
    }
  },
});
