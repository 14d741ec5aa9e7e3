import { defineRule, type Problem } from '../../../model/rule.js';
import { quote } from '../../../text/phrases.js';
import { CATALOG_VERSION } from '../catalog/index.js';
import { actionSuggestedBy, type NamedAction, otherActionLabelled } from '../catalog/labels.js';
import { isMisnumbered, jumpsByNumber, renumber } from '../fixes.js';
import { describe, describeSr, titleOf } from '../read/describe.js';
import { isNewerThanCatalog } from '../read/export.js';
import type { Step } from '../read/steps.js';
import { child, childText, type Element, tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';
import { explainCommand, stepProblem } from './problems.js';

export const numbering = defineRule<ExportSubject>({
  id: 'tasker/action-numbering',
  group: 'actions',
  severity: 'error',
  reason: 'Tasker reads act0, act1 and so on. Actions after a gap are lost.',
  recovery: 'Number the actions in {file} from sr="act0", in run order, with no gap.',
  bad: () => x.numbered('act0', 'act2'),
  good: () => x.numbered('act0', 'act1'),
  *check({ text, tasks }) {
    for (const task of tasks) {
      const first = task.actions.find(isMisnumbered);
      if (!first) continue;
      const srs = task.actions.flatMap(({ element }) => element.sr ?? []);
      // A repeated sr has its own rule, and leaves the order unknown.
      if (new Set(srs).size < srs.length) continue;
      const fault = ` has ${describeSr(first.element)}; expected sr="act${first.number - 1}", since actions run from act0 with no gap`;
      const recovery =
        'Number the actions in {file} from sr="act0" with no gap, and check where each Goto by number then leads.';
      yield { ...stepProblem(first, fault), ...(jumpsByNumber(task) ? { recovery } : { fix: renumber(text, task) }) };
    }
  },
});

const codeHint = ({ name, code }: NamedAction): string => `${name}, which is code ${code}`;

/** The advice names the action that the label suggests, or else the way to search for one. */
function codeProblem(subject: ExportSubject, step: Step, fault: string, moreAdvice = ''): Problem {
  const { element, kind } = step;
  const written = child(element, 'code');
  const named = kind === 'Action' ? actionSuggestedBy(childText(element, 'label') ?? '') : undefined;
  const command = explainCommand(subject, kind, named?.code ?? 'NAME');
  const advice = named ? `For the XML of ${named.name}, run ${command}.` : `To find one by name, run ${command}.`;
  return {
    message: `${describe(step)}: ${fault}${named ? `; its label suggests ${codeHint(named)}` : ''}`,
    at: written ?? tagOf(element),
    recovery: `Put the right number in <code> in {file}. ${advice} ${moreAdvice}`.trimEnd(),
  };
}

export const missingCode = defineRule<ExportSubject>({
  id: 'tasker/missing-code',
  group: 'actions',
  severity: 'error',
  reason: 'The numeric code alone decides what an action, event or state is.',
  recovery:
    'Give the action, event or state in {file} a numeric <code>. To find one by name, run handoff-gate explain NAME.',
  bad: () => x.withActions(x.step('Flash', x.str(0, 'Hi'))),
  good: x.goodFlash,
  *check(subject) {
    for (const step of subject.steps.filter(({ code }) => code === undefined)) {
      const written = child(step.element, 'code');
      yield codeProblem(
        subject,
        step,
        written ? `<code> holds ${quote(written.text)}; expected a number` : 'there is no <code>',
      );
    }
  },
});

const IF_REAL = 'If a device wrote the code, add it to tasker.allowCodes in .handoff-gate.json.';

export const unknownCode = defineRule<ExportSubject>({
  id: 'tasker/unknown-code',
  group: 'actions',
  severity: 'error',
  reason:
    'A code that Tasker does not have was guessed. It is only a warning when the export is from a Tasker newer than the catalog.',
  recovery: `Correct the code in {file}. To find one by name, run handoff-gate explain NAME. ${IF_REAL}`,
  bad: () => x.withActions(x.step(9548, x.str(0, 'Hi'))),
  good: x.goodFlash,
  *check(subject) {
    const isNewer = isNewerThanCatalog(subject);
    for (const step of subject.steps) {
      const { code, kind, spec, isPlugin } = step;
      if (code === undefined || spec || isPlugin || subject.run.config.tasker.allowCodes.includes(code)) continue;
      const fault = `Tasker ${CATALOG_VERSION.join('.')} has no such ${kind.toLowerCase()} code`;
      const problem = codeProblem(
        subject,
        step,
        isNewer ? `${fault}, though this export is from a newer one` : fault,
        IF_REAL,
      );
      yield { ...problem, atMost: isNewer ? 'warning' : undefined };
    }
  },
});

/** A Menu keeps an action in each of its items, and a bundle's keys may have any name. */
function findNested(parent: Element): Element | undefined {
  for (const inner of parent.children) {
    if (inner.name === 'Action' && inner.sr !== 'action') return inner;
    const found = inner.name === 'Bundle' || inner.name === 'ListElementItem' ? undefined : findNested(inner);
    if (found) return found;
  }
  return undefined;
}

export const nestedAction = defineRule<ExportSubject>({
  id: 'tasker/nested-action',
  group: 'actions',
  severity: 'error',
  reason: "A task is a flat list. A block's actions stand between If and End If, not inside the If.",
  recovery: 'Move the nested actions in {file} up into the Task, and renumber them.',
  bad: () => x.withActions(`${x.when()}\n  <Action sr="act0">${x.flash()}</Action>`, x.step(38)),
  good: () => x.withActions(x.when(), x.flash(), x.step(38)),
  *check({ tasks }) {
    const problem = (place: string, nested: Element): Problem => ({
      message: `${place}; every <Action> belongs directly in its <Task>`,
      at: tagOf(nested),
    });
    for (const { element, actions } of tasks) {
      for (const action of actions) {
        const nested = findNested(action.element);
        if (nested) yield problem(`${describe(action)} holds another action`, nested);
      }
      for (const wrapper of element.children) {
        const nested = wrapper.name === 'Action' ? undefined : findNested(wrapper);
        if (nested) yield problem(`${titleOf(element)} has actions inside another element`, nested);
      }
    }
  },
});

export const labelMismatch = defineRule<ExportSubject>({
  id: 'tasker/label-mismatch',
  group: 'actions',
  severity: 'warning',
  reason: 'Tasker runs the code and ignores the label, so a guessed code runs something else. Code 406 is Delete File.',
  recovery: 'Check which action is meant, and correct the code or the label in {file}.',
  bad: () => x.withActions(x.step(406, '<label>Get GPS Location</label>', x.str(0, 'gps'))),
  good: () => x.withActions(x.step(406, '<label>Delete the cache</label>', x.str(0, 'cache.txt'))),
  *check(subject) {
    for (const step of subject.steps) {
      const label = childText(step.element, 'label');
      if (!label || !step.spec || step.kind !== 'Action') continue;
      const named = otherActionLabelled(label, step.spec);
      if (!named) continue;
      yield {
        ...stepProblem(step, ` has code ${step.spec.code}, but its label ${quote(label)} suggests ${codeHint(named)}`),
        recovery: `Correct the code or the label in {file}. For the XML of ${named.name}, run ${explainCommand(subject, 'Action', named.code)}.`,
      };
    }
  },
});
