import type { Fault } from '../../../model/rule.js';
import type { Opened } from '../../../parse/open.js';
import { brief, plural, quote } from '../../../text/phrases.js';
import { CODE, lookUp, type Spec, type StepKind } from '../catalog/index.js';
import { rootName } from '../names.js';
import { TASKER_RULES } from '../rules/index.js';
import { parseXml } from './parse-xml.js';
import { child, childrenNamed, childText, type Element, type XmlDocument } from './xml.js';

/** An action, an event or a state: something with a code and arguments. */
export interface Step {
  readonly kind: StepKind;
  readonly element: Element;
  /** As Tasker shows it, from 1. */
  readonly number: number;
  readonly code: number | undefined;
  readonly spec: Spec | undefined;
  readonly isPlugin: boolean;
  /** The task or profile that it belongs to, where the file has more than one. */
  readonly owner: Element | undefined;
}

export interface Task {
  readonly element: Element;
  /** In run order. */
  readonly actions: readonly Step[];
}

export interface Export extends XmlDocument {
  readonly tasks: readonly Task[];
  readonly profiles: readonly Element[];
  readonly projects: readonly Element[];
  readonly scenes: readonly Element[];
  /** The profiles' events and states. */
  readonly triggers: readonly Step[];
  readonly steps: readonly Step[];
  /** Major and minor, from `tv`. */
  readonly version: readonly [number, number] | undefined;
}

const ZERO = '0'.charCodeAt(0);

/** The N of an `sr` such as `actN`. */
export function srIndex({ sr }: Element, prefix: string): number | undefined {
  if (!sr?.startsWith(prefix) || sr.length === prefix.length) return undefined;
  // Called several times for every element, so it makes no substring.
  let index = 0;
  for (let at = prefix.length; at < sr.length; at += 1) {
    const digit = sr.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    index = index * 10 + digit;
  }
  return index;
}

export const isArgument = (element: Element): boolean => srIndex(element, 'arg') !== undefined;

export function argument({ element }: Step, index: number): Element | undefined {
  const sr = `arg${index}`;
  return element.children.find((each) => each.sr === sr);
}

const CONTEXTS = new Set(['App', 'Day', 'Event', 'Loc', 'State', 'Time']);

export const contextsOf = (profile: Element): Element[] => profile.children.filter((each) => CONTEXTS.has(each.name));

export const nameOf = (owner: Element): string => childText(owner, 'nme') ?? childText(owner, 'name') ?? '';

/** `Task "Greet"`, or `Task 12` if it has no name. */
export function titleOf(owner: Element): string {
  const id = childText(owner, 'id') ?? '';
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

function toStep(element: Element, number: number, owner: Element | undefined): Step {
  const kind = element.name as StepKind;
  const written = childText(element, 'code') ?? '';
  const code = /^-?\d{1,15}$/.test(written) ? Number(written) : undefined;
  // Event 1000 with no arguments is Display Unlocked.
  const isPlugin =
    code !== undefined &&
    (code > 9999 || (code === CODE.plugin && (kind !== 'Event' || element.children.some(isArgument))));
  return {
    kind,
    element,
    number,
    code,
    spec: code === undefined || isPlugin ? undefined : lookUp(kind, code),
    isPlugin,
    owner,
  };
}

function toTask(element: Element, isAlone: boolean): Task {
  // Devices write act10 before act2.
  const numbered = childrenNamed(element, 'Action').map((action) => ({ action, order: srIndex(action, 'act') }));
  if (numbered.every(({ order }) => order !== undefined)) numbered.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return {
    element,
    actions: numbered.map(({ action }, index) => toStep(action, index + 1, isAlone ? undefined : element)),
  };
}

function toExport(document: XmlDocument): Export {
  const { root, rootAttributes } = document;
  const profiles = childrenNamed(root, 'Profile');
  const tasks = childrenNamed(root, 'Task').map((task, _, all) => toTask(task, all.length === 1));
  const triggers = profiles.flatMap((profile) =>
    contextsOf(profile).flatMap((context, index) =>
      context.name === 'Event' || context.name === 'State' ? toStep(context, index + 1, profile) : [],
    ),
  );
  const [, major, minor] = /^(\d+)\.(\d+)/.exec(rootAttributes.tv ?? '') ?? [];
  return {
    ...document,
    tasks,
    profiles,
    projects: childrenNamed(root, 'Project'),
    scenes: childrenNamed(root, 'Scene'),
    triggers,
    steps: triggers.concat(tasks.flatMap(({ actions }) => actions)),
    version: major === undefined ? undefined : [Number(major), Number(minor)],
  };
}

export function readExport(opened: Pick<Opened, 'text' | 'fault'>): Export | { readonly problem: Fault } {
  if (opened.fault) return { problem: opened.fault };
  const { text } = opened;
  const ruleId = TASKER_RULES.notAnExport.id;
  const root = rootName(text);
  if (root?.toLowerCase() === 'html' || /^\s*<!doctype html/i.test(text)) {
    const recovery = 'Download the raw file again, not the page that shows it, and save it as {file}.';
    return { problem: { ruleId, message: 'this is a saved HTML page, not a Tasker export', recovery } };
  }
  const document = parseXml(text);
  if ('problem' in document) return document;
  const { name, start, tagEnd } = document.root;
  if (name === 'TaskerData') return toExport(document);
  return {
    problem: { ruleId, message: `the root is <${brief(name, 60)}>; expected <TaskerData>`, at: { start, end: tagEnd } },
  };
}

/** The conditions of a step: a ConditionList's, or the one that Tasker 4.2 wrote on the action itself. */
export function conditionsOf({ element }: Step): Element[] {
  const list = child(element, 'ConditionList');
  if (!list) return child(element, 'op') ? [element] : [];
  return childrenNamed(list, 'Condition').sort((a, b) => (srIndex(a, 'c') ?? 0) - (srIndex(b, 'c') ?? 0));
}

/** By the number in `<op>`. */
export const OPERATORS = ['eq', 'neq', '~', '!~', '~R', '!~R', '<', '>', '=', '!=', 'Even', 'Odd', 'Set', '!Set'];
