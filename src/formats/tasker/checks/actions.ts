import type { LegacyProblem } from '../../../model/legacy.js';
import { quote } from '../../../text/phrases.js';
import { CATALOG_VERSION, CODE } from '../catalog/index.js';
import { setSr } from '../edits.js';
import { actionLabelled, actionSuggestedBy, type NamedAction, nameWords } from '../labels.js';
import { describe, describeSr, type Export, srIndex, type Step, type Task, titleOf } from '../read/export.js';
import { child, childText, type Element, tagOf } from '../read/xml.js';
import { TASKER_RULES } from '../rules/index.js';

function* numbering(text: string, { actions }: Task): Generator<LegacyProblem> {
  const isWrong = ({ element, number }: Step): boolean => element.sr !== `act${number - 1}`;
  const first = actions.find(isWrong);
  if (!first) return;
  const srs = actions.flatMap(({ element }) => element.sr ?? []);
  // A repeated sr has its own rule, and leaves the order unknown.
  if (new Set(srs).size < srs.length) return;
  const orderIsKnown = actions.every(({ element }) => srIndex(element, 'act') !== undefined);
  yield {
    rule: TASKER_RULES.numbering,
    message: `${describe(first)} has ${describeSr(first.element)}; expected sr="act${first.number - 1}", since actions run from act0 with no gap`,
    at: tagOf(first.element),
    fix: orderIsKnown
      ? actions.filter(isWrong).flatMap(({ element, number }) => setSr(text, element, `act${number - 1}`))
      : undefined,
  };
}

const codeHint = ({ name, code }: NamedAction): string => `${name}, which is code ${code}`;

function isNewerThanCatalog({ version: [major, minor] = [0, 0] }: Export): boolean {
  return major > CATALOG_VERSION[0] || (major === CATALOG_VERSION[0] && minor > CATALOG_VERSION[1]);
}

function codeProblem(step: Step, data: Export): LegacyProblem {
  const { element, kind, code } = step;
  const named = kind === 'Action' ? actionSuggestedBy(childText(element, 'label') ?? '') : undefined;
  const hint = named ? `; its label suggests ${codeHint(named)}` : '';
  const written = child(element, 'code');
  const at = written ?? tagOf(element);
  if (code === undefined) {
    const fault = written ? `<code> holds ${quote(written.text)}; expected a number` : 'there is no <code>';
    return { rule: TASKER_RULES.missingCode, message: `${describe(step)}: ${fault}${hint}`, at };
  }
  const newer = isNewerThanCatalog(data);
  const known = `Tasker ${CATALOG_VERSION.join('.')} has no such ${kind.toLowerCase()} code`;
  const message = `${describe(step)}: ${known}${newer ? ', though this export is from a newer one' : ''}${hint}`;
  return { rule: TASKER_RULES.unknownCode, message, at, atMost: newer ? 'warning' : undefined };
}

/** Their labels say what they stand for, or are a Goto's target. */
const FREELY_LABELLED = new Set<number>([CODE.anchor, CODE.performTask]);
/** Their labels usually describe a purpose: blocks, variables, messages, shell and scripts. */
const GENERAL_PURPOSE = new Set<number>([37, 38, 39, 40, 43, 123, 126, 129, 131, 135, 137, 474, 547, 548, 664, 877]);

function labelProblem(step: Step): LegacyProblem | undefined {
  const { spec, element } = step;
  const label = child(element, 'label');
  if (!label || !spec || FREELY_LABELLED.has(spec.code)) return undefined;
  const isGeneral = GENERAL_PURPOSE.has(spec.code);
  const named = isGeneral ? actionLabelled(label.text) : actionSuggestedBy(label.text);
  if (!named || named.code === spec.code) return undefined;
  const [own, written] = [nameWords(spec.name), nameWords(label.text)];
  const isExact = actionLabelled(label.text) !== undefined;
  if (isExact ? own.join() === written.join() : own.some((word) => written.includes(word))) return undefined;
  const message = `${describe(step)} has code ${spec.code}, but its label ${quote(label.text)} suggests ${codeHint(named)}`;
  return { rule: TASKER_RULES.labelMismatch, message, at: tagOf(element) };
}

/** A Menu keeps an action in each of its items, and a bundle's keys may have any name. */
function findNested(parent: Element): Element | undefined {
  for (const inner of parent.children) {
    if (inner.name === 'Action' && inner.sr !== 'action') return inner;
    const found = inner.name === 'Bundle' || inner.name === 'ListElementItem' ? undefined : findNested(inner);
    if (found) return found;
  }
  return undefined;
}

function* nesting({ element, actions }: Task): Generator<LegacyProblem> {
  const problem = (place: string, nested: Element): LegacyProblem => ({
    rule: TASKER_RULES.nestedAction,
    message: `${place}; every <Action> belongs directly in its <Task>`,
    at: tagOf(nested),
  });
  for (const action of actions) {
    const nested = findNested(action.element);
    if (nested) yield problem(`${describe(action)} holds another action`, nested);
  }
  for (const wrapper of element.children) {
    const nested = wrapper.name === 'Action' ? undefined : findNested(wrapper);
    if (nested) yield problem(`${titleOf(element)} has actions inside another element`, nested);
  }
}

export function* checkActions(data: Export, allowCodes: readonly number[]): Generator<LegacyProblem> {
  for (const task of data.tasks) {
    yield* numbering(data.text, task);
    yield* nesting(task);
  }
  for (const step of data.steps) {
    const isKnown = step.spec !== undefined || step.isPlugin || allowCodes.includes(step.code ?? NaN);
    const problem = isKnown ? step.kind === 'Action' && labelProblem(step) : codeProblem(step, data);
    if (problem) yield problem;
  }
}
