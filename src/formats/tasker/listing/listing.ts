import { maskCredentials } from '../../../text/credentials.js';
import { CODE } from '../catalog/index.js';
import { stepName, titleOf } from '../read/describe.js';
import { contextsOf, type Export, type Task } from '../read/export.js';
import { isDisabled, type Step } from '../read/steps.js';
import { childText, type Element } from '../read/xml.js';
import { contextText } from './contexts.js';
import { argumentLines, conditionText, leavesOf } from './values.js';

/** One line of a listing. The number is kept apart, so that a diff does not show every later action as changed. */
export interface ListingLine {
  readonly number?: number;
  readonly text: string;
}

const INDENT = '  ';
const MAX_INDENT = 20;

function stepLines(step: Step, depth: number, prefix = ''): ListingLine[] {
  const { element, code } = step;
  const condition = conditionText(step);
  const label = childText(element, 'label');
  const title = [
    prefix + stepName(step),
    condition && `${code === CODE.if ? '' : 'If '}[ ${condition} ]`,
    childText(element, 'pin') === 'true' && '(inverted)',
    isDisabled(step) && '(disabled)',
    childText(element, 'se') === 'false' && '(continues after an error)',
  ];
  const details = [...(label ? [`Label: ${label}`] : []), ...argumentLines(step)];
  const indent = INDENT.repeat(Math.min(depth, MAX_INDENT));
  const lines = (text: string, margin: string): string[] =>
    maskCredentials(text)
      .split(/\r\n?|\n/)
      .map((line, index) => `${margin}${index > 0 ? INDENT : ''}${line}`);
  return [
    ...lines(title.filter(Boolean).join(' '), indent),
    ...details.flatMap((detail) => lines(detail, indent + INDENT)),
  ].map((text, index) => ({ number: index === 0 && step.kind === 'Action' ? step.number : undefined, text }));
}

function taskLines({ actions }: Task): ListingLine[] {
  let depth = 0;
  return actions.flatMap((step) => {
    const { code } = step;
    if (code === CODE.else || code === CODE.endIf || code === CODE.endFor) depth = Math.max(0, depth - 1);
    const lines = stepLines(step, depth);
    if (code === CODE.if || code === CODE.for || code === CODE.else) depth += 1;
    return lines;
  });
}

const plainLine = (text: string): ListingLine => ({ text: maskCredentials(text).replace(/[\r\n]+/g, ' ') });

/** Shown elsewhere, or changed by every export. */
const NOT_SETTINGS = /^(?:Action|Img|Share|.*Element|id|nme|name|[ce]date|mdate|mid[01]|clp)$/;

/** Priority, collision handling, variables and the like, under the names that the file has for them. */
function settingLines(owner: Element): ListingLine[] {
  const contexts = new Set(contextsOf(owner));
  const settings = leavesOf({
    ...owner,
    children: owner.children.filter((each) => !NOT_SETTINGS.test(each.name) && !contexts.has(each)),
  });
  return settings.length > 0 ? [plainLine(`Settings: ${settings.join(' ')}`)] : [];
}

export interface ListingSection {
  readonly title: string;
  readonly lines: readonly ListingLine[];
}

/** An export as a person reads it. Dates are left out, since they change on every export. */
export function listExport({ projects, profiles, scenes, tasks, triggers }: Export): ListingSection[] {
  const taskTitles = new Map(tasks.map(({ element }) => [childText(element, 'id'), titleOf(element)]));
  const triggerOf = new Map(triggers.map((step) => [step.element, step]));
  const profileLines = (profile: Element): ListingLine[] => [
    ...contextsOf(profile).flatMap((context) => {
      const step = triggerOf.get(context);
      return step ? stepLines(step, 0, `${step.kind}: `) : plainLine(contextText(context));
    }),
    ...Object.entries({ mid0: 'Enter', mid1: 'Exit' }).flatMap(([field, when]) => {
      const id = childText(profile, field);
      return id ? plainLine(`${when}: ${taskTitles.get(id) ?? `Task ${id}`}`) : [];
    }),
  ];
  const sceneLines = (scene: Element): ListingLine[] =>
    scene.children
      .filter(({ name }) => name.endsWith('Element'))
      .map((part) => plainLine(`${part.name}: ${leavesOf(part).join(' ')}`));
  const section = (owner: Element, lines: readonly ListingLine[]): ListingSection => ({
    title: titleOf(owner),
    lines: [...settingLines(owner), ...lines],
  });
  return [
    ...projects.map((project) => section(project, [])),
    ...profiles.map((profile) => section(profile, profileLines(profile))),
    ...scenes.map((scene) => section(scene, sceneLines(scene))),
    ...tasks.map((task) => section(task.element, taskLines(task))),
  ];
}

export const formatLine = ({ number, text }: ListingLine): string =>
  `${(number ? `${number}.` : '').padStart(5)} ${text}`;

export const formatListing = (sections: readonly ListingSection[]): string =>
  sections.map(({ title, lines }) => `${[title, ...lines.map(formatLine)].join('\n')}\n`).join('\n');
