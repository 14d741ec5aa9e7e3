import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import { lazy, oncePer } from '../../../text/lazy.js';
import { plural, quote } from '../../../text/phrases.js';
import { OPERATORS } from '../catalog/choices.js';
import { CODE } from '../catalog/index.js';
import { stepName } from '../read/describe.js';
import type { Export, Task } from '../read/export.js';
import { argument, conditionsOf, GOTO_TYPE, isDisabled, type Step } from '../read/steps.js';
import { child, childText } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';
import { stepProblem } from './problems.js';

const goodIf = (): Example => x.withActions(x.when(), x.step(38));

/** The ends that fit no opener, and the openers with no end. Disabled actions count, as they do in Tasker. */
const blocksOf = oncePer(({ actions }: Task) => {
  const unmatched: Problem[] = [];
  const ifs: Step[] = [];
  const fors: Step[] = [];
  for (const step of actions) {
    const { code } = step;
    if (code === CODE.if) ifs.push(step);
    if (code === CODE.for) fors.push(step);
    if (code !== CODE.else && code !== CODE.endIf && code !== CODE.endFor) continue;
    const [own, other] = code === CODE.endFor ? [fors, ifs] : [ifs, fors];
    const opener = code === CODE.else ? own.at(-1) : own.pop();
    const inner = other.at(-1);
    if (!opener) {
      unmatched.push(stepProblem(step, ` has no ${own === ifs ? 'If' : 'For'} before it`));
    } else if (inner && inner.number > opener.number) {
      const fault = ` belongs to action ${opener.number}, but the ${inner.spec?.name ?? ''} at action ${inner.number} is still open`;
      unmatched.push(stepProblem(step, fault));
    }
  }
  return { unmatched, unclosed: [...ifs, ...fors] };
});

export const unmatchedBlock = defineRule<ExportSubject>({
  id: 'tasker/unmatched-block',
  group: 'flow',
  severity: 'error',
  reason:
    'Else (43) and End If (38) need an open If (37), End For (40) needs an open For (39), and blocks do not cross.',
  recovery:
    'Close each block in {file} in the reverse of the order in which it was opened. If is 37, Else 43, End If 38, For 39 and End For 40.',
  bad: () => x.withActions(x.flash(), x.step(38)),
  good: goodIf,
  check: ({ tasks }) => tasks.flatMap((task) => blocksOf(task).unmatched),
});

export const unclosedBlock = defineRule<ExportSubject>({
  id: 'tasker/unclosed-block',
  group: 'flow',
  severity: 'warning',
  reason:
    'Tasker accepts an If or For with no end, and takes the rest of the task as its body. It is only a notice in a task that was edited on a device (it has an <edate>), where people leave blocks open on purpose.',
  recovery: 'Add End If (38) or End For (40) in {file} where the block should end.',
  bad: () => x.withActions(x.when(), x.flash()),
  good: goodIf,
  *check({ tasks }) {
    for (const task of tasks) {
      const atMost = child(task.element, 'edate') ? 'notice' : undefined;
      for (const step of blocksOf(task).unclosed)
        yield { ...stepProblem(step, ` has no End ${stepName(step)}`), atMost };
    }
  },
});

export const missingCondition = defineRule<ExportSubject>({
  id: 'tasker/missing-condition',
  group: 'flow',
  severity: 'error',
  reason: 'An If keeps its test in a ConditionList, not in arguments.',
  recovery:
    'Give the If in {file} a <ConditionList sr="if"> that holds a <Condition sr="c0"> with <lhs>, <op> and <rhs>.',
  bad: () => x.withActions(x.step(37), x.step(38)),
  good: goodIf,
  check: ({ steps }) =>
    steps
      .filter((step) => step.kind === 'Action' && step.code === CODE.if && conditionsOf(step).length === 0)
      .map((step) => stepProblem(step, ' has no <ConditionList> with a <Condition> in it')),
});

const conditionalSteps = oncePer(({ steps }: Export) =>
  steps.map((step) => ({ step, conditions: conditionsOf(step) })).filter(({ conditions }) => conditions.length > 0),
);

export const operator = defineRule<ExportSubject>({
  id: 'tasker/operator',
  group: 'flow',
  severity: 'error',
  reason: "A condition's op is a number from 0 to 13.",
  recovery:
    'Set <op> in {file} to 0 equals, 1 differs, 2 matches, 3 does not match, 4 or 5 the same for a regex, 6 less, 7 greater, 8 or 9 numerically equal or not, 10 even, 11 odd, 12 set, or 13 not set.',
  bad: () => x.withActions(x.when(x.condition(0, 42)), x.step(38)),
  good: goodIf,
  *check(subject) {
    for (const { step, conditions } of conditionalSteps(subject)) {
      for (const condition of conditions) {
        const op = child(condition, 'op');
        if (op && /^\d+$/.test(op.text.trim()) && Number(op.text) < OPERATORS.length) continue;
        const found = op ? `the operator ${quote(op.text)}` : 'a condition with no <op>';
        yield stepProblem(step, `: found ${found}, expected 0 to ${OPERATORS.length - 1}`, op ?? condition);
      }
    }
  },
});

export const connectives = defineRule<ExportSubject>({
  id: 'tasker/connectives',
  group: 'flow',
  severity: 'error',
  reason: 'Conditions are joined by bool0, bool1 and so on: one fewer than there are conditions.',
  recovery: 'Give the ConditionList in {file} one <boolN> holding And or Or for each condition after the first.',
  bad: () => x.withActions(x.when(x.condition(0) + x.condition(1)), x.step(38)),
  good: () => x.withActions(x.when(`<bool0>Or</bool0>${x.condition(0)}${x.condition(1)}`), x.step(38)),
  *check(subject) {
    for (const {
      step,
      conditions: { length },
    } of conditionalSteps(subject)) {
      const list = child(step.element, 'ConditionList');
      const count = list?.children.filter(({ name }) => /^bool\d+$/.test(name)).length ?? 0;
      if (count === length - 1) continue;
      yield stepProblem(
        step,
        ` has ${plural(length, 'condition')} and ${count} of <boolN>; expected ${length - 1}`,
        list,
      );
    }
  },
});

export const missingRhs = defineRule<ExportSubject>({
  id: 'tasker/missing-rhs',
  group: 'flow',
  severity: 'warning',
  reason: 'Devices write lhs and rhs in every condition, even for Set and Not Set.',
  recovery: 'Give the condition in {file} both <lhs> and <rhs>; <rhs> may be empty.',
  bad: () => x.withActions(x.when(x.condition(0, 12, '')), x.step(38)),
  good: () => x.withActions(x.when(x.condition(0, 12, '<rhs></rhs>')), x.step(38)),
  *check(subject) {
    for (const { step, conditions } of conditionalSteps(subject)) {
      for (const condition of conditions) {
        const side = ['lhs', 'rhs'].find((name) => !child(condition, name));
        if (side && condition !== step.element)
          yield stepProblem(step, ` has a condition with no <${side}>`, condition);
      }
    }
  },
});

export const gotoTarget = defineRule<ExportSubject>({
  id: 'tasker/goto-target',
  group: 'flow',
  severity: 'warning',
  reason: 'A Goto to a number or label that the task lacks fails when it is reached.',
  recovery: 'Point the Goto in {file} at an action that exists.',
  bad: () => x.withActions(x.step(135, x.int(0, 0), x.int(1, 5))),
  good: () => x.withActions(x.step(135, x.int(0, 0), x.int(1, 2)), x.flash()),
  *check({ tasks }) {
    for (const { actions } of tasks) {
      const labels = lazy(() => new Set(actions.map(({ element }) => childText(element, 'label')?.toLowerCase())));
      for (const step of actions) {
        if (step.code !== CODE.goto || isDisabled(step)) continue;
        const type = argument(step, 0)?.val;
        const number = Number(argument(step, 1)?.val);
        const label = argument(step, 2)?.text.trim() ?? '';
        if (type === GOTO_TYPE.number && (number < 1 || number > actions.length)) {
          yield stepProblem(step, ` goes to action ${number}, and the task has ${actions.length}`);
        } else if (type === GOTO_TYPE.label && !label.includes('%') && !labels().has(label.toLowerCase())) {
          yield stepProblem(step, ` goes to the label ${quote(label)}, which no action has`);
        }
      }
    }
  },
});
