// Where a free-form handoff states its next action. `npm run accuracy -- handoffs` scores the table below.
import type { Item, Outline, Section } from '../read/outline.js';
import { LONG_AGO, type Passage, passagesOf, titleSectionOf } from '../read/passages.js';
import { looksAhead, looksAheadInRemark } from '../read/topics.js';
import type { Topic } from '../wording/phrases.js';
import { substanceOf } from '../wording/words.js';
import { type Answer, answerOf, firstStepAmong, isClosed, stepUnder } from './steps.js';

/** Looks for the step among the newest session's passages. `title` is the heading that all others are under. */
type Place = (passages: readonly Passage[], title: Section | undefined) => Answer | undefined;

/** "Pending: none" and "Plan: docs/plan.md" name no work. */
const isWork = ({ text }: Answer): boolean => !/^`?[\w./-]+\.\w+`?$/.test(text) && substanceOf(text) !== 'none';

const isAbout = ({ section }: Passage, topics: readonly Topic[]): boolean =>
  section.topics.some((topic) => topics.includes(topic));

/** The first step under the outermost passage that passes the test. A title such as "Next session" is about the whole file. */
const under =
  (test: (passage: Passage) => boolean): Place =>
  (passages, title) => {
    const candidates = passages
      .filter((passage) => test(passage) && !isClosed(passage.section))
      .filter(({ section }) => section !== title || section.sections.length <= 1)
      .filter(({ section }) => typeof section.value !== 'number' && typeof section.value !== 'boolean');
    for (const passage of candidates.sort((a, b) => a.depth - b.depth)) {
      const step = stepUnder(passage.section);
      // "Next steps: none" is an answer.
      if (step && (isWork(step) || (!passage.isLabel && isAbout(passage, ['first', 'next'])))) return step;
    }
    return undefined;
  };

/** "Next steps after the release" wait for something else, and "Ground rules for the next session" are background. */
const IS_NOT_FOR_NOW = /\bnext (?:\w+ )?\(?(?:after|once) /i;
const IS_BACKGROUND = /\w(?<!checklist|steps|tasks|plan|priorities|actions) for (?:the |a )?(?:next|new|fresh) /i;

/** A heading that is about this topic before any other. "Status and to-dos" starts with the status. */
const headingOn = (topic: Topic): Place =>
  under((passage) => {
    const { title, topics } = passage.section;
    if (passage.isLabel || !topics.includes(topic) || !looksAhead(topics.slice(0, 1))) return false;
    return (
      !looksAheadInRemark(title) &&
      !IS_NOT_FOR_NOW.test(title) &&
      !(topics.join() === 'session' && IS_BACKGROUND.test(title))
    );
  });

const headingWith = (...topics: Topic[]): Place => under((passage) => !passage.isLabel && isAbout(passage, topics));

/** Bold words that open an item are its subject, and may say "remaining" by chance. */
const isShortLabel = ({ isLabel, section }: Passage): boolean =>
  isLabel &&
  (section.title.split(' ').length <= 4 || ['first', 'next', 'session'].some((topic) => section.topics[0] === topic));

/** A label in a list of tasks or problems is about only one of them. */
const isInPassing = ({ under: above }: Passage): boolean =>
  above.some((topic) => ['todo', 'plan', 'problems'].includes(topic));

/** "Next release candidates:" only starts with the word. */
const namesAStep = ({ section: { title, topics } }: Passage): boolean =>
  topics[0] !== 'next' || title.split(' ').length <= 3 || /step|action|task/i.test(title);

const labelOn = (...topics: Topic[]): Place =>
  under((passage) => isShortLabel(passage) && isAbout(passage, topics) && namesAStep(passage) && !isInPassing(passage));

const anyLabelOn = (...topics: Topic[]): Place => under((passage) => isShortLabel(passage) && isAbout(passage, topics));

const SAYS_NEXT =
  /\b(?:next|first) (?:\w+ )?(?:step|task|action|thing|job)s? (?:is|are|will be|should be)\b|\bremaining work is\b|\bis next\b|^next, |下一步[是应更先要]|次のステップは|다음 단계는/i;

/** Such as "The next step is to copy the index." */
const sentenceAboutNext: Place = (passages) => {
  const item = passages
    .flatMap(({ section }) => section.items)
    .find(({ kind, state, gist }) => kind !== 'code' && state !== 'done' && SAYS_NEXT.test(gist));
  if (!item) return undefined;
  const { text, at } = answerOf(item);
  return { text: text.split(/(?<=[.!?]) (?=[A-Z])/).find((sentence) => SAYS_NEXT.test(sentence)) ?? text, at };
};

/** Under the title "Next session", paragraphs introduce the file, and only numbered headings are steps. */
const underTitle: Place = (_, title) => {
  if (!title || !looksAhead(title.topics) || isClosed(title)) return undefined;
  const steps = {
    ...title,
    items: title.items.filter(({ kind }) => kind !== 'paragraph'),
    sections: title.sections.filter((section) => /^\W*(?:(?:task|step|phase|priority) )?\d/i.test(section.title)),
  };
  const step = stepUnder(title.topics[0] === 'session' || title.topics[0] === 'resume' ? steps : title);
  return step && isWork(step) ? step : undefined;
};

/** A problem that is merely known, or a question, is nobody's next step. */
const ASKS_FOR_WORK = /unresolved|(?:open|remaining|outstanding) (?:issue|bug|problem)|未解[决決]|미해결/i;

const HAS_OPEN_STATUS = /\b(?:status|state): (?:open|pending|to.?do|in.progress|not.started)\b/i;

/** Outside a list of tasks, a cross marks what not to do, and a status may be a server's or a file's. */
const isUnticked = ({ state, kind, text }: Item): boolean =>
  state === 'open' && (kind === 'value' ? HAS_OPEN_STATUS.test(text) : kind === 'bullet' && !text.startsWith('❌'));

/** The boxes under "Acceptance criteria" are ticked by doing something else. */
const firstUntickedBox: Place = (passages) =>
  firstStepAmong(
    passages
      .filter(({ section, under: above }) => (section.topics[0] ?? above[0]) !== 'reference')
      .flatMap(({ section }) => section.items.filter(isUnticked)),
  );

/** These say in so many words what comes next. */
const PLAIN_PLACES: readonly Place[] = [
  headingOn('first'), // ## Do this first
  headingOn('next'), // ## Next steps
  labelOn('first', 'next'), // **Next:** deploy
  headingOn('session'), // ## Start here
];

/** The surest first. The first place that holds an open step answers. */
const PLACES: readonly Place[] = [
  ...PLAIN_PLACES,
  headingWith('first', 'next'), // ## Status and next steps
  anyLabelOn('first', 'next'),
  headingOn('todo'), // ## Remaining work
  anyLabelOn('session'), // **Next session:** deploy
  headingOn('resume'), // ## How to resume
  labelOn('todo'), // **Pending:** the index
  sentenceAboutNext,
  headingWith('todo'), // ## Risks and follow-ups
  headingOn('plan'), // ## Roadmap
  headingWith('session', 'resume', 'plan'), // ## Notes for the next session
  under((passage) => isShortLabel(passage) && passage.depth <= 2 && isAbout(passage, ['todo', 'resume', 'plan'])),
  underTitle,
  under(({ isLabel, section }) => !isLabel && ASKS_FOR_WORK.test(section.title)), // ## Open bugs
  firstUntickedBox,
];

function firstAnswer(
  places: readonly Place[],
  passages: readonly Passage[],
  title: Section | undefined,
): Answer | undefined {
  for (const place of places) {
    const step = place(passages, title);
    if (step) return step;
  }
  return undefined;
}

export function nextActionOf(outline: Outline): Answer | undefined {
  const [passages, title] = [passagesOf(outline), titleSectionOf(outline)];
  const current = (some: readonly Passage[]): Passage[] => some.filter(({ age }) => age === 0);
  // What stands below the older sessions of a log is seldom brought up to date.
  const firstOlder = passages.findIndex(({ age, depth }) => depth <= 1 && age > 0 && age < LONG_AGO);
  const aboveLog = current(passages.slice(0, Math.max(0, firstOlder)));
  return firstAnswer(PLAIN_PLACES, aboveLog, title) ?? firstAnswer(PLACES, current(passages), title);
}
