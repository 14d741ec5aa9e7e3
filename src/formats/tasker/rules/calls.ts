import { defineRule } from '../../../model/rule.js';
import { mention, quote } from '../../../text/phrases.js';
import { CODE } from '../catalog/index.js';
import { outsideCalls } from '../read/calls.js';
import { lossesOf } from '../read/losses.js';
import { isDisabled } from '../read/steps.js';
import { tagOf } from '../read/xml.js';
import type { Subject } from '../subject.js';
import * as x from './examples.js';
import { problemIn } from './problems.js';
import { isProjectExport } from './references.js';

export const performTarget = defineRule<Subject>({
  id: 'tasker/perform-task-target',
  group: 'references',
  severity: 'warning',
  reason: 'A project that runs a task which it does not carry works only where that task already exists.',
  recovery: 'Add the task to the project in {file}, or correct its name.',
  bad: () => x.performing('Task 2'),
  good: () => x.performing('Task 1'),
  async check(subject) {
    if (!isProjectExport(subject)) return [];
    const { tasks: lost } = await lossesOf(subject.run);
    return outsideCalls(subject)
      .filter(({ action }) => action.code === CODE.performTask && action.element.sr !== 'action')
      .filter(({ name, action }) => !lost.has(name) && !isDisabled(action))
      .map(({ name, action }) => problemIn(action, ` runs ${quote(name)}, which is not in this project`));
  },
});

export const lostTask = defineRule<Subject>({
  id: 'tasker/lost-task',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason: 'Tasker finds a task by its name, so renaming or deleting one breaks every export that runs it.',
  recovery: 'Change the name in {file} to that of a task that exists, or bring the task back.',
  bad: () => x.renamingCalled('Greet'),
  good: () => x.renamingCalled('Hello'),
  checksUntouched: true,
  async *check(subject) {
    const { tasks } = await lossesOf(subject.run);
    for (const { name, action, caller } of outsideCalls(subject)) {
      const lost = tasks.get(name);
      if (!lost || isDisabled(action)) continue;
      const fate = lost.renamedTo ? `renames to ${quote(lost.renamedTo)} in` : 'deletes from';
      yield {
        message: `${caller()} runs ${quote(name)}, which this change ${fate} ${mention(lost.path)}`,
        at: tagOf(action.element),
      };
    }
  },
});
