import { type ArgumentSpec, CODE, lookUp, type Spec, type StepKind } from '../catalog/index.js';
import { child, childrenNamed, childText, type Element } from './xml.js';

/** An action, an event or a state: something with a code and arguments. */
export interface Step {
  readonly kind: StepKind;
  readonly element: Element;
  /** As Tasker shows it, from 1. */
  readonly number: number;
  readonly code: number | undefined;
  readonly spec: Spec | undefined;
  readonly isPlugin: boolean;
  /** The task or profile that it belongs to, where the file has more than one. */
  readonly owner: Element | undefined;
}

const ZERO = '0'.charCodeAt(0);

/** The N of an `sr` such as `actN`. */
export function srIndex({ sr }: Element, prefix: string): number | undefined {
  if (!sr?.startsWith(prefix) || sr.length === prefix.length) return undefined;
  // Called several times for every element, so it makes no substring.
  let index = 0;
  for (let at = prefix.length; at < sr.length; at += 1) {
    const digit = sr.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    index = index * 10 + digit;
  }
  return index;
}

export const isDisabled = ({ element }: Step): boolean => childText(element, 'on') === 'false';

export const isArgument = (element: Element): boolean => srIndex(element, 'arg') !== undefined;

export function argument({ element }: Pick<Step, 'element'>, index: number): Element | undefined {
  const sr = `arg${index}`;
  return element.children.find((each) => each.sr === sr);
}

export interface Argument {
  readonly step: Step;
  readonly index: number;
  readonly element: Element;
  readonly spec: ArgumentSpec | undefined;
}

export function argumentsOf(step: Step): Argument[] {
  const found: Argument[] = [];
  for (const element of step.element.children) {
    const index = srIndex(element, 'arg');
    if (index !== undefined) found.push({ step, index, element, spec: step.spec?.args?.[index] });
  }
  return found;
}

export const isMistyped = ({ element, spec }: Argument): boolean => spec !== undefined && element.name !== spec.element;

/** Tasker 4 ordered Perform Task's arguments differently, so the catalog's names do not apply. */
export const hasFormerLayout = (step: Step): boolean =>
  step.spec?.args?.some(({ formerElement }, index) => formerElement && argument(step, index)?.name === formerElement) ??
  false;

const PLUGIN_LAYOUT = ['Bundle', 'Str', 'Str'];

export const hasPluginLayout = (step: Pick<Step, 'element'>): boolean =>
  PLUGIN_LAYOUT.every((name, index) => argument(step, index)?.name === name);

function isPluginCode(code: number, element: Element): boolean {
  // Event 1000 with no arguments is Display Unlocked.
  if (code === CODE.plugin) return element.name !== 'Event' || element.children.some(isArgument);
  if (code > 9999) return true;
  // Tasker 4 also gave plugins codes of four digits.
  return code > CODE.plugin && !lookUp(element.name as StepKind, code) && hasPluginLayout({ element });
}

export function toStep(element: Element, number: number, owner: Element | undefined): Step {
  const kind = element.name as StepKind;
  const written = childText(element, 'code') ?? '';
  const code = /^-?\d{1,15}$/.test(written) ? Number(written) : undefined;
  const isPlugin = code !== undefined && isPluginCode(code, element);
  const spec = code === undefined || isPlugin ? undefined : lookUp(kind, code);
  return { kind, element, number, code, spec, isPlugin, owner };
}

/** The conditions of a step: a ConditionList's, or the one that Tasker 4.2 wrote on the action itself. */
export function conditionsOf({ element }: Step): Element[] {
  const list = child(element, 'ConditionList');
  if (!list) return child(element, 'op') ? [element] : [];
  return childrenNamed(list, 'Condition').sort((a, b) => (srIndex(a, 'c') ?? 0) - (srIndex(b, 'c') ?? 0));
}

/** By the number in a Goto's first argument. */
export const GOTO_TYPE = { number: '0', label: '1' } as const;
