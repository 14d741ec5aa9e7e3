import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import { quote } from '../../../text/phrases.js';
import { suffixOf } from '../recognise.js';
import { describeSr, titleOf } from '../read/describe.js';
import { contextsOf, idOf, nameOf } from '../read/export.js';
import { srIndex } from '../read/steps.js';
import { child, childrenNamed, childText, type Element, tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';

const splitAtCommas = (list = ''): string[] =>
  list
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);

function* dangling(owner: Element, field: string, kind: string, known: ReadonlySet<string>): Generator<Problem> {
  const list = child(owner, field);
  if (!list) return;
  for (const id of splitAtCommas(list.text).filter((each) => !known.has(each))) {
    const message = `${titleOf(owner)}: <${field}> names ${kind} ${quote(id)}, which is not in this file`;
    yield { message, at: list };
  }
}

export const missingReference = defineRule<ExportSubject>({
  id: 'tasker/missing-reference',
  group: 'references',
  severity: 'error',
  reason: 'An export carries every task, profile and scene that mid0, mid1, tids, pids and scenes name.',
  recovery: 'Add what is named to {file}, or correct the reference.',
  bad: () => x.withProfile('<mid0>5</mid0><Event sr="con0"><code>208</code></Event>'),
  good: () => x.withProfile(),
  *check({ tasks, profiles, projects, scenes }) {
    const taskIds = new Set(tasks.map(({ element }) => idOf(element)));
    const profileIds = new Set(profiles.map(idOf));
    // A comma in a scene's name splits it in the list, so it is split here too.
    const sceneNames = new Set(scenes.flatMap((scene) => splitAtCommas(nameOf(scene))));
    for (const profile of profiles) {
      yield* dangling(profile, 'mid0', 'task', taskIds);
      yield* dangling(profile, 'mid1', 'task', taskIds);
    }
    for (const project of projects) {
      yield* dangling(project, 'tids', 'task', taskIds);
      yield* dangling(project, 'pids', 'profile', profileIds);
      yield* dangling(project, 'scenes', 'scene', sceneNames);
    }
  },
});

function* profileParts(profile: Element): Generator<Problem> {
  const problem = (fault: string, element = profile): Problem => ({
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

export const incompleteProfile = defineRule<ExportSubject>({
  id: 'tasker/incomplete-profile',
  group: 'references',
  severity: 'error',
  reason: 'A profile needs a task, and at least one context numbered con0, con1 and so on.',
  recovery: 'Give the profile in {file} a task in <mid0>, and contexts numbered from sr="con0".',
  bad: () => x.withProfile('<mid0>1</mid0>'),
  good: () => x.withProfile(),
  check: ({ profiles }) => profiles.flatMap((profile) => [...profileParts(profile)]),
});

const withApp = (inner: string): Example => x.withProfile(`<mid0>1</mid0><App sr="con0">${inner}</App>`);

export const appPackage = defineRule<ExportSubject>({
  id: 'tasker/app-package',
  group: 'references',
  severity: 'warning',
  reason: 'An App context knows its apps by their packages, in pkg0, pkg1 and so on. The label is only for show.',
  recovery: "Put the app's package in <pkg0>, and its activity in <cls0>, in the App context of {file}.",
  bad: () => withApp('<label0>Maps</label0>'),
  good: () => withApp('<cls0>com.example.Main</cls0><label0>Maps</label0><pkg0>com.example</pkg0>'),
  *check({ profiles }) {
    for (const profile of profiles) {
      for (const app of childrenNamed(profile, 'App')) {
        if (app.children.some(({ name, text }) => /^pkg\d+$/.test(name) && text.trim() !== '')) continue;
        yield {
          message: `${titleOf(profile)} has an App context with no package; expected one in <pkg0>`,
          at: tagOf(app),
        };
      }
    }
  },
});

/** Unlike a backup, it is meant to stand alone. */
export const isProjectExport = ({ projects, file }: ExportSubject): boolean =>
  projects.length > 0 && suffixOf(file.path) === 'prj';

export const unlistedMember = defineRule<ExportSubject>({
  id: 'tasker/unlisted-member',
  group: 'references',
  severity: 'warning',
  reason: "A task or profile that tids or pids omits does not show in the project's tab.",
  recovery: "Add its id to the project's <tids> or <pids> in {file}.",
  bad: () => x.twoTasks('1', 2, '<tids>1</tids>, with tasks 1 and 2'),
  good: () => x.twoTasks('1,2', 2, '<tids>1,2</tids>'),
  *check(subject) {
    if (!isProjectExport(subject)) return;
    const { projects, tasks, profiles } = subject;
    // A task with no name belongs to its profile or scene.
    const members = { tids: tasks.map(({ element }) => element).filter(nameOf), pids: profiles };
    for (const [field, elements] of Object.entries(members)) {
      const listed = new Set(projects.flatMap((project) => splitAtCommas(childText(project, field))));
      for (const member of elements.filter((each) => !listed.has(idOf(each)))) {
        yield { message: `${titleOf(member)} is not in the project's <${field}>`, at: tagOf(member) };
      }
    }
  },
});
