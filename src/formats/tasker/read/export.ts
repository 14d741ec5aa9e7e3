import type { Fault } from '../../../model/rule.js';
import type { Opened } from '../../../parse/open.js';
import { brief } from '../../../text/phrases.js';
import { CATALOG_VERSION, OLDEST_MAJOR } from '../catalog/index.js';
import { rootName } from '../recognise.js';
import { parseXml } from './parse-xml.js';
import { srIndex, type Step, toStep } from './steps.js';
import { childrenNamed, childText, type Element, tagOf, type XmlDocument } from './xml.js';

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

/** Older versions had other argument layouts. */
export const isOlderThanCatalog = ({ version }: Export): boolean => version !== undefined && version[0] < OLDEST_MAJOR;

export function isNewerThanCatalog({ version: [major, minor] = [0, 0] }: Export): boolean {
  return major > CATALOG_VERSION[0] || (major === CATALOG_VERSION[0] && minor > CATALOG_VERSION[1]);
}

const CONTEXTS = new Set(['App', 'Day', 'Event', 'Loc', 'State', 'Time']);

export const contextsOf = (profile: Element): Element[] => profile.children.filter((each) => CONTEXTS.has(each.name));

export const nameOf = (owner: Element): string => childText(owner, 'nme') ?? childText(owner, 'name') ?? '';

export const idOf = (owner: Element): string => childText(owner, 'id') ?? '';

/** The suffix that the content calls for. */
export function suffixFor({ projects, profiles, scenes, tasks }: Export): string | undefined {
  if (projects.length > 0) return 'prj';
  if (profiles.length > 0) return 'prf';
  if (scenes.length > 0) return 'scn';
  return tasks.length === 1 ? 'tsk' : undefined;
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
    tasks,
    profiles,
    projects: childrenNamed(root, 'Project'),
    scenes: childrenNamed(root, 'Scene'),
    triggers,
    steps: triggers.concat(tasks.flatMap(({ actions }) => actions)),
    version: major === undefined ? undefined : [Number(major), Number(minor)],
    ...document,
  };
}

export const NOT_AN_EXPORT = 'tasker/not-an-export';

export interface Unread {
  readonly problem: Fault;
  /** It is well-formed XML, with no sign of being meant for Tasker. */
  readonly isForeign?: boolean;
}

export function readExport({ text, fault }: Pick<Opened, 'text' | 'fault'>): Export | Unread {
  if (fault) return { problem: fault };
  if (rootName(text)?.toLowerCase() === 'html' || /^\s*<!doctype html/i.test(text)) {
    const recovery = 'Download the raw file again, not the page that shows it, and save it as {file}.';
    return { problem: { ruleId: NOT_AN_EXPORT, message: 'this is a saved HTML page, not a Tasker export', recovery } };
  }
  const document = parseXml(text);
  if ('problem' in document) return document;
  const { root } = document;
  if (root.name === 'TaskerData') return toExport(document);
  const message = `the root is <${brief(root.name, 60)}>; expected <TaskerData>`;
  const isForeign = !/tasker/i.test(root.name) && [root, ...root.children].every(({ sr }) => sr === undefined);
  return { problem: { ruleId: NOT_AN_EXPORT, message, at: tagOf(root) }, isForeign };
}
