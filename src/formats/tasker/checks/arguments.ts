import type { LegacyProblem } from '../../../model/legacy.js';
import { brief, plural, quote } from '../../../text/phrases.js';
import type { ArgumentSpec } from '../catalog/index.js';
import { intFromValue, strFromVal } from '../edits.js';
import { argument, describe, type Export, isArgument, srIndex, type Step } from '../read/export.js';
import { child, type Element, tagOf } from '../read/xml.js';
import { TASKER_RULES } from '../rules/index.js';

const PLUGIN_LAYOUT = ['Bundle', 'Str', 'Str'];

const formOf = (element: string): string =>
  element === 'Int' ? '<Int val="…"/>' : element === 'Str' ? '<Str>…</Str>' : `<${element}>`;

export function describeArgument(step: Step, index: number): string {
  const name = step.spec?.args?.[index]?.name;
  return `${describe(step)}, argument ${name === undefined ? `arg${index}` : `"${name}"`}`;
}

/** Tasker 4 ordered Perform Task's arguments differently, so the catalog's names do not apply. */
export const hasFormerLayout = (step: Step): boolean =>
  step.spec?.args?.some(({ formerElement }, index) => formerElement && argument(step, index)?.name === formerElement) ??
  false;

function encodingProblem(text: string, step: Step, element: Element, index: number): LegacyProblem | undefined {
  const { name, val, children } = element;
  const problem = (rule: LegacyProblem['rule'], fault: string, fix?: LegacyProblem['fix']): LegacyProblem => ({
    rule,
    message: `${describeArgument(step, index)}: ${fault}`,
    at: tagOf(element),
    fix,
  });
  const [inner] = children;
  if (name === 'Str') {
    const expected = `expected the value as text, ${formOf(name)}`;
    if (inner) return problem(TASKER_RULES.strValue, `found a <${brief(inner.name, 40)}> child, ${expected}`);
    return val === undefined
      ? undefined
      : problem(TASKER_RULES.strValue, `found a val attribute, ${expected}`, strFromVal(text, element));
  }
  if (name !== 'Int') return undefined;
  const stray = inner ? '' : element.text.trim();
  const hasStrayChild = inner !== undefined && !child(element, 'var') && val === undefined;
  if (stray === '' && !hasStrayChild && (val === undefined || /^-?\d+$/.test(val))) return undefined;
  const found = stray
    ? `the text ${quote(stray)}`
    : val === undefined
      ? `a <${brief(inner?.name ?? '', 40)}> child`
      : `val=${quote(val)}`;
  const expected = (stray || val)?.startsWith('%')
    ? 'a variable in <Int><var>…</var></Int>'
    : `a whole number in ${formOf(name)}`;
  return problem(TASKER_RULES.intValue, `found ${found}, expected ${expected}`, intFromValue(text, element));
}

/** One wrong argument usually means that the whole order was guessed, so all of it is given. */
function layoutAdvice({ code, spec }: Step): string {
  const layout = (spec?.args ?? []).map(({ name, element }, index) => `arg${index} <${element}> ${name}`);
  return `Code ${String(code)} is ${spec?.name ?? ''}. If that is what you mean in {file}, use its arguments, of which the later ones may be left out: ${layout.join(', ')}.`;
}

function typeProblem(
  data: Export,
  step: Step,
  element: Element,
  index: number,
  spec: ArgumentSpec,
): LegacyProblem | undefined {
  const isFormer = element.name === spec.formerElement;
  if (element.name === spec.element || (isFormer && (data.version?.[0] ?? 0) < 5)) return undefined;
  return {
    rule: TASKER_RULES.argumentType,
    message: `${describeArgument(step, index)}: found <${brief(element.name, 40)}>, expected ${formOf(spec.element)}`,
    at: tagOf(element),
    recovery: layoutAdvice(step),
    atMost: isFormer ? 'warning' : undefined,
  };
}

function layoutProblem(step: Step): LegacyProblem | undefined {
  const at = tagOf(step.element);
  if (step.isPlugin) {
    if (PLUGIN_LAYOUT.every((name, index) => argument(step, index)?.name === name)) return undefined;
    const message = `${describe(step)}: a code of 1000 or above 9999 is a plugin, whose arguments start <Bundle>, <Str>, <Str>`;
    return { rule: TASKER_RULES.pluginLayout, message, at };
  }
  // A Bundle only lists the variables that a step sets, and older versions did not write it.
  const [first] = step.spec?.args?.filter(({ element }) => element !== 'Bundle') ?? [];
  if (!first || step.element.children.some(isArgument)) return undefined;
  const sr = `arg${step.spec?.args?.indexOf(first) ?? 0}`;
  const message = `${describe(step)} has no arguments; expected at least "${first.name}" as ${formOf(first.element)} with sr="${sr}"`;
  return { rule: TASKER_RULES.noArguments, message, at, recovery: layoutAdvice(step) };
}

function checkStep(data: Export, step: Step, problems: LegacyProblem[]): void {
  const specs = step.spec?.args;
  const add = (problem: LegacyProblem | undefined): unknown => problem && problems.push(problem);
  const warn = (fault: string, element: Element): unknown =>
    add({ rule: TASKER_RULES.argumentIndex, message: `${describe(step)}: ${fault}`, at: tagOf(element) });
  add(layoutProblem(step));

  let count = 0;
  let highest = -1;
  for (const element of step.element.children) {
    const index = srIndex(element, 'arg');
    if (index === undefined) {
      if (/^(?:Str|Int|Bool)$/.test(element.name))
        warn(`a <${element.name}> has no sr="argN", so it is not an argument`, element);
      continue;
    }
    count += 1;
    highest = Math.max(highest, index);
    const spec = specs?.[index];
    add((spec && typeProblem(data, step, element, index, spec)) ?? encodingProblem(data.text, step, element, index));
    if (specs && !spec)
      warn(`it has an arg${index}, but is known to take ${plural(specs.length, 'argument')}`, element);
  }
  if (highest >= count && highest < (specs?.length ?? Infinity)) {
    const present = new Set(step.element.children.map((element) => srIndex(element, 'arg')));
    let gap = 0;
    while (present.has(gap)) gap += 1;
    warn(`arg${gap} is missing, though later arguments are there`, step.element);
  }
}

export function checkArguments(data: Export): LegacyProblem[] {
  const problems: LegacyProblem[] = [];
  for (const step of data.steps) if (step.isPlugin || step.spec?.args) checkStep(data, step, problems);
  return problems;
}
