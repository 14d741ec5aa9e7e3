// How messages and listings name the parts of an export.
import { oncePer } from '../../../text/lazy.js';
import { indexAt } from '../../../text/lines.js';
import { plural, quote } from '../../../text/phrases.js';
import { type Export, idOf, nameOf } from './export.js';
import type { Argument, Step } from './steps.js';
import type { Element } from './xml.js';

/** `Task "Greet"`, or `Task 12` if it has no name. */
export function titleOf(owner: Element): string {
  const id = idOf(owner);
  return `${owner.name} ${nameOf(owner) ? quote(nameOf(owner)) : /^-?\d+$/.test(id) ? id : 'with no name'}`;
}

/** Such as "1 profile, 2 tasks". */
export function contentsOf({ projects, profiles, scenes, tasks }: Export): string {
  const counts = Object.entries({ project: projects, profile: profiles, scene: scenes, task: tasks });
  return counts.flatMap(([name, { length }]) => (length > 0 ? plural(length, name) : [])).join(', ');
}

export function stepName({ spec, code, isPlugin }: Step): string {
  return isPlugin ? 'Plugin' : (spec?.name ?? (code === undefined ? 'no code' : `code ${code}`));
}

/** `Action 4 (Flash)`, as every message about a step begins. */
export function describe(step: Step): string {
  const { kind, number, owner } = step;
  return `${kind} ${number} (${stepName(step)})${owner ? ` of ${titleOf(owner)}` : ''}`;
}

export const describeSr = ({ sr }: Element): string => (sr === undefined ? 'no sr' : `sr=${quote(sr)}`);

export const describeArgument = ({ step, index, spec }: Argument): string =>
  `${describe(step)}, argument ${spec ? `"${spec.name}"` : `arg${index}`}`;

const inTextOrder = oncePer(({ steps }: Export) =>
  steps.map((step) => ({ start: step.element.start, step })).sort((a, b) => a.start - b.start),
);

/** `Action 4 (Flash): ` for an offset inside a step, and nothing for one outside. */
export function placeOf(data: Export, offset: number): string {
  const steps = inTextOrder(data);
  const step = steps[indexAt(steps, offset)]?.step;
  return step && offset < step.element.end ? `${describe(step)}: ` : '';
}
