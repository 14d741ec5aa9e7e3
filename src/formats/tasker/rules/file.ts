import type { LegacyRule } from '../../../model/legacy.js';
import { type Example, fileExample } from '../../../model/rule.js';
import * as x from './examples.js';

const goodTaskTag = (): Example => x.withTaskTag('<Task sr="task1"><id>1</id>');
const goodRoot = (): Example => x.exportExample('a.tsk.xml', x.ROOT, x.task());
const numbered = (a: string, b: string): Example =>
  x.rawActions(`<Action sr="${a}">${x.flash()}</Action>\n<Action sr="${b}">${x.flash()}</Action>`);

export const FILE_AND_ID_RULES = {
  notAnExport: {
    id: 'tasker/not-an-export',
    severity: 'critical',
    reason: 'Tasker imports only XML whose root is TaskerData. A saved web page is the usual impostor.',
    recovery: `Export {file} from Tasker again, or wrap its content in ${x.ROOT}.`,
    bad: () => fileExample('a.tsk.xml', '<html><body>a.tsk.xml</body></html>'),
    good: goodRoot,
  },
  rootAttribute: {
    id: 'tasker/root-attribute',
    severity: 'error',
    reason: 'Every device export has sr="", dvi="1" and the version of Tasker in tv.',
    recovery: `Make the root of {file} ${x.ROOT}, with your version of Tasker.`,
    bad: () => x.exportExample('a.tsk.xml', '<TaskerData sr="">', x.task(), '<TaskerData sr="">'),
    good: goodRoot,
  },
  suffix: {
    id: 'tasker/suffix',
    severity: 'error',
    reason:
      "Tasker's import menus list files by suffix: .tsk.xml for exactly one task, .prf.xml, .prj.xml and .scn.xml.",
    recovery: 'Rename {file} to the suffix that its content needs.',
    bad: () => x.exportExample('a.task.xml', 'one Task in a.task.xml', x.task()),
    good: () => x.exportExample('a.tsk.xml', 'one Task in a.tsk.xml', x.task()),
  },
  plainXml: {
    id: 'tasker/plain-xml',
    severity: 'warning',
    reason: 'Only a full backup is imported from plain .xml. A profile, project or scene needs its own suffix.',
    recovery: 'Rename {file} to the suffix that its content needs.',
    bad: () => x.exportExample('a.xml', 'a Profile in a.xml', x.profile() + x.task()),
    good: () => x.exportExample('a.prf.xml', 'a Profile in a.prf.xml', x.profile() + x.task()),
  },
  misplaced: {
    id: 'tasker/misplaced-element',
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
  },
  missingId: {
    id: 'tasker/missing-id',
    severity: 'error',
    reason: 'Profiles and projects refer to tasks and profiles by a numeric id.',
    recovery: 'Give it an <id> in {file} with the number in its sr.',
    bad: () => x.withTaskTag('<Task sr="task1">'),
    good: goodTaskTag,
  },
  srMismatch: {
    id: 'tasker/sr-mismatch',
    severity: 'error',
    reason: "A task's sr is task and its id, a profile's is prof and its id, and an exported project's is proj0.",
    recovery: 'Make the sr in {file} match the id.',
    bad: () => x.withTaskTag('<Task sr="task9"><id>1</id>'),
    good: goodTaskTag,
  },
  duplicateId: {
    id: 'tasker/duplicate-id',
    severity: 'error',
    reason: 'Two tasks, or two profiles, with one id cannot be told apart.',
    recovery: 'Give one of them an unused id in {file}, and change its sr and what refers to it.',
    bad: () => x.twoTasks('1', 1, 'two Tasks with <id>1</id>'),
    good: () => x.twoTasks('1,2', 2, '<id>1</id> and <id>2</id>'),
  },
  duplicateSr: {
    id: 'tasker/duplicate-sr',
    severity: 'error',
    reason: 'Tasker finds children by sr, so only one of two with the same sr is kept.',
    recovery: 'Number the elements in {file} from 0, in the order that you mean, so that no sr is repeated.',
    bad: () => numbered('act0', 'act0'),
    good: () => numbered('act0', 'act1'),
  },
  srNotFirst: {
    id: 'tasker/sr-not-first',
    severity: 'error',
    reason: 'The import stops at an element whose first attribute is not sr.',
    recovery: 'Move sr to the front of the tag in {file}.',
    bad: () => x.rawActions(`<Action ve="7" sr="act0">${x.flash()}</Action>`),
    good: () => x.rawActions(`<Action sr="act0" ve="7">${x.flash()}</Action>`),
  },
} satisfies Record<string, LegacyRule>;
