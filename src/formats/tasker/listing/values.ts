import { OPERATORS } from '../catalog/choices.js';
import { type ArgumentSpec, CODE, lookUp } from '../catalog/index.js';
import { argumentsOf, conditionsOf, isMistyped, type Step } from '../read/steps.js';
import { child, childrenNamed, childText, type Element } from '../read/xml.js';

/** The values in an element and below it, as `name=value`. A bundle's type tags say nothing to a reader. */
export function leavesOf(element: Element): string[] {
  return element.children.flatMap((inner) => {
    if (/-type$|\.RELEVANT_VARIABLES$|^(?:cdate|edate)$/.test(inner.name)) return [];
    if (inner.children.length > 0) return leavesOf(inner);
    const value = inner.val ?? inner.text;
    return value === '' ? [] : `${inner.sr ?? inner.name.slice(inner.name.lastIndexOf('.') + 1)}=${value}`;
  });
}

function valueOf(element: Element): string {
  if (element.children.length === 0) return element.val ?? element.text;
  const [label, appPackage] = [childText(element, 'label'), childText(element, 'appPkg')];
  if (label && appPackage)
    return `${label} (${[appPackage, childText(element, 'appClass')].filter(Boolean).join('/')})`;
  return childText(element, 'var') ?? leavesOf(element).join('\n');
}

export function conditionText(step: Step): string {
  const list = child(step.element, 'ConditionList');
  const connectives = new Map(list?.children.map(({ name, text }) => [name, text]));
  const parts = conditionsOf(step).map((condition, index) => {
    const written = childText(condition, 'op') ?? '';
    const operator = OPERATORS[Number(written)] ?? `op ${written}`;
    const right = /Even|Odd|Set/.test(operator) ? '' : ` ${childText(condition, 'rhs') ?? ''}`;
    const connective = index > 0 ? `${connectives.get(`bool${index - 1}`) ?? '?'} ` : '';
    return `${connective}${childText(condition, 'lhs') ?? ''} ${operator}${right}`;
  });
  return parts.join(' ');
}

/** A tick box among other arguments, as opposed to the setting that the action exists to change. */
const isOption = ({ isSwitch, name }: ArgumentSpec, step: Step): boolean =>
  isSwitch && !/^(?:Set|Enabled?)$/.test(name) && step.spec?.args?.length !== 1;

/** Empty arguments and options that are off are left out, as in Tasker's own descriptions. */
export function argumentLines(step: Step): string[] {
  const specs = step.isPlugin ? lookUp('Action', CODE.plugin)?.args : step.spec?.args;
  const args = argumentsOf(step).sort((a, b) => a.index - b.index);
  // The catalog's names do not apply to an older or a guessed layout.
  const isNamed = !args.some(isMistyped);
  const lines = args.flatMap(({ index, element }) => {
    const spec = isNamed ? specs?.[index] : undefined;
    const value = valueOf(element);
    if (value === '' || (value === '0' && spec && isOption(spec, step))) return [];
    const choice = /^\d+$/.test(value) ? spec?.choices?.[Number(value)] : undefined;
    return `${spec?.name ?? `arg${index}`}: ${choice ?? value}`;
  });
  const items = childrenNamed(step.element, 'ListElementItem');
  return lines.concat(items.map((item) => `${item.sr ?? 'item'}: ${valueOf(item)}`));
}
