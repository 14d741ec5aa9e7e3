// Which section holds the next action.
import { substanceOf } from '../../wording/words.js';
import type { Item, Outline, Section } from '../outline.js';
import { LONG_AGO, type Passage, passagesOf, titleSectionOf } from './passages.js';
import { isClosed } from './state.js';
import { type Answer, answerOf, firstStepAmong, stepUnder } from './steps.js';
import { looksAhead, looksAheadInRemark, NEXT_TOPICS } from './topics.js';

const LAST_SURE_RANK = NEXT_TOPICS.indexOf('resume') + 0.5;
const LAST_RANK = NEXT_TOPICS.length + 2;

/** A problem that is merely known, or a question, is nobody's next step. */
const ASKS_FOR_WORK = /unresolved|(?:open|remaining|outstanding) (?:issue|bug|problem)|未解[决決]|미해결/i;

const FOR_NEXT = /\w(?<!checklist|steps) for (?:the |a )?(?:next|new|fresh) /i;

/** Lower is surer. */
function rankOf({ section, isLabel, under }: Passage, title: Section | undefined): number {
  const { topics, sections } = section;
  const rank = NEXT_TOPICS.findIndex((topic) => topics.includes(topic));
  if (rank === -1) return !isLabel && ASKS_FOR_WORK.test(section.title) ? LAST_RANK + 1 : Infinity;
  // Bold words that open an item are its subject, and may say "remaining" by chance.
  if (isLabel && rank > 2 && section.title.split(' ').length > 4) return Infinity;
  // A label in a list of tasks or problems is about only one of them.
  const isInPassing = under.some((topic) => ['todo', 'plan', 'problems'].includes(topic));
  if (isLabel) return Math.max(rank, 1) + (isInPassing || rank > 1 ? 1.5 : 0.5);
  // A title such as "Next session" is about the whole file.
  if (section === title && sections.length > 1) return LAST_RANK;
  // "Ground rules for the next session" is background.
  if (topics.join() === 'session' && FOR_NEXT.test(section.title)) return rank + 2.25;
  // "Next steps after the release" wait for something else.
  if (rank <= 1 && /\bnext (?:\w+ )?\(?(?:after|once) /i.test(section.title)) return 2.5;
  // "Status and to-dos" starts with the status.
  return looksAhead(topics.slice(0, 1)) && !looksAheadInRemark(section.title) ? rank : rank + 1.75;
}

/** Under the title "Next session", paragraphs introduce the file, and only numbered headings are steps. */
function withoutBackground(section: Section): Section {
  const { topics, items, sections } = section;
  if (topics[0] !== 'session' && topics[0] !== 'resume') return section;
  return {
    ...section,
    items: items.filter(({ kind }) => kind !== 'paragraph'),
    sections: sections.filter(({ title }) => /^\W*(?:(?:task|step|phase|priority) )?\d/i.test(title)),
  };
}

/** "Pending: none" and "Plan: docs/plan.md" are not. */
const isWork = ({ text }: Answer): boolean => !/^`?[\w./-]+\.\w+`?$/.test(text) && substanceOf(text) !== 'none';

const SAYS_NEXT =
  /\b(?:next|first) (?:\w+ )?(?:step|task|action|thing|job)s? (?:is|are|will be|should be)\b|\bremaining work is\b|\bis next\b|^next, |下一步[是应更先要]|次のステップは|다음 단계는/i;

/** Such as "The next step is to copy the index." */
function sentenceAboutNext(passages: readonly Passage[]): Answer | undefined {
  const item = passages
    .filter(({ age }) => age === 0)
    .flatMap(({ section }) => section.items)
    .find(({ kind, state, gist }) => kind !== 'code' && state !== 'done' && SAYS_NEXT.test(gist));
  if (!item) return undefined;
  const { text, at } = answerOf(item);
  return { text: text.split(/(?<=[.!?]) (?=[A-Z])/).find((sentence) => SAYS_NEXT.test(sentence)) ?? text, at };
}

const HAS_OPEN_STATUS = /\b(?:status|state): (?:open|pending|to.?do|in.progress|not.started)\b/i;

/** Outside a list of tasks, a cross marks what not to do, and a status may be a server's or a file's. */
const isUnticked = ({ state, kind, text }: Item): boolean =>
  state === 'open' && (kind === 'value' ? HAS_OPEN_STATUS.test(text) : kind === 'bullet' && !text.startsWith('❌'));

const firstUntickedBox = (passages: readonly Passage[]): Answer | undefined =>
  firstStepAmong(passages.filter(({ age }) => age === 0).flatMap(({ section }) => section.items.filter(isUnticked)));

/** The first open step under the surest heading of the newest session. */
export function nextActionOf(outline: Outline): Answer | undefined {
  const passages = passagesOf(outline);
  const title = titleSectionOf(outline);
  // What stands below the older sessions of a log is seldom brought up to date.
  const firstOlder = passages.findIndex(({ age, depth }) => depth <= 1 && age > 0 && age < LONG_AGO);
  const staleness = (index: number): number => (firstOlder !== -1 && index > firstOlder ? 1.6 : 0);
  const ranked = passages
    .map((passage, index) => ({ ...passage, rank: rankOf(passage, title), staleness: staleness(index) }))
    .filter(({ rank, age, section }) => rank < Infinity && age < LONG_AGO && !isClosed(section))
    .filter(({ section }) => typeof section.value !== 'number' && typeof section.value !== 'boolean')
    .sort((a, b) => a.age - b.age || a.rank + a.staleness - (b.rank + b.staleness) || a.depth - b.depth);
  const sentence = sentenceAboutNext(passages);
  for (const { section, rank } of ranked) {
    // A sentence that names the next step is surer than a backlog, or than "Risks and follow-ups".
    if (sentence && rank > LAST_SURE_RANK) break;
    const step = stepUnder(rank === LAST_RANK ? withoutBackground(section) : section);
    if (step && (rank <= 1 || isWork(step))) return step;
  }
  return sentence ?? firstUntickedBox(passages);
}
