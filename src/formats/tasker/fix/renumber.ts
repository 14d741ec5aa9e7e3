import type { Edit } from '../../../text/edits.js';
import { CODE } from '../catalog/index.js';
import type { Task } from '../read/export.js';
import { argument, srIndex, type Step } from '../read/steps.js';
import { childText, descendants } from '../read/xml.js';
import { setSr } from './edits.js';

export const isMisnumbered = ({ element, number }: Step): boolean => element.sr !== `act${number - 1}`;

/** Whether a Goto, in the task or in one of its menus, may lead to an action's number. */
export const jumpsByNumber = ({ element: task }: Task): boolean =>
  descendants(task, ({ name }) => name === 'Action').some(
    (element) => Number(childText(element, 'code')) === CODE.goto && !(Number(argument({ element }, 0)?.val) > 0),
  );

/** Closes the gaps, unless the order is unknown, or a gap may belong to an action that is nested or misspelled. */
export function renumber(text: string, { element: task, actions }: Task): Edit[] | undefined {
  const indexes = new Set(actions.map(({ element }) => srIndex(element, 'act')));
  const numbered = descendants(task, (element) => srIndex(element, 'act') !== undefined);
  if (indexes.has(undefined) || indexes.size !== numbered.length) return undefined;
  return actions.filter(isMisnumbered).flatMap(({ element, number }) => setSr(text, element, `act${number - 1}`));
}
