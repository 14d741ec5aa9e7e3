// Tells the arguments that are as a device writes them from the rest.
import { oncePer } from '../../../text/lazy.js';
import { brief, quote } from '../../../text/phrases.js';
import type { Export } from './export.js';
import { srIndex, type Step } from './steps.js';
import { child, type Element } from './xml.js';

export const isBadStr = ({ name, val, children }: Element): boolean =>
  name === 'Str' && (val !== undefined || children.length > 0);

/** What an Int holds in place of a whole number or a variable. */
export function strayInInt(element: Element): string | undefined {
  const { name, val, text, children } = element;
  if (name !== 'Int') return undefined;
  const inner = children[0];
  if (!inner && text.trim() !== '') return `the text ${quote(text.trim())}`;
  if (val !== undefined) return /^-?\d+$/.test(val) ? undefined : `val=${quote(val)}`;
  return inner && !child(element, 'var') ? `a <${brief(inner.name, 40)}> child` : undefined;
}

export const VALUE_ELEMENTS = new Set(['Str', 'Int', 'Bool']);

/** Whether it has the catalog's first arguments, each in the form that devices write, and no others. */
function isRegular({ element, spec }: Step): boolean {
  let [count, highest] = [0, -1];
  for (const inner of element.children) {
    const index = srIndex(inner, 'arg');
    if (index === undefined) {
      if (VALUE_ELEMENTS.has(inner.name)) return false;
      continue;
    }
    if (inner.name !== spec?.args?.[index]?.element || isBadStr(inner) || strayInInt(inner)) return false;
    count += 1;
    highest = Math.max(highest, index);
  }
  return count > 0 && highest < count;
}

/** The steps that the argument rules must look at, which spares each rule a walk through a million arguments. */
export const irregularSteps = oncePer(({ steps }: Export) =>
  steps.filter((step) => step.isPlugin || (step.spec?.args && !isRegular(step))),
);
