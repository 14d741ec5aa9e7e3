import { isMarkedDone, isStruckOut } from '../read/done.js';
import type { Item, Outline, Section } from '../read/outline.js';
import { openItemsUnder, type Passage, passagesOf, titleSectionOf } from '../read/passages.js';
import { topicsOf, withoutRemarks } from '../read/topics.js';
import type { Topic } from '../wording/phrases.js';
import { substanceOf } from '../wording/words.js';
import { nextActionOf } from './next-action.js';
import { type Answer, answerOf, plain } from './steps.js';

export interface StatedAnswers {
  readonly objective: string | undefined;
  readonly blocker: string | undefined;
  readonly nextAction: Answer | undefined;
  readonly branch: string | undefined;
}

/** Deep in a file, or in a list of tasks, "Goal:", "Background:" and "Broken:" are about some detail. */
function isAboutAllWork({ isLabel, under, depth, section }: Passage, topic: Topic): boolean {
  if (topic === 'branch') return true;
  if (isLabel && under.some((above) => ['next', 'todo', 'plan', 'completed'].includes(above))) return false;
  if (topic === 'problems') return !isLabel || depth <= 2;
  if (topic === 'goal') return depth <= (section.value === undefined ? 2 : 1);
  return topic !== 'summary' || depth <= 1;
}

/** The sections about a topic: of a log only the newest session's, and headings before labels. */
function sectionsAbout(outline: Outline, topic: Topic): Section[] {
  const title = titleSectionOf(outline);
  const isOver = topic === 'goal' ? isStruckOut : isMarkedDone;
  return passagesOf(outline)
    .filter(({ section, age }) => section.topics[0] === topic && age === 0 && !isOver(section.title))
    .filter(({ section }) => topicsOf(withoutRemarks(section.title))[0] === topic)
    .filter((passage) => isAboutAllWork(passage, topic))
    .filter(({ section }) => section !== title || section.sections.length === 0)
    .filter(({ section }) => typeof section.value !== 'number' && typeof section.value !== 'boolean')
    .sort((a, b) => Number(a.isLabel) - Number(b.isLabel))
    .map(({ section }) => section);
}

const MAX_ITEMS = 20;

const textsOf = (items: readonly Item[]): string[] =>
  items
    .filter(({ kind }) => kind !== 'code')
    .slice(0, MAX_ITEMS)
    .map((item) => answerOf(item).text);

/** One word, such as `phase` or `306`, is a tool's setting or a count. */
const isPhrase = (text: string | undefined): text is string => text !== undefined && /\s|[\u3000-\ud7a3]/.test(text);

/** A goal that was reached is still the objective, where none is open. */
function objectiveIn(section: Section): string | undefined {
  const open = textsOf(openItemsUnder(section));
  const isReached = ({ state, text }: Item): boolean => state === 'done' && !isStruckOut(text);
  const [first, ...others] =
    open.length > 0 || section.topics[0] !== 'goal' ? open : textsOf(section.items.filter(isReached));
  const objective = first?.endsWith(':') ? `${first} ${others.join('; ')}`.trim() : first;
  return isPhrase(objective) ? objective : undefined;
}

/** "None." or "No blockers", also with a remark after it. */
const saysNone = (text: string): boolean => substanceOf(text.split(/[.;(]| [-—–] /, 1).join('')) === 'none';

/** Where each problem has a subheading, those name them. */
function blockersIn(section: Section): string | undefined {
  const { items, sections, value } = section;
  const isByHeading = items.length === 0 && value === undefined;
  const titles = sections.map(({ title }) => plain(title)).filter((title) => !isMarkedDone(title));
  const texts = isByHeading ? titles.filter((title) => !title.endsWith(':')) : textsOf(openItemsUnder(section));
  const [first = ''] = texts;
  if (saysNone(first)) return first;
  return /^\d*$/.test(first) ? undefined : texts.join('; ');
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

/** A handoff that says it has no blocker has none, whatever problems it lists. */
function blockerIn(outline: Outline): string | undefined {
  const stated = sectionsAbout(outline, 'blockers').flatMap((section) => blockersIn(section) ?? []);
  const none = stated.find(saysNone) ?? (hasEmptyList(outline, 'blockers') ? 'none' : undefined);
  return none ?? stated[0] ?? firstAnswer(outline, ['problems'], blockersIn);
}

/** What a handoff answers to the three replay questions, and the branch that it names. */
export const answersIn = (outline: Outline): StatedAnswers => ({
  objective: firstAnswer(outline, ['goal', 'summary'], objectiveIn),
  blocker: blockerIn(outline),
  nextAction: nextActionOf(outline),
  branch: firstAnswer(outline, ['branch'], branchIn),
});
