// The first open step inside one section.
import type { Span } from '../../../text/lines.js';
import { isMarkedDone } from '../read/done.js';
import { labelsIn } from '../read/labels.js';
import type { Item, Section } from '../read/outline.js';
import { looksAhead, looksAheadInRemark, NEXT_TOPICS, topicsOf, withoutRemarks, wordsIn } from '../read/topics.js';

const FENCE = /(^[ \t]*(?:```|~~~)[^]*?(?:^[ \t]*(?:```|~~~).*|(?![^])))/m;
/** Code comes first, so that marks inside it are left alone. */
const CODE_OR_BOLD = /`[^`\n]+`|(?<![\w/*])\*\*(?=[^\s*/])((?:`[^`\n]+`|[^*`]){1,400})\*\*/g;
/** A line break inside a sentence, and not one before a bullet or indented code. */
const WRAP = /(?<=[^\s\\]) ?\n {0,3}(?=[^\s\d*+$-])/g;
const MAX_LENGTH = 8000;

const plainProse = (prose: string): string =>
  prose
    .replace(CODE_OR_BOLD, (whole, bold: string | undefined) => bold ?? whole)
    .replace(WRAP, ' ')
    .replaceAll('\u00a0', ' ');

/** Markdown without bold marks and wrapped lines. Code stays exactly as it is written. */
export const plain = (markdown: string): string =>
  markdown
    .slice(0, MAX_LENGTH)
    .split(FENCE)
    .map((piece, index) => (index % 2 === 0 ? plainProse(piece) : piece))
    .join('')
    .trim();

export interface Answer {
  readonly text: string;
  readonly at: Span;
}

export const answerOf = ({ kind, gist, start, end }: Item): Answer => ({
  text: kind === 'code' || kind === 'value' ? gist : plain(gist),
  at: { start, end },
});

/** Whether a heading is marked done. Before "Next steps", a tick is only decoration. */
export const isClosed = ({ title, topics }: Section): boolean =>
  isMarkedDone(looksAhead(topics.slice(0, 1)) && !/[:：—]/.test(title) ? title.replace(/^[✅✓✔☑]/, '') : title);

/** Getting one's bearings, which every session does first. */
const PREAMBLE = [
  /^(?:first,? |start by |please )?(?:(?:re-?)?read(?:ing)?|skim|lee[r]?|lire|lies|leia|ler)\b.{0,160}(?:\b(?:this|the) (?:[\w-]+ )?(?:file|doc\w*|hand-?o(?:ff|ver)|notes?)\b|\.md\b|\bREADME\b)/i,
  /^(?:review|open) (?:this|the hand-?o(?:ff|ver))\b(?: hand-?o(?:ff|ver))?(?: (?:file|doc\w*|notes?))?\W*$/i,
  /^(?:run:? )?`?(?:cd \S+|git (?:pull|fetch|status|log|checkout|switch)\b[^`,;]*|source \S+activate)`?\.?$/i,
  /^(?:start|open) a (?:new|fresh) (?:[\w-]+ ){0,2}(?:session|chat|conversation)\W*$/i,
];
/** "Read the plan and build phase 2" is work. "Read a.md and b.md" is not. */
const GOES_ON = /(?:\b(?:and|then)|&&|[.;]) (?!read\b|then read\b|the\b|this\b|its?\b|`|git |cd |\S+\.md)\w+ /i;

const readsAsPreamble = (line: string): boolean =>
  PREAMBLE.some((pattern) => pattern.test(line)) && !GOES_ON.test(line);

const isPreamble = ({ kind, gist }: Item): boolean =>
  (kind === 'code' ? gist.split('\n').filter((line) => /^[^#]/.test(line)) : [plain(gist)]).every(readsAsPreamble);

const ORDERING_WORDS =
  /\b(?:in|by|of|the|this|order|ordered|priorit\w+|priorida\w+|high|highest|medium|low|top|p\d|\d+|immediate|short|term|now|urgent|critical|recommended|suggested|options?|steps?|must|do|first|empfohlene|reihenfolge|alta|haute|hoch|en|orden|ordem|ordre)\b|[优優]先[级級度]?|우선순위|높음|高/g;

/** Whether words such as "Priority 1" or "In order:" only arrange what follows. */
const onlyArranges = (text: string): boolean => wordsIn(withoutRemarks(text)).replace(ORDERING_WORDS, '').trim() === '';

/** A step, after the words that introduce it. */
function introduced(lead: Answer, step: Answer | undefined): Answer | undefined {
  if (onlyArranges(lead.text)) return step;
  if (!step) return lead;
  const gap = step.text.includes('\n') ? '\n' : ' ';
  return { text: `${lead.text}${/[:：.。!?]$/.test(lead.text) ? '' : ':'}${gap}${step.text}`, at: step.at };
}

const FACT =
  /^\W{0,4}(?:status|(?:current )?branch|repo(?:sitory)?|date|owner|to|from|priority(?=\W+(?:high|medium|low|p?\d)\W*$)|effort|estimated?(?: \w+)?|depends on|why)\W{0,2}:/i;

/** Preamble, or lines such as "**Status:** not started" that say something about a step. */
const isAside = (item: Item): boolean =>
  isPreamble(item) || (item.kind !== 'value' && item.text.split('\n').every((line) => FACT.test(line)));

/** A step whose own steps are partly done goes on at the first that is not. */
function stepOf(item: Item): Answer | undefined {
  if (item.kind === 'bullet' && /^.{1,40}[:：]\**$/.test(item.text) && onlyArranges(item.text)) return undefined;
  if (!item.children.some(({ state }) => state === 'done')) return answerOf(item);
  const open = item.children.find(({ state }) => state !== 'done');
  if (!open) return item.state === 'open' ? answerOf(item) : undefined;
  return introduced(answerOf({ ...item, gist: item.gist.split('\n', 1)[0] ?? '' }), stepOf(open));
}

export function firstStepAmong(items: readonly Item[]): Answer | undefined {
  for (const item of items) {
    const step = item.state === 'done' || item.kind === 'table-head' || isPreamble(item) ? undefined : stepOf(item);
    if (step) return step;
  }
  return undefined;
}

const titleOf = ({ title, at }: Section): Answer => ({ text: plain(title).replace(/^\d+(?:\.\d+)*[.)]? /, ''), at });

/** "Completed in v2" heads finished work, but "Complete the index" and "2. Count finished jobs" are steps. */
function headsFinishedWork(title: string): boolean {
  const [topic, other] = topicsOf(withoutRemarks(title));
  return topic === 'completed' && !other && !/^\W*(?:\d|complete \w)|: /i.test(title);
}

/** A subheading is a step, unless it only groups steps. */
function firstStepBelow({ sections }: Section): Answer | undefined {
  for (const section of sections) {
    const { title, topics, items, value } = section;
    if (
      isClosed(section) ||
      headsFinishedWork(title) ||
      readsAsPreamble(titleOf(section).text.replace(/^step \d+\W+/i, ''))
    )
      continue;
    const step = firstStepIn(section);
    if (!step && (!items.every(isAside) || section.sections.length > 0 || value !== undefined)) continue;
    const isGroup = value !== undefined || (looksAhead(topics) && !/[:：—]/.test(title) && !looksAheadInRemark(title));
    const answer = isGroup ? step : introduced(titleOf(section), step);
    if (answer) return answer;
  }
  return undefined;
}

/** A short line such as "Remaining tasks", with no marks to show that it is a heading. */
const isBareHeading = (text: string): boolean => /^[^\n.。]{1,40}$/.test(text) && looksAhead(topicsOf(text));

/** The first item that is not done, with the paragraph that leads up to it. */
function firstStepIn(section: Section): Answer | undefined {
  const items = section.items.filter((item) => !isAside(item));
  const start = items.findIndex(({ state }) => state !== 'done');
  const lead = items[start];
  if (lead?.kind !== 'paragraph') return firstStepAmong(items) ?? firstStepBelow(section);
  const rest = items.slice(start + 1);
  const list = rest.findIndex(({ kind }) => kind !== 'paragraph' && kind !== 'code');
  const opening = answerOf(lead);
  const leadsOn =
    /[:：]$/.test(opening.text) ||
    onlyArranges(opening.text) ||
    /^\*\*[^*]+\*\*$/.test(lead.text) ||
    (isBareHeading(opening.text) && rest.some(({ state }) => state !== 'done'));
  if (list === -1 && !leadsOn && (rest.length > 0 || section.sections.length === 0)) return opening;
  const step = firstStepAmong(leadsOn ? rest : rest.slice(Math.max(0, list))) ?? firstStepBelow(section);
  const isOver = !step && rest.length > 0;
  return isOver ? undefined : introduced(opening, step);
}

/** Where a section opens with background, a label further down may point to the step. */
function labelledStepIn({ topics, items }: Section): Answer | undefined {
  const isMixed = !looksAhead(topics.slice(0, 1));
  const open = items.findIndex(({ kind, state }) => kind !== 'paragraph' && state !== 'done');
  const label = labelsIn(items).find(({ topics: [topic], at }) =>
    isMixed
      ? topic !== undefined && NEXT_TOPICS.includes(topic)
      : (topic === 'first' || topic === 'next') && at.start < (items[open]?.start ?? Infinity),
  );
  return label && firstStepIn(label);
}

/** "Next session: set up the database" holds the step in its title. After a dash, it is more often a remark. */
export function stepUnder(section: Section): Answer | undefined {
  const step = labelledStepIn(section) ?? firstStepIn(section);
  const [, head = '', mark = '', tail = ''] = /^([^:：(（]*?)([:：]| [—–] )(.*)/.exec(plain(section.title)) ?? [];
  const isOver = !step && section.items.length > 0;
  if (step && looksAhead(section.topics) && looksAheadInRemark(section.title))
    return introduced(titleOf(section), step);
  const isRemark = mark.includes(' ') && (step !== undefined || topicsOf(tail).length > 0);
  if (isOver || isRemark || !looksAhead(topicsOf(head))) return step;
  return introduced({ text: tail.trim(), at: section.at }, step);
}
