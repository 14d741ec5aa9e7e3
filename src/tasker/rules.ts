import { type Example, fileExample, type Rule } from '../core/rule.js';
import * as x from './examples.js';

const goodFlash = (): Example => x.withActions(x.flash());
const goodTaskTag = (): Example => x.withTaskTag('<Task sr="task1"><id>1</id>');
const goodIf = (): Example => x.withActions(x.when(), x.step(38));
const goodRoot = (): Example => x.exportExample('a.tsk.xml', x.ROOT, x.task());
const goodLong = (): Example => x.withActions(x.step(548, x.str(0, 'Hi'), x.int(1, 0)));
const goodName = (): Example => x.withActions(x.set('%count'));
const numbered = (a: string, b: string): Example =>
  x.rawActions(`<Action sr="${a}">${x.flash()}</Action>\n<Action sr="${b}">${x.flash()}</Action>`);
const greeting = (text: string): Example => x.withActions(x.set('%firstName', 'Ada'), x.flash(text));
const twoTasks = (tids: string, second: number, shown: string): Example =>
  x.exportExample('a.prj.xml', shown, x.project(tids) + x.task(1) + x.task(second));

const COPY_FROM_DEVICE = 'copy it from an export that Tasker made';

const FILE_AND_ID_RULES = {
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
    bad: () => twoTasks('1', 1, 'two Tasks with <id>1</id>'),
    good: () => twoTasks('1,2', 2, '<id>1</id> and <id>2</id>'),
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
} satisfies Record<string, Rule>;

const ACTION_RULES = {
  numbering: {
    id: 'tasker/action-numbering',
    severity: 'error',
    reason: 'Tasker reads act0, act1 and so on. Actions after a gap are lost.',
    recovery: 'Number the actions in {file} from sr="act0", in run order, with no gap.',
    bad: () => numbered('act0', 'act2'),
    good: () => numbered('act0', 'act1'),
  },
  missingCode: {
    id: 'tasker/missing-code',
    severity: 'error',
    reason: 'The numeric code alone decides what an action, event or state is.',
    recovery: `Give it a numeric <code> in {file}: ${COPY_FROM_DEVICE}.`,
    bad: () => x.withActions(x.step('Flash', x.str(0, 'Hi'))),
    good: goodFlash,
  },
  unknownCode: {
    id: 'tasker/unknown-code',
    severity: 'error',
    reason:
      'A code that Tasker does not have was guessed. It is only a warning when the export is from a Tasker newer than the catalog.',
    recovery: `Correct the code in {file}: ${COPY_FROM_DEVICE}. If it is real, add it to tasker.allowCodes in .handoff-gate.json.`,
    bad: () => x.withActions(x.step(9548, x.str(0, 'Hi'))),
    good: goodFlash,
  },
  nestedAction: {
    id: 'tasker/nested-action',
    severity: 'error',
    reason: "A task is a flat list. A block's actions stand between If and End If, not inside the If.",
    recovery: 'Move the nested actions in {file} up into the Task, and renumber them.',
    bad: () => x.withActions(`${x.when()}\n  <Action sr="act0">${x.flash()}</Action>`, x.step(38)),
    good: () => x.withActions(x.when(), x.flash(), x.step(38)),
  },
  labelMismatch: {
    id: 'tasker/label-mismatch',
    severity: 'warning',
    reason:
      'Tasker runs the code and ignores the label, so a guessed code runs something else. Code 406 is Delete File.',
    recovery: 'Check which action is meant, and correct the code or the label in {file}.',
    bad: () => x.withActions(x.step(406, '<label>Get GPS Location</label>', x.str(0, 'gps'))),
    good: () => x.withActions(x.step(406, '<label>Delete the cache</label>', x.str(0, 'cache.txt'))),
  },
  argumentType: {
    id: 'tasker/argument-type',
    severity: 'error',
    reason:
      'Each argument has one element type. A mismatch usually means that the code, or the order of arguments, was guessed.',
    recovery:
      'Check that the code in {file} is the action that you mean, and give each argument the element that the finding names.',
    bad: () => x.withActions(x.step(548, x.str(0, 'Hi'), x.str(1, '0'))),
    good: goodLong,
  },
  noArguments: {
    id: 'tasker/no-arguments',
    severity: 'error',
    reason: 'An export may leave out later arguments, but never all of them.',
    recovery: 'Add its arguments in {file}, numbered from sr="arg0".',
    bad: () => x.withActions(x.step(548)),
    good: goodFlash,
  },
  strValue: {
    id: 'tasker/str-value',
    severity: 'error',
    reason: 'A Str holds its value as text. A val attribute or a child element is not read.',
    recovery: 'Write the value in {file} as the text of the <Str>.',
    bad: () => x.withActions(x.step(548, '<Str sr="arg0" ve="3" val="Hi"/>')),
    good: goodFlash,
  },
  intValue: {
    id: 'tasker/int-value',
    severity: 'error',
    reason: 'An Int holds a whole number in val, or a variable in a var child.',
    recovery: 'Write the value in {file} as <Int val="0"/>, with a whole number; a switch is 0 or 1.',
    bad: () => x.withActions(x.step(548, x.str(0, 'Hi'), '<Int sr="arg1">0</Int>')),
    good: goodLong,
  },
  pluginLayout: {
    id: 'tasker/plugin-layout',
    severity: 'error',
    reason: "A plugin's arguments start with its settings in a Bundle, then its package and its activity.",
    recovery: `Replace the plugin step in {file}: set it up on a device and ${COPY_FROM_DEVICE}.`,
    bad: () => x.withActions(x.step(1000, x.str(0, 'com.example'))),
    good: () => x.withActions(x.step(1000, '<Bundle sr="arg0"/>', x.str(1, 'com.example'), x.str(2, 'Edit'))),
  },
  argumentIndex: {
    id: 'tasker/argument-index',
    severity: 'warning',
    reason:
      'Devices number arguments from arg0 with no gap. One past the catalog may be from a newer Tasker, or a guess.',
    recovery: 'Compare the arguments in {file} with an export that Tasker made.',
    bad: () => x.withActions(x.step(548, x.str(0, 'Hi'), x.int(2, 0))),
    good: goodLong,
  },
} satisfies Record<string, Rule>;

const VARIABLE_RULES = {
  variablePrefix: {
    id: 'tasker/variable-prefix',
    severity: 'error',
    reason: 'An argument that names a variable needs its %.',
    recovery: 'Write a variable name that starts with % there in {file}.',
    bad: () => x.withActions(x.set('count')),
    good: goodName,
  },
  bareVariable: {
    id: 'tasker/bare-variable',
    severity: 'error',
    reason: "Without its %, a variable's name is plain text, and the name is used in place of the value.",
    recovery: 'Put % before each variable name in that value in {file}.',
    bad: () => greeting('firstName'),
    good: () => greeting('%firstName'),
  },
  bareVariableInText: {
    id: 'tasker/bare-variable-in-text',
    severity: 'warning',
    reason: 'A camelCase name that the task sets, inside longer text, has probably lost its %.',
    recovery: 'Put % before the name in {file} if its value is meant.',
    bad: () => greeting('Hello firstName'),
    good: () => greeting('Hello %firstName'),
  },
  variableName: {
    id: 'tasker/variable-name',
    severity: 'warning',
    reason: 'Tasker asks for names of three characters or more that do not start with a digit or have _ at either end.',
    recovery: 'Rename the variable throughout {file}.',
    bad: () => x.withActions(x.set('%n')),
    good: goodName,
  },
} satisfies Record<string, Rule>;

const FLOW_RULES = {
  unmatchedBlock: {
    id: 'tasker/unmatched-block',
    severity: 'error',
    reason:
      'Else (43) and End If (38) need an open If (37), End For (40) needs an open For (39), and blocks do not cross.',
    recovery:
      'Close each block in {file} in the reverse of the order in which it was opened. If is 37, Else 43, End If 38, For 39 and End For 40.',
    bad: () => x.withActions(x.flash(), x.step(38)),
    good: goodIf,
  },
  unclosedBlock: {
    id: 'tasker/unclosed-block',
    severity: 'warning',
    reason: 'Tasker accepts an If or For with no end, and takes the rest of the task as its body.',
    recovery: 'Add End If (38) or End For (40) in {file} where the block should end.',
    bad: () => x.withActions(x.when(), x.flash()),
    good: goodIf,
  },
  missingCondition: {
    id: 'tasker/missing-condition',
    severity: 'error',
    reason: 'An If keeps its test in a ConditionList, not in arguments.',
    recovery:
      'Give the If in {file} a <ConditionList sr="if"> that holds a <Condition sr="c0"> with <lhs>, <op> and <rhs>.',
    bad: () => x.withActions(x.step(37), x.step(38)),
    good: goodIf,
  },
  operator: {
    id: 'tasker/operator',
    severity: 'error',
    reason: "A condition's op is a number from 0 to 13.",
    recovery:
      'Set <op> in {file} to 0 equals, 1 differs, 2 matches, 3 does not match, 4 or 5 the same for a regex, 6 less, 7 greater, 8 or 9 numerically equal or not, 10 even, 11 odd, 12 set, or 13 not set.',
    bad: () => x.withActions(x.when(x.condition(0, 42)), x.step(38)),
    good: goodIf,
  },
  connectives: {
    id: 'tasker/connectives',
    severity: 'error',
    reason: 'Each two conditions are joined by one bool0, bool1 and so on.',
    recovery: 'Give the ConditionList in {file} one <boolN> holding And or Or between each two conditions.',
    bad: () => x.withActions(x.when(x.condition(0) + x.condition(1)), x.step(38)),
    good: () => x.withActions(x.when(`<bool0>Or</bool0>${x.condition(0)}${x.condition(1)}`), x.step(38)),
  },
  missingRhs: {
    id: 'tasker/missing-rhs',
    severity: 'warning',
    reason: 'Devices write lhs and rhs in every condition, even for Set and Not Set.',
    recovery: 'Give the condition in {file} both <lhs> and <rhs>; <rhs> may be empty.',
    bad: () => x.withActions(x.when(x.condition(0, 12, '')), x.step(38)),
    good: () => x.withActions(x.when(x.condition(0, 12, '<rhs></rhs>')), x.step(38)),
  },
  gotoTarget: {
    id: 'tasker/goto-target',
    severity: 'warning',
    reason: 'A Goto to a number or label that the task lacks fails when it is reached.',
    recovery: 'Point the Goto in {file} at an action that exists.',
    bad: () => x.withActions(x.step(135, x.int(0, 0), x.int(1, 5))),
    good: () => x.withActions(x.step(135, x.int(0, 0), x.int(1, 2)), x.flash()),
  },
} satisfies Record<string, Rule>;

const REFERENCE_RULES = {
  missingReference: {
    id: 'tasker/missing-reference',
    severity: 'error',
    reason: 'An export carries every task, profile and scene that mid0, mid1, tids, pids and scenes name.',
    recovery: 'Add what is named to {file}, or correct the reference.',
    bad: () => x.withProfile('<mid0>5</mid0><Event sr="con0"><code>208</code></Event>'),
    good: () => x.withProfile(),
  },
  incompleteProfile: {
    id: 'tasker/incomplete-profile',
    severity: 'error',
    reason: 'A profile needs a task, and at least one context numbered con0, con1 and so on.',
    recovery: 'Give the profile in {file} a task in <mid0>, and contexts numbered from sr="con0".',
    bad: () => x.withProfile('<mid0>1</mid0>'),
    good: () => x.withProfile(),
  },
  performTarget: {
    id: 'tasker/perform-task-target',
    severity: 'warning',
    reason: 'A project that runs a task which it does not carry works only where that task already exists.',
    recovery: 'Add the task to the project in {file}, or correct its name.',
    bad: () => x.performing('Task 2'),
    good: () => x.performing('Task 1'),
  },
  unlistedMember: {
    id: 'tasker/unlisted-member',
    severity: 'warning',
    reason: "A task or profile that tids or pids omits does not show in the project's tab.",
    recovery: "Add its id to the project's <tids> or <pids> in {file}.",
    bad: () => twoTasks('1', 2, '<tids>1</tids>, with tasks 1 and 2'),
    good: () => twoTasks('1,2', 2, '<tids>1,2</tids>'),
  },
} satisfies Record<string, Rule>;

export const TASKER_RULES = {
  ...FILE_AND_ID_RULES,
  ...ACTION_RULES,
  ...VARIABLE_RULES,
  ...FLOW_RULES,
  ...REFERENCE_RULES,
};
