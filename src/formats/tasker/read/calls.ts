import { oncePer } from '../../../text/lazy.js';
import { CODE, type Spec } from '../catalog/index.js';
import { describe, titleOf } from './describe.js';
import { type Export, nameOf } from './export.js';
import { argument, type Step, toStep } from './steps.js';
import { descendants, type Element } from './xml.js';

/** A place that runs a task by its name. */
export interface Call {
  readonly name: string;
  /** The action, which may be inside a menu's item. */
  readonly action: Step;
  /** What a message calls the place. */
  readonly caller: () => string;
}

const SCRIPTED_CALL = /\bperformTask\(\s*(?<quote>["'])(?<name>[^"'\\\n]{1,200})\k<quote>\s*[,)]/g;

const taskArguments = oncePer(({ code, args = [] }: Spec): number[] => {
  if (code === CODE.performTask) return [0];
  // These name a task, but do not run it.
  if (code === CODE.stop || code === CODE.editTask) return [];
  return args.flatMap(({ name, element }, index) => (element === 'Str' && name.endsWith('Task') ? index : []));
});

function namesRunBy(action: Step): string[] {
  const textOf = (index: number): string => argument(action, index)?.text.trim() ?? '';
  if (action.code !== CODE.javaScriptlet) return action.spec ? taskArguments(action.spec).map(textOf) : [];
  return Array.from(textOf(0).matchAll(SCRIPTED_CALL), ({ groups }) => groups?.name ?? '');
}

/** The calls of tasks that are not in the file. A name that holds a variable could be any task's, and is left out. */
export const outsideCalls = oncePer(({ tasks, scenes }: Export): Call[] => {
  const own = new Set(tasks.map(({ element }) => nameOf(element)));
  const calls: Call[] = [];
  const add = (action: Step, caller: () => string): void => {
    for (const name of namesRunBy(action)) {
      if (name !== '' && !name.includes('%') && !own.has(name)) calls.push({ name, action, caller });
    }
  };
  const addItems = (menu: Element, title: () => string): void => {
    for (const item of descendants(menu, ({ name, sr }) => name === 'Action' && sr === 'action')) {
      add(toStep(item, 1, undefined), () => `an item of ${title()}`);
    }
  };
  for (const action of tasks.flatMap(({ actions }) => actions)) {
    const title = (): string => describe(action);
    add(action, title);
    if (action.code === CODE.menu) addItems(action.element, title);
  }
  for (const scene of scenes) addItems(scene, () => titleOf(scene));
  return calls;
});
