import type { LegacyRule } from '../../../model/legacy.js';
import type { Example } from '../../../model/rule.js';
import * as x from './examples.js';

const goodFlash = (): Example => x.withActions(x.flash());
const goodLong = (): Example => x.withActions(x.step(548, x.str(0, 'Hi'), x.int(1, 0)));
const numbered = (a: string, b: string): Example =>
  x.rawActions(`<Action sr="${a}">${x.flash()}</Action>\n<Action sr="${b}">${x.flash()}</Action>`);
const COPY_FROM_DEVICE = 'copy it from an export that Tasker made';

export const ACTION_RULES = {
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
} satisfies Record<string, LegacyRule>;
