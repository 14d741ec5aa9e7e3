import { indexAt } from '../../../text/lines.js';
import { describe, type Export, type Step } from '../read/export.js';

const inTextOrder = new WeakMap<Export, { start: number; step: Step }[]>();

/** `Action 4 (Flash): ` for an offset inside a step, and nothing for one outside. */
export function placeOf(data: Export, offset: number): string {
  let steps = inTextOrder.get(data);
  if (!steps) {
    steps = data.steps.map((step) => ({ start: step.element.start, step })).sort((a, b) => a.start - b.start);
    inTextOrder.set(data, steps);
  }
  const step = steps[indexAt(steps, offset)]?.step;
  return step && offset < step.element.end ? `${describe(step)}: ` : '';
}
