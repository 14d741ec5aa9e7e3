import type { LegacyRule } from '../../../model/legacy.js';
import * as x from './examples.js';

export const REFERENCE_RULES = {
  missingReference: {
    id: 'tasker/missing-reference',
    severity: 'error',
    reason: 'An export carries every task, profile and scene that mid0, mid1, tids, pids and scenes name.',
    recovery: 'Add what is named to {file}, or correct the reference.',
    bad: () => x.withProfile('<mid0>5</mid0><Event sr="con0"><code>208</code></Event>'),
    good: () => x.withProfile(),
  },
  incompleteProfile: {
    id: 'tasker/incomplete-profile',
    severity: 'error',
    reason: 'A profile needs a task, and at least one context numbered con0, con1 and so on.',
    recovery: 'Give the profile in {file} a task in <mid0>, and contexts numbered from sr="con0".',
    bad: () => x.withProfile('<mid0>1</mid0>'),
    good: () => x.withProfile(),
  },
  performTarget: {
    id: 'tasker/perform-task-target',
    severity: 'warning',
    reason: 'A project that runs a task which it does not carry works only where that task already exists.',
    recovery: 'Add the task to the project in {file}, or correct its name.',
    bad: () => x.performing('Task 2'),
    good: () => x.performing('Task 1'),
  },
  unlistedMember: {
    id: 'tasker/unlisted-member',
    severity: 'warning',
    reason: "A task or profile that tids or pids omits does not show in the project's tab.",
    recovery: "Add its id to the project's <tids> or <pids> in {file}.",
    bad: () => x.twoTasks('1', 2, '<tids>1</tids>, with tasks 1 and 2'),
    good: () => x.twoTasks('1,2', 2, '<tids>1,2</tids>'),
  },
} satisfies Record<string, LegacyRule>;
