import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import { oncePer } from '../../../text/lazy.js';
import { brief, quote } from '../../../text/phrases.js';
import { moveSrFirst, setSr } from '../fixes.js';
import { suffixOf } from '../recognise.js';
import { describeSr, placeOf, titleOf } from '../read/describe.js';
import { type Export, idOf } from '../read/export.js';
import { child, type Element, tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';

const goodTaskTag = (): Example => x.withTaskTag('<Task sr="task1"><id>1</id>');

const isNumber = (id: string): boolean => /^-?\d+$/.test(id);

/** The tasks and the profiles, each with its id and whether an earlier one of its kind has that id. */
const identified = oncePer(({ tasks, profiles }: Export) =>
  [tasks.map(({ element }) => element), profiles].flatMap((owners) => {
    const seen = new Set<string>();
    return owners.map((owner) => {
      const id = idOf(owner);
      const isRepeat = seen.has(id);
      seen.add(id);
      return { owner, id, isRepeat };
    });
  }),
);

export const missingId = defineRule<ExportSubject>({
  id: 'tasker/missing-id',
  group: 'structure',
  severity: 'error',
  reason: 'Profiles and projects refer to tasks and profiles by a numeric id.',
  recovery: 'Give the task or profile in {file} an <id> with the number in its sr.',
  bad: () => x.withTaskTag('<Task sr="task1">'),
  good: goodTaskTag,
  *check(subject) {
    for (const { owner, id } of identified(subject)) {
      if (isNumber(id)) continue;
      yield {
        message: `${titleOf(owner)} has ${id ? `the id ${quote(id)}; expected a number` : 'no <id>'}`,
        at: tagOf(owner),
      };
    }
  },
});

export const srMismatch = defineRule<ExportSubject>({
  id: 'tasker/sr-mismatch',
  group: 'structure',
  severity: 'error',
  reason: "A task's sr is task and its id, a profile's is prof and its id, and an exported project's is proj0.",
  recovery: 'Make the sr in {file} match the id.',
  bad: () => x.withTaskTag('<Task sr="task9"><id>1</id>'),
  good: goodTaskTag,
  *check(subject) {
    const { text, projects, file } = subject;
    const problem = (owner: Element, cause: string, sr: string): Problem => ({
      message: `${titleOf(owner)} has ${describeSr(owner)}; ${cause} sr="${sr}"`,
      at: tagOf(owner),
      fix: setSr(text, owner, sr),
    });
    for (const { owner, id, isRepeat } of identified(subject)) {
      const sr = (owner.name === 'Task' ? 'task' : 'prof') + id;
      if (isNumber(id) && !isRepeat && owner.sr !== sr) yield problem(owner, 'its id makes that', sr);
    }
    const [project] = projects;
    if (project && suffixOf(file.path) === 'prj' && !projects.some(({ sr }) => sr === 'proj0')) {
      yield problem(project, 'a project export needs', 'proj0');
    }
  },
});

export const duplicateId = defineRule<ExportSubject>({
  id: 'tasker/duplicate-id',
  group: 'structure',
  severity: 'error',
  reason: 'Two tasks, or two profiles, with one id cannot be told apart.',
  recovery: 'Give one of the two in {file} an unused id, and change its sr and what refers to it.',
  bad: () => x.twoTasks('1', 1, 'two Tasks with <id>1</id>'),
  good: () => x.twoTasks('1,2', 2, '<id>1</id> and <id>2</id>'),
  *check(subject) {
    for (const { owner, id, isRepeat } of identified(subject)) {
      if (!isNumber(id) || !isRepeat) continue;
      yield { message: `${titleOf(owner)} has id ${id}, as an earlier ${owner.name} does`, at: tagOf(owner) };
    }
  },
});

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
  const seen = new Set<string>();
  return siblings.filter(({ sr }) => sr !== undefined && seen.size === seen.add(sr).size);
}

export const duplicateSr = defineRule<ExportSubject>({
  id: 'tasker/duplicate-sr',
  group: 'structure',
  severity: 'error',
  reason: 'Tasker finds children by sr, so only one of two with the same sr is kept.',
  recovery: 'Number the elements in {file} from 0, in the order that you mean, so that no sr is repeated.',
  bad: () => x.numbered('act0', 'act0'),
  good: () => x.numbered('act0', 'act1'),
  *check(subject) {
    const { tasks, profiles, projects, scenes, steps } = subject;
    // A repeated task or profile sr is a wrong sr or a repeated id, and is reported as that.
    const groups = [projects, scenes, ...[...profiles, ...scenes].map(({ children }) => children)];
    for (const { element } of [...tasks, ...steps]) {
      const conditions = child(element, 'ConditionList');
      groups.push(element.children);
      if (conditions) groups.push(conditions.children);
    }
    for (const element of groups.filter((siblings) => !isInSrOrder(siblings)).flatMap(repeatedSr)) {
      const message = `${placeOf(subject, element.start)}${describeSr(element)} is used by an earlier element at the same level`;
      yield { message, at: tagOf(element) };
    }
  },
});

export const srNotFirst = defineRule<ExportSubject>({
  id: 'tasker/sr-not-first',
  group: 'structure',
  severity: 'error',
  reason: 'The import stops at an element whose first attribute is not sr.',
  recovery: 'Move sr to the front of the tag in {file}.',
  bad: () => x.rawActions(`<Action ve="7" sr="act0">${x.flash()}</Action>`),
  good: () => x.rawActions(`<Action sr="act0" ve="7">${x.flash()}</Action>`),
  *check(subject) {
    for (const element of subject.srNotFirst) {
      const message = `${placeOf(subject, element.start)}sr must be the first attribute of <${brief(element.name, 60)}>`;
      yield { message, at: tagOf(element), fix: moveSrFirst(subject.text, element) };
    }
  },
});
