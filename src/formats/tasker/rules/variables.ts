import type { LegacyRule } from '../../../model/legacy.js';
import type { Example } from '../../../model/rule.js';
import * as x from './examples.js';

const goodName = (): Example => x.withActions(x.set('%count'));
const greeting = (text: string): Example => x.withActions(x.set('%firstName', 'Ada'), x.flash(text));

export const VARIABLE_RULES = {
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
} satisfies Record<string, LegacyRule>;
