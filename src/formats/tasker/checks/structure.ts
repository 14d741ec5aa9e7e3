import type { LegacyProblem } from '../../../model/legacy.js';
import { baseName } from '../../../text/paths.js';
import { brief, quote } from '../../../text/phrases.js';
import { addDvi, moveSrFirst, setSr } from '../edits.js';
import { suffixOf } from '../names.js';
import { contentsOf, describe, describeSr, type Export, nameOf, titleOf } from '../read/export.js';
import { child, childText, type Element, tagOf } from '../read/xml.js';
import { TASKER_RULES } from '../rules/index.js';
import { placeOf } from './place.js';

function* rootAttributes({ text, root, rootAttributes: { sr, dvi, tv } }: Export): Generator<LegacyProblem> {
  const problem = (
    name: string,
    found: string | undefined,
    expected: string,
    fix?: LegacyProblem['fix'],
  ): LegacyProblem => ({
    rule: TASKER_RULES.rootAttribute,
    message: `<TaskerData> has ${found === undefined ? `no ${name}` : `${name}=${quote(found)}`}; expected ${expected}`,
    at: tagOf(root),
    fix: found === undefined ? fix : undefined,
  });
  if (sr !== '') yield problem('sr', sr, 'sr=""', setSr(text, root, ''));
  if (dvi !== '1') yield problem('dvi', dvi, 'dvi="1"', addDvi(text, root));
  if (!tv?.trim()) yield problem('tv', tv, 'the version of Tasker, such as tv="6.3.13"');
}

/** The suffix that the content calls for. */
export function suffixFor({ projects, profiles, scenes, tasks }: Export): string | undefined {
  if (projects.length > 0) return 'prj';
  if (profiles.length > 0) return 'prf';
  if (scenes.length > 0) return 'scn';
  return tasks.length === 1 ? 'tsk' : undefined;
}

const isBackup = ({ projects, root }: Export): boolean =>
  projects.length > 1 ||
  projects.some((project) => nameOf(project) === 'Base') ||
  Boolean(child(root, 'Setting') ?? child(root, 'Variable'));

const NEEDED: Record<string, string> = {
  tsk: 'exactly one <Task>',
  prf: 'a <Profile>',
  prj: 'a <Project>',
  scn: 'a <Scene>',
};

function* suffix(data: Export, path: string): Generator<LegacyProblem> {
  const { tasks } = data;
  const [actual, wanted] = [suffixOf(path), suffixFor(data)];
  const isTaskWithScenes = actual === 'tsk' && wanted === 'scn' && tasks.length === 1;
  if (actual ? actual === wanted || isTaskWithScenes : isBackup(data)) return;

  const rule = actual || wanted === 'tsk' ? TASKER_RULES.suffix : TASKER_RULES.plainXml;
  const holds = `the file holds ${contentsOf(data) || 'nothing to import'}`;
  const at = tagOf(data.root);
  if (wanted) {
    const stem = baseName(path).replace(/(?:\.(?:tsk|prf|prj|scn|task|profile|project|scene))?\.xml$/i, '');
    yield {
      rule,
      message: `${holds}, so Tasker imports it only as .${wanted}.xml`,
      at,
      rename: `${stem}.${wanted}.xml`,
    };
    return;
  }
  const needed = NEEDED[actual ?? 'tsk'] ?? '';
  const recovery =
    needed.includes('Task') && tasks.length > 1
      ? 'Put each Task of {file} in a .tsk.xml file of its own.'
      : `Put ${needed} directly inside <TaskerData> in {file}.`;
  yield { rule, message: `${holds}; a .${actual ?? 'tsk'}.xml needs ${needed}`, at, recovery };
}

function* ids(text: string, owners: readonly Element[], prefix: string): Generator<LegacyProblem> {
  const seen = new Set<string>();
  for (const owner of owners) {
    const id = childText(owner, 'id');
    const at = tagOf(owner);
    if (!id || !/^-?\d+$/.test(id)) {
      const message = `${titleOf(owner)} has ${id ? `the id ${quote(id)}; expected a number` : 'no <id>'}`;
      yield { rule: TASKER_RULES.missingId, message, at };
    } else if (seen.has(id)) {
      yield {
        rule: TASKER_RULES.duplicateId,
        message: `${titleOf(owner)} has id ${id}, as an earlier ${owner.name} does`,
        at,
      };
    } else {
      seen.add(id);
      if (owner.sr === prefix + id) continue;
      const message = `${titleOf(owner)} has ${describeSr(owner)}; its id makes that sr="${prefix}${id}"`;
      yield { rule: TASKER_RULES.srMismatch, message, at, fix: setSr(text, owner, prefix + id) };
    }
  }
}

/** Devices write children in the order of their sr, which rules out a repeat without a set for every action. */
function isInSrOrder(siblings: readonly Element[]): boolean {
  let last = '';
  for (const { sr } of siblings) {
    if (sr === undefined) continue;
    if (sr <= last) return false;
    last = sr;
  }
  return true;
}

function repeatedSr(siblings: readonly Element[]): Element[] {
  if (isInSrOrder(siblings)) return [];
  const seen = new Set<string>();
  return siblings.filter(({ sr }) => sr !== undefined && seen.size === seen.add(sr).size);
}

function* duplicateSrs(data: Export): Generator<LegacyProblem> {
  const { tasks, profiles, projects, scenes, steps } = data;
  const problem = (place: string, element: Element): LegacyProblem => ({
    rule: TASKER_RULES.duplicateSr,
    message: `${place}${describeSr(element)} is used by an earlier element at the same level`,
    at: tagOf(element),
  });
  // A repeated task or profile sr is a wrong sr or a repeated id, and is reported as that.
  for (const siblings of [
    projects,
    scenes,
    ...profiles.map(({ children }) => children),
    ...tasks.map(({ element }) => element.children),
  ]) {
    for (const element of repeatedSr(siblings)) yield problem(placeOf(data, element.start), element);
  }
  for (const step of steps) {
    const conditions = child(step.element, 'ConditionList');
    const repeated = repeatedSr(step.element.children).concat(conditions ? repeatedSr(conditions.children) : []);
    for (const element of repeated) yield problem(`${describe(step)}: `, element);
  }
}

const TOP_LEVEL = /^(?:task|profile|project)$/i;

/** Tasker finds children by their exact name and place, and passes over any other without a word. */
function* misplaced({ root, tasks }: Export): Generator<LegacyProblem> {
  const problem = (element: Element, fault: string): LegacyProblem => ({
    rule: TASKER_RULES.misplaced,
    message: `<${element.name}> ${fault}`,
    at: tagOf(element),
  });
  for (const outer of root.children) {
    if (/^(?:task|profile|project|scene)$/.test(outer.name)) yield problem(outer, 'must start with a capital letter');
    for (const inner of outer.children) {
      if (inner.name !== 'Action' && inner.children.length > 0 && TOP_LEVEL.test(inner.name))
        yield problem(inner, `is inside <${brief(outer.name, 40)}>; it belongs directly in <TaskerData>`);
    }
  }
  for (const element of tasks.flatMap((task) => task.element.children)) {
    if (element.name === 'action' || element.name === 'ACTION') yield problem(element, 'must be spelled <Action>');
  }
}

export function* checkStructure(data: Export, path: string): Generator<LegacyProblem> {
  const { text, tasks, profiles, projects, lateSr } = data;
  yield* rootAttributes(data);
  yield* misplaced(data);
  yield* suffix(data, path);
  yield* ids(
    text,
    tasks.map(({ element }) => element),
    'task',
  );
  yield* ids(text, profiles, 'prof');
  yield* duplicateSrs(data);
  for (const element of lateSr) {
    const message = `${placeOf(data, element.start)}sr must be the first attribute of <${brief(element.name, 60)}>`;
    yield { rule: TASKER_RULES.srNotFirst, message, at: tagOf(element), fix: moveSrFirst(text, element) };
  }
  const [project] = projects;
  if (project && suffixOf(path) === 'prj' && !projects.some(({ sr }) => sr === 'proj0')) {
    const message = `${titleOf(project)} has ${describeSr(project)}; a project export needs sr="proj0"`;
    yield { rule: TASKER_RULES.srMismatch, message, at: tagOf(project), fix: setSr(text, project, 'proj0') };
  }
}
