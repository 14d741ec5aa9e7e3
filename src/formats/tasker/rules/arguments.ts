import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import { oncePer } from '../../../text/lazy.js';
import { brief, plural, quote } from '../../../text/phrases.js';
import { intFromValue, strFromVal } from '../fixes.js';
import { type Export, isOlderThanCatalog } from '../read/export.js';
import {
  type Argument,
  argumentsOf,
  hasPluginLayout,
  isArgument,
  isMistyped,
  srIndex,
  type Step,
} from '../read/steps.js';
import { child, type Element } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';
import { noticeIfOldTasker, explainCommand, stepProblem, argumentProblem } from './problems.js';

const isBadStr = ({ name, val, children }: Element): boolean =>
  name === 'Str' && (val !== undefined || children.length > 0);

/** What an Int holds in place of a whole number or a variable. */
function badIntValue(element: Element): string | undefined {
  const { name, val, text, children } = element;
  if (name !== 'Int') return undefined;
  const inner = children[0];
  if (!inner && text.trim() !== '') return `the text ${quote(text.trim())}`;
  if (val !== undefined) return /^-?\d+$/.test(val) ? undefined : `val=${quote(val)}`;
  return inner && !child(element, 'var') ? `a <${brief(inner.name, 40)}> child` : undefined;
}

const VALUE_ELEMENTS = new Set(['Str', 'Int', 'Bool']);

/** Whether it has the catalog's first arguments, each in the form that devices write, and no others. */
function isRegular({ element, spec }: Step): boolean {
  let [count, highest] = [0, -1];
  for (const inner of element.children) {
    const index = srIndex(inner, 'arg');
    if (index === undefined) {
      if (VALUE_ELEMENTS.has(inner.name)) return false;
      continue;
    }
    if (inner.name !== spec?.args?.[index]?.element || isBadStr(inner) || badIntValue(inner)) return false;
    count += 1;
    highest = Math.max(highest, index);
  }
  return count > 0 && highest < count;
}

/** The steps that the argument rules must look at, which spares each rule a walk through a million arguments. */
const irregularSteps = oncePer(({ steps }: Export) =>
  steps.filter((step) => step.isPlugin || (step.spec?.args && !isRegular(step))),
);

const goodLong = (): Example => x.withActions(x.step(548, x.str(0, 'Hi'), x.int(1, 0)));

const formOf = (element: string): string =>
  element === 'Int' ? '<Int val="…"/>' : element === 'Str' ? '<Str>…</Str>' : `<${element}>`;

function* argumentsWhere(data: Export, test: (argument: Argument) => boolean): Generator<Argument> {
  for (const step of irregularSteps(data)) yield* argumentsOf(step).filter(test);
}

/** One wrong argument usually means that the code or the whole order was guessed. */
function layoutProblem(subject: ExportSubject, { kind, spec }: Step, problem: Problem): Problem {
  if (!spec) return problem;
  const command = explainCommand(subject, kind, spec.code);
  const recovery = `Code ${spec.code} is ${spec.name}. If that is what you mean in {file}, give it the arguments that ${command} lists.`;
  return noticeIfOldTasker(subject, { ...problem, recovery });
}

export const argumentType = defineRule<ExportSubject>({
  id: 'tasker/argument-type',
  group: 'arguments',
  severity: 'error',
  reason:
    'Each argument has one element type. A mismatch usually means that the code, or the order of arguments, was guessed.',
  recovery:
    'Check that the code in {file} is the action that you mean, and give it the arguments that handoff-gate explain CODE lists.',
  bad: () => x.withActions(x.step(548, x.str(0, 'Hi'), x.str(1, '0'))),
  good: goodLong,
  *check(subject) {
    for (const each of argumentsWhere(subject, isMistyped)) {
      const { step, element, spec } = each;
      const isFormer = element.name === spec?.formerElement;
      if (isFormer && isOlderThanCatalog(subject)) continue;
      const problem = argumentProblem(
        each,
        `found <${brief(element.name, 40)}>, expected ${formOf(spec?.element ?? '')}`,
      );
      yield layoutProblem(subject, step, { ...problem, atMost: isFormer ? 'warning' : undefined });
    }
  },
});

export const noArguments = defineRule<ExportSubject>({
  id: 'tasker/no-arguments',
  group: 'arguments',
  severity: 'error',
  reason: 'An export may leave out later arguments, but never all of them.',
  recovery: 'Add the missing arguments in {file}, as handoff-gate explain CODE lists them.',
  bad: () => x.withActions(x.step(548)),
  good: x.goodFlash,
  *check(subject) {
    for (const step of irregularSteps(subject).filter(({ element }) => !element.children.some(isArgument))) {
      const specs = step.spec?.args ?? [];
      // A Bundle only lists the variables that a step sets, and older versions did not write it.
      const first = specs.find(({ element }) => element !== 'Bundle');
      if (!first) continue;
      const fault = ` has no arguments; expected at least "${first.name}" as ${formOf(first.element)} with sr="arg${specs.indexOf(first)}"`;
      yield layoutProblem(subject, step, stepProblem(step, fault));
    }
  },
});

export const strValue = defineRule<ExportSubject>({
  id: 'tasker/str-value',
  group: 'arguments',
  severity: 'error',
  reason: 'A Str holds its value as text. A val attribute or a child element is not read.',
  recovery: 'Write the value in {file} as the text of the <Str>.',
  bad: () => x.withActions(x.step(548, '<Str sr="arg0" ve="3" val="Hi"/>')),
  good: x.goodFlash,
  *check(subject) {
    for (const each of argumentsWhere(subject, (arg) => isBadStr(arg.element) && !isMistyped(arg))) {
      const [inner] = each.element.children;
      const found = inner ? `a <${brief(inner.name, 40)}> child` : 'a val attribute';
      const problem = argumentProblem(each, `found ${found}, expected the value as text, ${formOf('Str')}`);
      yield { ...problem, fix: strFromVal(subject.text, each.element) };
    }
  },
});

export const intValue = defineRule<ExportSubject>({
  id: 'tasker/int-value',
  group: 'arguments',
  severity: 'error',
  reason: 'An Int holds a whole number in val, or a variable in a var child.',
  recovery: 'Write the value in {file} as <Int val="0"/>, with a whole number; a switch is 0 or 1.',
  bad: () => x.withActions(x.step(548, x.str(0, 'Hi'), '<Int sr="arg1">0</Int>')),
  good: goodLong,
  *check(subject) {
    for (const each of argumentsWhere(subject, (arg) => !isMistyped(arg) && badIntValue(arg.element) !== undefined)) {
      const { element } = each;
      const isVariable = (element.text.trim() || element.val)?.startsWith('%');
      const expected = isVariable ? 'a variable in <Int><var>…</var></Int>' : `a whole number in ${formOf('Int')}`;
      const problem = argumentProblem(each, `found ${badIntValue(element) ?? ''}, expected ${expected}`);
      yield { ...problem, fix: intFromValue(subject.text, element) };
    }
  },
});

export const pluginLayout = defineRule<ExportSubject>({
  id: 'tasker/plugin-layout',
  group: 'arguments',
  severity: 'error',
  reason: "A plugin's arguments start with its settings in a Bundle, then its package and its activity.",
  recovery: 'Replace the plugin step in {file}: set it up on a device, and copy it from an export that Tasker made.',
  bad: () => x.withActions(x.step(1000, x.str(0, 'com.example'))),
  good: () => x.withActions(x.step(1000, '<Bundle sr="arg0"/>', x.str(1, 'com.example'), x.str(2, 'Edit'))),
  check: ({ steps }) =>
    steps
      .filter((step) => step.isPlugin && !hasPluginLayout(step))
      .map((step) =>
        stepProblem(step, ': a code of 1000 or above 9999 is a plugin, whose arguments start <Bundle>, <Str>, <Str>'),
      ),
});

function indexProblems(step: Step): Problem[] {
  const args = argumentsOf(step);
  const problems: Problem[] = [];
  const known = step.spec?.args?.length ?? Infinity;
  for (const element of step.element.children) {
    if (isArgument(element) || !VALUE_ELEMENTS.has(element.name)) continue;
    problems.push(stepProblem(step, `: a <${element.name}> has no sr="argN", so it is not an argument`, element));
  }
  let highest = -1;
  for (const { index, element } of args) {
    highest = Math.max(highest, index);
    if (index < known) continue;
    problems.push(
      stepProblem(step, `: it has an arg${index}, but is known to take ${plural(known, 'argument')}`, element),
    );
  }
  if (highest < args.length || highest >= known) return problems;
  const present = new Set(args.map(({ index }) => index));
  let gap = 0;
  while (present.has(gap)) gap += 1;
  return [...problems, stepProblem(step, `: arg${gap} is missing, though later arguments are there`)];
}

export const argumentIndex = defineRule<ExportSubject>({
  id: 'tasker/argument-index',
  group: 'arguments',
  severity: 'warning',
  reason:
    'Devices number arguments from arg0 with no gap. One past the catalog may be from a newer Tasker, or a guess.',
  recovery: 'Compare the arguments in {file} with those that handoff-gate explain CODE lists.',
  bad: () => x.withActions(x.step(548, x.str(0, 'Hi'), x.int(2, 0))),
  good: goodLong,
  *check(subject) {
    for (const step of irregularSteps(subject)) {
      for (const problem of indexProblems(step)) yield layoutProblem(subject, step, problem);
    }
  },
});
