import type { LegacyProblem } from '../../../model/legacy.js';
import { quote } from '../../../text/phrases.js';
import { CODE } from '../catalog/index.js';
import { addPercent } from '../edits.js';
import { argument, type Export, type Step, type Task } from '../read/export.js';
import { type Element, tagOf } from '../read/xml.js';
import { TASKER_RULES } from '../rules/index.js';
import { describeArgument, hasFormerLayout } from './arguments.js';

interface Use {
  readonly step: Step;
  readonly index: number;
  readonly element: Element;
  readonly text: string;
}

/** A Str whose value is its text. Any other has been reported by the argument check. */
function useOf(step: Step, index: number): Use | undefined {
  const element = argument(step, index);
  const isPlain = element?.name === 'Str' && element.val === undefined && element.children.length === 0;
  return isPlain ? { step, index, element, text: element.text.trim() } : undefined;
}

function namingUses({ actions }: Task): Use[] {
  const uses: Use[] = [];
  for (const step of actions) {
    step.spec?.args?.forEach(({ namesVariable }, index) => {
      const use = namesVariable && !(step.code === CODE.performTask && hasFormerLayout(step)) && useOf(step, index);
      if (use) uses.push(use);
    });
  }
  return uses;
}

const problemAt = ({ step, index, element }: Use, rule: LegacyProblem['rule'], fault: string): LegacyProblem => ({
  rule,
  message: `${describeArgument(step, index)}: ${fault}`,
  at: tagOf(element),
});

function nameFault(name: string): string | undefined {
  if (name.length < 3) return 'is shorter than three characters';
  if (/^\d/.test(name)) return 'starts with a digit';
  return /^_|_$/.test(name) ? 'starts or ends with an underscore' : undefined;
}

function nameProblem(source: string, use: Use): LegacyProblem | undefined {
  const { step, index, element, text } = use;
  if (text.startsWith('%')) {
    const fault = /^%\w+$/.test(text) && nameFault(text.slice(1));
    return fault ? problemAt(use, TASKER_RULES.variableName, `${quote(text)} ${fault}`) : undefined;
  }
  if (step.code === CODE.variableClear && (argument(step, 1)?.val === '1' || text.includes('*'))) return undefined;
  if (text === '') {
    const isRequired = index === 0 && (step.code === CODE.variableSet || step.code === CODE.for);
    return isRequired
      ? problemAt(use, TASKER_RULES.variablePrefix, 'found nothing, expected a name such as "%count"')
      : undefined;
  }
  const fix = addPercent(source, element);
  const expected = fix ? quote(`%${text}`) : 'a variable name that starts with %';
  return { ...problemAt(use, TASKER_RULES.variablePrefix, `found ${quote(text)}, expected ${expected}`), fix };
}

/** Only camelCase names count: a bare `name` or `Count` is as likely to be a word. */
function bareNameProblem(use: Use, names: ReadonlySet<string>): LegacyProblem | undefined {
  const words = use.text.match(/[%\w\u00c0-\uffff]+/g) ?? [];
  const bare = words.find((word) => names.has(word));
  if (bare === undefined) return undefined;
  const rule = words.every((word) => names.has(word)) ? TASKER_RULES.bareVariable : TASKER_RULES.bareVariableInText;
  return problemAt(
    use,
    rule,
    `${quote(bare)} is plain text here; the variable that this task sets is ${quote(`%${bare}`)}`,
  );
}

export function* checkVariables({ text, tasks }: Export): Generator<LegacyProblem> {
  for (const task of tasks) {
    const names = new Set<string>();
    for (const use of namingUses(task)) {
      const problem = nameProblem(text, use);
      if (problem) yield problem;
      if (use.step.code !== CODE.variableClear && /^%?[a-z][a-z0-9]*[A-Z]\w*$/.test(use.text))
        names.add(use.text.replace('%', ''));
    }
    for (const step of names.size > 0 ? task.actions : []) {
      const use = step.code === CODE.variableSet ? useOf(step, 1) : step.code === CODE.flash && useOf(step, 0);
      const problem = use && bareNameProblem(use, names);
      if (problem) yield problem;
    }
  }
}
