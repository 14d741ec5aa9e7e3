import type { LegacyProblem } from '../../../model/legacy.js';
import { quote } from '../../../text/phrases.js';
import { CODE } from '../catalog/index.js';
import { suffixOf } from '../names.js';
import { argument, contextsOf, describe, describeSr, type Export, nameOf, srIndex, titleOf } from '../read/export.js';
import { child, childText, type Element, tagOf } from '../read/xml.js';
import { TASKER_RULES } from '../rules/index.js';

const splitAtCommas = (list = ''): string[] =>
  list
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
const idOf = (owner: Element): string => childText(owner, 'id') ?? '';

function* dangling(owner: Element, field: string, kind: string, known: ReadonlySet<string>): Generator<LegacyProblem> {
  const list = child(owner, field);
  if (!list) return;
  for (const id of splitAtCommas(list.text).filter((each) => !known.has(each))) {
    const message = `${titleOf(owner)}: <${field}> names ${kind} ${quote(id)}, which is not in this file`;
    yield { rule: TASKER_RULES.missingReference, message, at: list };
  }
}

function* profileParts(profile: Element): Generator<LegacyProblem> {
  const problem = (fault: string, element = profile): LegacyProblem => ({
    rule: TASKER_RULES.incompleteProfile,
    message: `${titleOf(profile)} ${fault}`,
    at: tagOf(element),
  });
  if (!childText(profile, 'mid0') && !childText(profile, 'mid1'))
    yield problem("has no task; expected a task's id in <mid0> or <mid1>");
  const contexts = contextsOf(profile);
  if (contexts.length === 0)
    yield problem('has no context; expected an <Event>, <State>, <Time>, <Day>, <App> or <Loc>');
  for (const [index, context] of contexts.entries()) {
    if (srIndex(context, 'con') !== undefined) continue;
    yield problem(`has a <${context.name}> with ${describeSr(context)}; expected sr="con${index}"`, context);
  }
}

/** A project export is meant to stand alone. */
function* projectMembers({ projects, tasks, profiles }: Export): Generator<LegacyProblem> {
  const taskElements = tasks.map(({ element }) => element);
  // A task with no name belongs to its profile or scene.
  for (const [field, members] of [
    ['tids', taskElements.filter(nameOf)],
    ['pids', profiles],
  ] as const) {
    const listed = new Set(projects.flatMap((project) => splitAtCommas(childText(project, field))));
    for (const member of members.filter((each) => !listed.has(idOf(each)))) {
      yield {
        rule: TASKER_RULES.unlistedMember,
        message: `${titleOf(member)} is not in the project's <${field}>`,
        at: tagOf(member),
      };
    }
  }
  const names = new Set(taskElements.map(nameOf));
  for (const step of tasks.flatMap(({ actions }) => actions.filter(({ code }) => code === CODE.performTask))) {
    const target = argument(step, 0)?.text.trim();
    if (!target || target.includes('%') || names.has(target)) continue;
    const message = `${describe(step)} runs ${quote(target)}, which is not in this project`;
    yield { rule: TASKER_RULES.performTarget, message, at: tagOf(step.element) };
  }
}

export function* checkReferences(data: Export, path: string): Generator<LegacyProblem> {
  const { tasks, profiles, projects, scenes } = data;
  const taskIds = new Set(tasks.map(({ element }) => idOf(element)));
  const profileIds = new Set(profiles.map(idOf));
  // A comma in a scene's name splits it in the list, so it is split here too.
  const sceneNames = new Set(scenes.flatMap((scene) => splitAtCommas(nameOf(scene))));
  for (const profile of profiles) {
    yield* profileParts(profile);
    yield* dangling(profile, 'mid0', 'task', taskIds);
    yield* dangling(profile, 'mid1', 'task', taskIds);
  }
  for (const project of projects) {
    yield* dangling(project, 'tids', 'task', taskIds);
    yield* dangling(project, 'pids', 'profile', profileIds);
    yield* dangling(project, 'scenes', 'scene', sceneNames);
  }
  if (projects.length > 0 && suffixOf(path) === 'prj') yield* projectMembers(data);
}
