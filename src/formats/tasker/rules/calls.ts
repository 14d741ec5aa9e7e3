import type { Judged } from '../../../claims/judge.js';
import { type ClaimKind, FALSE, TRUE, whoDid } from '../../../claims/kind.js';
import { defineRule, type RuleInfo } from '../../../model/rule.js';
import { oncePer } from '../../../text/lazy.js';
import { mention, quote } from '../../../text/phrases.js';
import { CODE } from '../catalog/index.js';
import { type Call, outsideCalls } from '../read/calls.js';
import { tasksLostBy, usersOf } from '../read/lost-tasks.js';
import { isDisabled } from '../read/steps.js';
import { tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';
import { stepProblem } from './problems.js';
import { isProjectExport } from './references.js';

export const performTarget = defineRule<ExportSubject>({
  id: 'tasker/perform-task-target',
  group: 'references',
  severity: 'warning',
  reason: 'A project that runs a task which it does not carry works only where that task already exists.',
  recovery: 'Add the task to the project in {file}, or correct its name.',
  bad: () => x.performing('Task 2'),
  good: () => x.performing('Task 1'),
  async check(subject) {
    if (!isProjectExport(subject)) return [];
    const lost = new Set((await lostTasksIn(subject)).map(({ problem }) => problem.at?.start));
    return outsideCalls(subject)
      .filter(({ action }) => action.code === CODE.performTask && action.element.sr !== 'action')
      .filter(({ action }) => !lost.has(tagOf(action.element).start) && !isDisabled(action))
      .map(({ name, action }) => stepProblem(action, ` runs ${quote(name)}, which is not in this project`));
  },
});

const lostTaskInfo: RuleInfo = {
  id: 'tasker/lost-task',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason: 'Tasker finds a task by its name, so renaming or deleting one breaks every export that runs it.',
  recovery: 'Change the name in {file} to that of a task that exists, or bring the task back.',
  bad: () => x.renamingCalled('Greet'),
  good: () => x.renamingCalled('Hello'),
};

const callsKind = (subject: ExportSubject): ClaimKind<Call> => ({
  rules: [lostTaskInfo],
  // The format offers only the untouched exports that run a lost task.
  cues: () => undefined,

  async extract(_, suspects) {
    const losses = await Promise.all((await suspects()).map(tasksLostBy(subject.run)));
    return outsideCalls(subject)
      .filter(({ name, action }) => !isDisabled(action) && losses.some((lost) => lost.has(name)))
      .map((call) => ({ value: call, at: tagOf(call.action.element), words: call.name, isLiteral: true }));
  },

  evaluate: async ({ value: { name } }) => ((await usersOf(subject.run)(name)).owners.length > 0 ? TRUE : FALSE),

  async trace({ value: { name, caller } }, { revisions }) {
    for (const revision of revisions) {
      const lost = (await tasksLostBy(subject.run)(revision)).get(name);
      if (!lost) continue;
      const fate = lost.renamedTo
        ? `${whoDid(revision, 'rename')} to ${quote(lost.renamedTo)} in`
        : `${whoDid(revision, 'delete')} from`;
      const message = `${caller()} runs ${quote(name)}, which ${fate} ${mention(lost.path)}`;
      return { revision, what: name, ruling: () => ({ rule: lostTaskInfo, message }) };
    }
    return undefined;
  },
});

/** Most exports run no task of another, and are spared loading the judge. */
const lostTasksIn = oncePer(async (subject: ExportSubject): Promise<Judged[]> => {
  if (outsideCalls(subject).length === 0) return [];
  const { judge } = await import('../../../claims/judge.js');
  return judge(callsKind(subject), { file: subject.file, run: subject.run, document: { syntax: 'none' } });
});

export const lostTask = defineRule<ExportSubject>({
  ...lostTaskInfo,
  checksUntouched: true,
  check: async (subject) => (await lostTasksIn(subject)).map(({ problem }) => problem),
});
