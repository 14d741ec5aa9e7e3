import type { LegacyRule } from '../../../model/legacy.js';
import type { Example } from '../../../model/rule.js';
import * as x from './examples.js';

const goodIf = (): Example => x.withActions(x.when(), x.step(38));

export const FLOW_RULES = {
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
} satisfies Record<string, LegacyRule>;
