import type { LegacyProblem } from '../../../model/legacy.js';
import { lazy } from '../../../text/lazy.js';
import { plural, quote } from '../../../text/phrases.js';
import { CODE } from '../catalog/index.js';
import { argument, conditionsOf, describe, type Export, OPERATORS, type Step, type Task } from '../read/export.js';
import { child, childText, type Element, tagOf } from '../read/xml.js';
import { TASKER_RULES } from '../rules/index.js';

const problemAt = (
  step: Step,
  rule: LegacyProblem['rule'],
  fault: string,
  element: Element = step.element,
): LegacyProblem => ({
  rule,
  message: `${describe(step)}${fault}`,
  at: tagOf(element),
});

/** Disabled actions count, as they do in Tasker. */
function* blocks({ actions }: Task): Generator<LegacyProblem> {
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
      yield problemAt(step, TASKER_RULES.unmatchedBlock, ` has no ${own === ifs ? 'If' : 'For'} before it`);
    } else if (inner && inner.number > opener.number) {
      const fault = ` belongs to action ${opener.number}, but the ${inner.spec?.name ?? ''} at action ${inner.number} is still open`;
      yield problemAt(step, TASKER_RULES.unmatchedBlock, fault);
    }
  }
  for (const step of ifs) yield problemAt(step, TASKER_RULES.unclosedBlock, ' has no End If');
  for (const step of fors) yield problemAt(step, TASKER_RULES.unclosedBlock, ' has no End For');
}

function* conditions(step: Step): Generator<LegacyProblem> {
  const all = conditionsOf(step);
  if (all.length === 0) {
    if (step.kind === 'Action' && step.code === CODE.if) {
      yield problemAt(step, TASKER_RULES.missingCondition, ' has no <ConditionList> with a <Condition> in it');
    }
    return;
  }
  for (const condition of all) {
    const op = child(condition, 'op');
    if (!op || !/^\s*\d+\s*$/.test(op.text) || Number(op.text) >= OPERATORS.length) {
      const found = op ? `the operator ${quote(op.text)}` : 'a condition with no <op>';
      yield problemAt(
        step,
        TASKER_RULES.operator,
        `: found ${found}, expected 0 to ${OPERATORS.length - 1}`,
        op ?? condition,
      );
    }
    const side = ['lhs', 'rhs'].find((name) => !child(condition, name));
    if (side && condition !== step.element) {
      yield problemAt(step, TASKER_RULES.missingRhs, ` has a condition with no <${side}>`, condition);
    }
  }
  const list = child(step.element, 'ConditionList');
  const connectives = list?.children.filter(({ name }) => /^bool\d+$/.test(name)).length ?? 0;
  if (connectives !== all.length - 1) {
    const fault = ` has ${plural(all.length, 'condition')} and ${connectives} of <boolN>; expected ${all.length - 1}`;
    yield problemAt(step, TASKER_RULES.connectives, fault, list);
  }
}

const GOTO_NUMBER = '0';
const GOTO_LABEL = '1';

function* gotos({ actions }: Task): Generator<LegacyProblem> {
  const labels = lazy(() => new Set(actions.map(({ element }) => childText(element, 'label')?.toLowerCase())));
  for (const step of actions) {
    if (step.code !== CODE.goto) continue;
    const type = argument(step, 0)?.val;
    const number = Number(argument(step, 1)?.val);
    const label = argument(step, 2)?.text.trim() ?? '';
    if (type === GOTO_NUMBER && (number < 1 || number > actions.length)) {
      yield problemAt(step, TASKER_RULES.gotoTarget, ` goes to action ${number}, and the task has ${actions.length}`);
    } else if (type === GOTO_LABEL && !label.includes('%') && !labels().has(label.toLowerCase())) {
      yield problemAt(step, TASKER_RULES.gotoTarget, ` goes to the label ${quote(label)}, which no action has`);
    }
  }
}

export function* checkFlow({ tasks, steps }: Export): Generator<LegacyProblem> {
  for (const task of tasks) {
    yield* blocks(task);
    yield* gotos(task);
  }
  for (const step of steps) yield* conditions(step);
}
