import type { Item, Outline, Section } from '../outline.js';
import { nextActionOf } from './next-action.js';
import { LONG_AGO, openItemsUnder, passagesOf, titleSectionOf } from './passages.js';
import type { Topic } from './phrases.js';
import { plain } from './plain.js';
import { isMarkedDone, isStruckOut } from './state.js';
import { type Answer, answerOf } from './steps.js';

export interface Found {
  readonly objective: string | undefined;
  readonly blocker: string | undefined;
  readonly nextAction: Answer | undefined;
  readonly branch: string | undefined;
}

/** There, "Goal:" is the goal of one task, and not of the work. */
const isAboutOneTask = (topics: readonly Topic[]): boolean =>
  topics.some((topic) => ['next', 'todo', 'plan', 'completed'].includes(topic));

/** The sections about a topic: the newest session first, and headings before labels. */
function sectionsAbout(outline: Outline, topic: Topic): Section[] {
  const title = titleSectionOf(outline);
  const isOver = topic === 'goal' ? isStruckOut : isMarkedDone;
  return passagesOf(outline)
    .filter(({ section, age }) => section.topics[0] === topic && age < LONG_AGO && !isOver(section.title))
    .filter(({ isLabel, under }) => !isLabel || topic === 'branch' || !isAboutOneTask(under))
    .filter(({ section }) => section !== title || section.sections.length === 0)
    .filter(({ section }) => typeof section.value !== 'number' && typeof section.value !== 'boolean')
    .sort((a, b) => a.age - b.age || Number(a.isLabel) - Number(b.isLabel))
    .map(({ section }) => section);
}

const MAX_ITEMS = 20;

const textsOf = (items: readonly Item[]): string[] =>
  items
    .filter(({ kind }) => kind !== 'code')
    .slice(0, MAX_ITEMS)
    .map((item) => answerOf(item).text);

/** A goal that was reached is still the objective, where none is open. */
function objectiveIn(section: Section): string | undefined {
  const open = textsOf(openItemsUnder(section));
  const isReached = ({ state, text }: Item): boolean => state === 'done' && !isStruckOut(text);
  const [first, ...others] =
    open.length > 0 || section.topics[0] !== 'goal' ? open : textsOf(section.items.filter(isReached));
  return first?.endsWith(':') ? `${first} ${others.join('; ')}`.trim() : first;
}

/** Where each problem has a subheading, those name them. */
function blockersIn(section: Section): string | undefined {
  const { items, sections, value } = section;
  const isByHeading = items.length === 0 && value === undefined;
  const titles = sections.map(({ title }) => plain(title)).filter((title) => !isMarkedDone(title));
  return (isByHeading ? titles : textsOf(openItemsUnder(section))).join('; ') || undefined;
}

function firstAnswer(
  outline: Outline,
  topics: readonly Topic[],
  read: (section: Section) => string | undefined,
): string | undefined {
  for (const section of topics.flatMap((topic) => sectionsAbout(outline, topic))) {
    const answer = read(section);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

const hasEmptyList = (outline: Outline, topic: Topic): boolean =>
  sectionsAbout(outline, topic).some(({ value }) => Array.isArray(value) && value.length === 0);

function branchIn({ items: [item] }: Section): string | undefined {
  const [, quoted, bare] = /^\W{0,3}`([\w./-]+)`|^([\w./-]*\w)(?:$| \(|,| [-—·|@])/.exec(item?.text ?? '') ?? [];
  return quoted ?? bare;
}

/** What a handoff answers to the three replay questions, and the branch that it names. */
export const answersIn = (outline: Outline): Found => ({
  objective: firstAnswer(outline, ['goal', 'summary'], objectiveIn),
  blocker:
    firstAnswer(outline, ['blockers', 'problems'], blockersIn) ??
    (hasEmptyList(outline, 'blockers') ? 'none' : undefined),
  nextAction: nextActionOf(outline),
  branch: firstAnswer(outline, ['branch'], branchIn),
});
