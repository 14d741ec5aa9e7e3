import type { Problem } from '../../../model/rule.js';
import type { StepKind } from '../catalog/index.js';
import { describe, describeArgument } from '../read/describe.js';
import { type Export, isOlderThanCatalog } from '../read/export.js';
import type { Argument, Step } from '../read/steps.js';
import { type Element, tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';

/** A problem whose message opens with the step's number and name. */
export const stepProblem = (step: Step, fault: string, element: Element = step.element): Problem => ({
  message: `${describe(step)}${fault}`,
  at: tagOf(element),
});

export const argumentProblem = (argument: Argument, fault: string): Problem => ({
  message: `${describeArgument(argument)}: ${fault}`,
  at: tagOf(argument.element),
});

/** For a problem that rests on the catalog's layouts, which an older Tasker did not have. */
export const noticeIfOldTasker = (data: Export, problem: Problem): Problem =>
  isOlderThanCatalog(data) ? { ...problem, atMost: 'notice', fix: undefined } : problem;

/** The command that describes an action, event or state, by its code or its name. */
export const explainCommand = ({ run }: ExportSubject, kind: StepKind, what: number | string): string =>
  `"${run.invocation.program} explain ${kind === 'Action' ? '' : `${kind.toLowerCase()} `}${what}"`;
