import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import { oncePer } from '../../../text/lazy.js';
import { quote } from '../../../text/phrases.js';
import { CODE } from '../catalog/index.js';
import { addPercent } from '../fixes.js';
import type { Export, Task } from '../read/export.js';
import { type Argument, argument, argumentsOf, hasFormerLayout, isMistyped, type Step } from '../read/steps.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';
import { noticeIfOldTasker, argumentProblem } from './problems.js';

const goodName = (): Example => x.withActions(x.set('%count'));
const greeting = (text: string): Example => x.withActions(x.set('%firstName', 'Ada'), x.flash(text));

interface TextArgument extends Argument {
  readonly text: string;
}

/** A Str whose value is its text. Any other has been reported by the argument check. */
function textArgument(step: Step, index: number): TextArgument[] {
  const element = argument(step, index);
  const isPlain = element?.name === 'Str' && element.val === undefined && element.children.length === 0;
  return isPlain ? [{ step, index, element, spec: step.spec?.args?.[index], text: element.text.trim() }] : [];
}

/** The arguments of a task that name a variable. */
const namesInTask = oncePer(({ actions }: Task) => {
  const found: TextArgument[] = [];
  for (const step of actions) {
    if (step.code === CODE.performTask && hasFormerLayout(step)) continue;
    step.spec?.args?.forEach(({ namesVariable }, index) => {
      if (namesVariable) found.push(...textArgument(step, index));
    });
  }
  return found;
});

const namesIn = oncePer(({ tasks }: Export) => tasks.flatMap(namesInTask));

const isPattern = ({ step, text }: TextArgument): boolean =>
  step.code === CODE.variableClear && (argument(step, 1)?.val === '1' || text.includes('*'));

const isRequired = ({ step: { code }, index }: TextArgument): boolean =>
  index === 0 && (code === CODE.variableSet || code === CODE.for);

function prefixProblem(source: string, arg: TextArgument): Problem {
  const { step, element, text } = arg;
  if (text === '') return argumentProblem(arg, 'found nothing, expected a name such as "%count"');
  const fix = addPercent(source, element);
  const expected = fix ? quote(`%${text}`) : 'a variable name that starts with %';
  // Among arguments of the wrong type, this one may not be meant as a name at all.
  const isGuessed = argumentsOf(step).some(isMistyped);
  return { ...argumentProblem(arg, `found ${quote(text)}, expected ${expected}`), fix: isGuessed ? undefined : fix };
}

export const variablePrefix = defineRule<ExportSubject>({
  id: 'tasker/variable-prefix',
  group: 'variables',
  severity: 'error',
  reason: 'An argument that names a variable needs its %.',
  recovery: 'Give that argument in {file} a variable name that starts with %.',
  bad: () => x.withActions(x.set('count')),
  good: goodName,
  *check(subject) {
    for (const arg of namesIn(subject)) {
      if (arg.text.startsWith('%') || isPattern(arg) || (arg.text === '' && !isRequired(arg))) continue;
      yield noticeIfOldTasker(subject, prefixProblem(subject.text, arg));
    }
  },
});

/** Only camelCase names count: a bare `name` or `Count` is as likely to be a word. */
const CAMEL_CASE = /^%?[a-z][a-z0-9]*[A-Z]\w*$/;

function shownValueOf(step: Step): TextArgument[] {
  if (step.code === CODE.variableSet) return textArgument(step, 1);
  return step.code === CODE.flash ? textArgument(step, 0) : [];
}

/** The values and messages in which a name that the task sets has no %, and whether they hold anything else. */
const bareNamesIn = oncePer((task: Task) => {
  const set = namesInTask(task).filter(({ step, text }) => step.code !== CODE.variableClear && CAMEL_CASE.test(text));
  const names = new Set(set.map(({ text }) => text.replace('%', '')));
  const values = names.size > 0 ? task.actions.flatMap(shownValueOf) : [];
  return values
    .filter(({ text }) => /[A-Z]/.test(text))
    .flatMap((arg) => {
      const words = arg.text.match(/[%\w\u00c0-\uffff]+/g) ?? [];
      const bare = words.find((word) => names.has(word));
      if (bare === undefined) return [];
      const fault = `${quote(bare)} is plain text here; the variable that this task sets is ${quote(`%${bare}`)}`;
      return { problem: argumentProblem(arg, fault), isInText: words.some((word) => !names.has(word)) };
    });
});

export const bareVariable = defineRule<ExportSubject>({
  id: 'tasker/bare-variable',
  group: 'variables',
  severity: 'error',
  reason: "Without its %, a variable's name is plain text, and the name is used in place of the value.",
  recovery: 'Put % before each variable name in that value in {file}.',
  bad: () => greeting('firstName'),
  good: () => greeting('%firstName'),
  check: ({ tasks }) => tasks.flatMap(bareNamesIn).flatMap(({ problem, isInText }) => (isInText ? [] : problem)),
});

export const bareVariableInText = defineRule<ExportSubject>({
  id: 'tasker/bare-variable-in-text',
  group: 'variables',
  severity: 'warning',
  reason: 'A camelCase name that the task sets, inside longer text, has probably lost its %.',
  recovery: 'Put % before the name in {file} if its value is meant.',
  bad: () => greeting('Hello firstName'),
  good: () => greeting('Hello %firstName'),
  check: ({ tasks }) => tasks.flatMap(bareNamesIn).flatMap(({ problem, isInText }) => (isInText ? problem : [])),
});

function nameFault(name: string): string | undefined {
  if (name.length < 3) return 'is shorter than three characters';
  if (/^\d/.test(name)) return 'starts with a digit';
  return /^_|_$/.test(name) ? 'starts or ends with an underscore' : undefined;
}

export const variableName = defineRule<ExportSubject>({
  id: 'tasker/variable-name',
  group: 'variables',
  severity: 'warning',
  reason: 'Tasker asks for names of three characters or more that do not start with a digit or have _ at either end.',
  recovery: 'Rename the variable throughout {file}.',
  bad: () => x.withActions(x.set('%n')),
  good: goodName,
  *check(subject) {
    for (const arg of namesIn(subject)) {
      const fault = /^%\w+$/.test(arg.text) && nameFault(arg.text.slice(1));
      if (fault) yield noticeIfOldTasker(subject, argumentProblem(arg, `${quote(arg.text)} ${fault}`));
    }
  },
});

function holdsSeveralNames(arg: TextArgument): boolean {
  const { step, text } = arg;
  if (!text.startsWith('%') || isPattern(arg)) return false;
  const takesList = step.code === CODE.variableClear || step.code === CODE.arrayClear;
  // An index or a path in brackets may hold other variables.
  const outside = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, '');
  return (takesList ? /[\s+&]%|[,;|]/ : /[\s+&/]%|[,;|]/).test(outside);
}

export const severalVariables = defineRule<ExportSubject>({
  id: 'tasker/several-variables',
  group: 'variables',
  severity: 'warning',
  reason:
    'An argument that names a variable takes one name. Only the actions that clear take a list, with / between the names.',
  recovery: 'Keep one name in that argument in {file}, and use one action for each variable.',
  bad: () => x.withActions(x.set('%width,%height')),
  good: () => x.withActions(x.set('%width'), x.set('%height')),
  check: (subject) =>
    namesIn(subject)
      .filter(holdsSeveralNames)
      .map((arg) =>
        noticeIfOldTasker(subject, argumentProblem(arg, `found ${quote(arg.text)}, expected one variable name`)),
      ),
});
