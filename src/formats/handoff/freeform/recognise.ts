// Whether a file with a handoff's name reads as one. `npm run accuracy -- handoffs` scores the tables at the end.
import { baseName, directoryOf } from '../../../text/paths.js';
import { countFieldKeys, fieldOf } from '../packet/fields.js';
import { hasDate, hasHandoffWord, isInHandoffDirectory, isInSeries } from '../paths.js';
import { allSections, type Outline, type Section } from '../read/outline.js';
import { passagesOf } from '../read/passages.js';
import { topicsOf, withoutRemarks } from '../read/topics.js';
import type { Topic } from '../wording/phrases.js';

/** The four things that a handoff tells, and documentation mostly does not. */
const PARTS: Record<string, readonly Topic[]> = {
  ahead: ['first', 'next', 'session', 'resume', 'todo'],
  behind: ['completed'],
  present: ['state'],
  obstacles: ['blockers', 'problems'],
};
/** A handoff has these too, but so has many another page. */
const BACKGROUND: readonly Topic[] = ['goal', 'summary', 'plan', 'risks', 'assumptions', 'branch', 'time'];

const isData = ({ form }: Outline): boolean => form === 'json' || form === 'yaml';

const MAX_SEARCHED = 100_000;
const KEY = /(?:^|[{,])[ \t"]{0,20}([\w-]{1,40})"?:/gm;

/** A longer label is the start of a sentence, and says "done" or "blocked" by chance. */
const MAX_LABEL_WORDS = 3;

function topicsIn(text: string, outline: Outline, hasLabels: boolean): Topic[] {
  // The keys of a file that was cut off still show, as do the headings of one that drifts into Markdown.
  const keys = isData(outline) && !outline.root ? [...text.slice(0, MAX_SEARCHED).matchAll(KEY)] : [];
  return passagesOf(outline)
    .filter(
      ({ isLabel, section }) =>
        !isLabel || (hasLabels && withoutRemarks(section.title).trim().split(' ').length <= MAX_LABEL_WORDS),
    )
    .filter(({ section }) => section.items.length + section.sections.length > 0)
    .flatMap(({ section }) => section.topics)
    .concat(keys.flatMap(([, key = '']) => topicsOf(key)));
}

/** A weak sign counts for half, and all of them together for one. */
const MANUAL_NAME =
  /(?<![a-z])(?:protocol|guide(?:line)?s?|process|procedure|spec|format|system|workflow|design|rules|standards?|patterns?|policy|contract|checklist|handbook|convention|diagram|tutorial|prd)s?(?![a-z])/i;
const SESSION_NAME =
  /(?:session|chat|context)[-_ ]?hand|hand-?o(?:ff|ver)[-_ ]?(?:session|notes?)|continue.here|next.session/i;

/** A name that is a whole sentence, as a ticket's is, has the word in passing. */
const isSentence = (name: string): boolean => (name.match(/[a-z]{2,}/gi)?.length ?? 0) > 9;

/** A name, such as HANDOFF.md, that hardly anything but a handoff is given. */
export function hasTypicalName(path: string): boolean {
  const name = baseName(path);
  if (MANUAL_NAME.test(name) || (isSentence(name) && !isInHandoffDirectory(path))) return false;
  if (/HAND-?O(?:FF|VER)(?!S)/.test(name) || SESSION_NAME.test(name)) return true;
  if (/^\.?hand-?o(?:ff|ver)(?:[-_ ].*)?\.\w+$/i.test(name) && /^$|(?:^|\/)\.[^/]+$/.test(directoryOf(path)))
    return true;
  if (isInHandoffDirectory(path)) return hasDate(path);
  return isInSeries(path) && /^[\d_-]*hand|hand-?o(?:ff|ver)[\d_-]*\.\w+$/i.test(name);
}

const TOOL_KEYS = /^(?:allowed-tools|argument-hint|disable-model-invocation|tools|alwaysApply|globs)$/;
const SITE_KEYS = /^(?:sidebar\w*|layout|permalink|nav_order|weight|ms\.\w+)$/;
const SCHEMA_KEYS = /^(?:\$defs|definitions|properties|openapi|apiVersion|jobs)$/;
const CLIPPING_KEYS = /^(?:url|source_url|tweet_id|likes|published|slug)$/;
const TICKET_KEYS = /^(?:assignees?|labels)$/;

/** The top-level keys of a prompt, a page of a web site, a schema, a clipping from the web or a ticket. */
function hasForeignKeys({ outline }: Evidence): boolean {
  const keys = outline
    .sections()
    .filter(({ value }) => value !== undefined)
    .map(({ title }) => title);
  const patterns = [TOOL_KEYS, SITE_KEYS, SCHEMA_KEYS, TICKET_KEYS, ...(isData(outline) ? [] : [CLIPPING_KEYS])];
  return patterns.some((pattern) => keys.some((key) => pattern.test(key)));
}

const BLANK = /^(?:[^:\n]{1,40}:\W{0,3})?(?:\[[^\]]+\]|<[^>]+>|\{[^}]+\}+|__\w+__|\.{3}|…|YYYY-MM-DD.*)\W{0,3}$/;

/** "What just happened?" or "Describe the goal", as all that a section holds. */
const onlyAsks = ({ items: [only, other], topics }: Section): boolean =>
  only?.kind === 'paragraph' &&
  !other &&
  topics[0] !== 'problems' &&
  /^(?:(?:What|Which|Where|How)\b.{0,120}\?|(?:Describe|Summari[sz]e|Say|List) (?:what|which|the|any)\b.{0,120})$/.test(
    only.text,
  );

function isTemplate({ sections }: Evidence): boolean {
  const texts = sections.flatMap(({ items }) => items.filter(({ kind }) => kind !== 'code'));
  const blanks =
    texts.filter(({ text }) => text.length < 300 && BLANK.test(text)).length + sections.filter(onlyAsks).length;
  return blanks >= 3 ? blanks >= texts.length * 0.4 : blanks === 2 && texts.length <= 4;
}

const LINK = /^!?\[[^\]]*\]\([^)]*\)$/;

function isIndex({ sections }: Evidence): boolean {
  const items = sections.flatMap((section) => section.items);
  const links = items.filter(({ text }) => LINK.test(text));
  return links.length >= 3 && links.length >= items.length * 0.8;
}

const ASKS_FOR_ONE =
  /\$ARGUMENTS|^(?:\W{0,4}|your (?:job|task) is to )(?:write|create|generate|produce) an? (?:[\w-]+ ){0,3}hand-?o(?:ff|ver)\b/im;

const MENTIONS_WRITING_ONE = /\b(?:write|create|generate|produce) an? (?:[\w-]+ ){0,3}hand-?o(?:ff|ver)\b/i;
const OUTPUT_TITLE = /^(?:required |expected )?output (?:format|sections|structure|template)$/i;

/** Instructions say when they apply. A handoff applies now. */
const SAYS_WHEN_TO_USE = /^[#* ]{0,8}when to use\**(?::|\s*$)/im;

/** A handoff may ask for the next one in passing, but only a prompt goes on to lay it out. */
const isPrompt = ({ opening, sections }: Evidence): boolean =>
  ASKS_FOR_ONE.test(opening) ||
  SAYS_WHEN_TO_USE.test(opening) ||
  (MENTIONS_WRITING_ONE.test(opening) && sections.some(({ title }) => OUTPUT_TITLE.test(title)));

/** A standing prompt opens this way. So do some handoffs, but they go on to say where the work stands. */
const GIVES_A_ROLE = /^You are (?:the|an?) /m;

const OFTEN = 5;

const mentionsIn = (text: string): number =>
  text.match(/(?<![\w/.-])hand[- ]?o(?:ff|ver)s?(?![\w/-]|\.\w)/gi)?.length ?? 0;

/** A handoff seldom uses the word. A page about handoffs uses it all the time. */
function isAboutHandoffs({ text, sections }: Evidence): boolean {
  const headings = sections.filter(({ title }) => hasHandoffWord(title));
  const mentions = mentionsIn(text);
  const isInHeadings = new Set(headings.map(({ title }) => title.replace(/\d/g, ''))).size >= 3;
  return mentions >= OFTEN && mentions * (isInHeadings ? 900 : 450) > text.length;
}

/** "Starting a session", "Two kinds of handoff": it explains the practice, and is about no one session. */
function explainsThePractice({ sections, topics }: Evidence): boolean {
  const general = sections
    .slice(1)
    .filter((section) => section.topics.length === 0 && !/\d\d|session \w\b/i.test(section.title))
    .filter(({ title }) => hasHandoffWord(title) || /\bsessions?\b/i.test(title));
  return general.length >= 2 && !topics.includes('completed') && !topics.includes('state');
}

/** A date, a pull request or a commit. */
const namesAMoment = ({ text }: Evidence): boolean => hasDate(text) || /\/pull\/\d|\bPR #\d|`[\da-f]{7,40}`/.test(text);

/** "Handoff: the CSV writer" or "CSV writer handoff", as opposed to "Handoffs to other apps". */
const HANDOFF_TITLE =
  /^\W*(?:\w+ )?hand-?o(?:ff|ver)(?: [\w#-]+)?(?:[:：]| [-—–·|(])|[-—–] hand-?o(?:ff|ver)\b|(?<!(?:[+&]|\band) )\bhand-?o(?:ff|ver)(?: (?:notes?|document))?$|引き?継ぎ|交接|인수인계|übergabe|traspaso|passation/i;

const WORK_TITLE = /\b(?:session|agent|context|project) hand-?o(?:ff|ver)\b/i;
const PLAN_TITLE = /(?:\bimplementation plan|实[现施]计划|実装計画|구현 계획)$|^(?:plan|prd|spec):/i;
const TICKET_TITLE = /^(?:request|ticket|issue|story|task|adr|rfc)\W{1,2}\d/i;

/** Among the many headings of a long text, a few mean something by chance. */
function hasTopicsByChance({ sections: all }: Evidence): boolean {
  return all.length > 20 && all.filter(({ topics }) => topics.length > 0).length < all.length / 6;
}

const hasWords = (text: string): boolean => /[a-z]{3}|[\u0400-\ud7a3]/i.test(text);

/** "Handoff protocol", "Setup guide": the page is a manual, whatever its file is called. */
const MANUAL_TITLE =
  /hand-?o(?:ff|ver)s?(?:\W{1,3}| \w+ )(?:protocol|guide(?:lines)?|process|procedure|spec(?:ification)?|format|system|workflow|design|rules|standard|pattern|policy|convention|feature|skill)s?(?: (?:doc\w*|notes|spec\w*))?$|\b(?:set-?up|install(?:ation)?|user|style|integration|deployment) (?:guide|instructions)\b|\b(?:design|technical|product|feature) spec(?:ification)?\b|^how to /i;

/** In "Handoff: the setup guide", the guide is the work. */
const HANDS_OVER_A_TASK = /^\W*(?:session )?hand-?o(?:ff|ver)(?: [\w#-]+)?(?::| [-—–]) \S+ \S/i;

/** What the tables judge by. */
interface Evidence {
  readonly path: string;
  readonly text: string;
  readonly outline: Outline;
  /** At any depth. */
  readonly sections: readonly Section[];
  readonly title: string;
  readonly opening: string;
  /** Its name or title is that of a manual or a plan. */
  readonly isManual: boolean;
  readonly topics: readonly Topic[];
  /** How many of the four parts it has. */
  readonly parts: number;
}

function evidenceOf(path: string, text: string, outline: Outline): Evidence {
  const title = outline.sections().find((section) => section.title !== '' && section.value === undefined)?.title ?? '';
  const isTask = HANDS_OVER_A_TASK.test(title) && (hasTypicalName(path) || isInHandoffDirectory(path));
  const isManual = !isTask && (MANUAL_NAME.test(baseName(path)) || PLAN_TITLE.test(title) || MANUAL_TITLE.test(title));
  // A design or a plan has labels such as "Status:" and "Done:" throughout.
  const topics = topicsIn(text, outline, !isManual && !isData(outline));
  const parts = Object.values(PARTS).filter((part) => part.some((topic) => topics.includes(topic))).length;
  return {
    path,
    text,
    outline,
    sections: allSections(outline.sections()),
    title,
    opening: text.slice(0, 600),
    isManual,
    topics,
    parts,
  };
}

/** Any program's state, and any page, may have a status, a summary and a time. */
const tellsOfWork = ({ topics, parts }: Evidence): boolean => parts > Number(topics.includes('state'));

const backgroundIn = ({ topics }: Evidence): number => BACKGROUND.filter((topic) => topics.includes(topic)).length;

const hasPartAndMore = (file: Evidence): boolean => file.parts >= 2 || (file.parts === 1 && backgroundIn(file) >= 1);

const hasSeveralParts = (file: Evidence): boolean => file.parts >= 2 || (file.parts === 1 && backgroundIn(file) >= 2);

const isFiledAsOne = ({ path }: Evidence): boolean =>
  isInHandoffDirectory(path) || baseName(path).startsWith('SESSION');

const isTitledAsOne = ({ title }: Evidence): boolean => WORK_TITLE.test(title) || HANDOFF_TITLE.test(title);

const isNamedAsOne = ({ path }: Evidence): boolean => hasTypicalName(path);

type Test = (file: Evidence) => boolean;

/** The first row whose `when` holds decides, by its `isHandoff`. */
type Table = readonly { readonly when: Test; readonly isHandoff: Test | boolean }[];

const ANY_FORM: Table = [
  // A packet that is broken beyond reading.
  { when: ({ outline, text }) => outline.problem !== undefined && countFieldKeys(text) >= 4, isHandoff: true },
  { when: ({ text }) => !hasWords(text), isHandoff: false },
  { when: hasForeignKeys, isHandoff: false },
  { when: isTemplate, isHandoff: false },
];

const DATA: Table = [
  ...ANY_FORM,
  // A lock or a bank's record names a branch too, so the file's own name must agree.
  {
    when: (file) => isNamedAsOne(file) && hasHandoffWord(baseName(file.path)) && file.topics.includes('branch'),
    isHandoff: hasPartAndMore,
  },
  { when: (file) => isNamedAsOne(file) && file.topics.includes('goal') && backgroundIn(file) >= 2, isHandoff: true },
  { when: (file) => !tellsOfWork(file) && !file.topics.includes('assumptions'), isHandoff: false },
  { when: isNamedAsOne, isHandoff: (file) => hasPartAndMore(file) || backgroundIn(file) >= 3 },
  { when: () => true, isHandoff: hasSeveralParts },
];

const PROSE: Table = [
  ...ANY_FORM,
  { when: isIndex, isHandoff: false },
  { when: isPrompt, isHandoff: false },
  { when: ({ title }) => /hand-?o(?:ff|ver) template$/i.test(title), isHandoff: false },
  { when: (file) => explainsThePractice(file) && !(tellsOfWork(file) && namesAMoment(file)), isHandoff: false },
  { when: ({ opening }) => GIVES_A_ROLE.test(opening), isHandoff: hasPartAndMore },
  {
    when: isAboutHandoffs,
    isHandoff: (file) => (isNamedAsOne(file) ? hasSeveralParts(file) : file.parts >= 3) && !hasTopicsByChance(file),
  },
  // Plans are filed by date too, and a manual may be called HANDOFF.md.
  { when: (file) => isNamedAsOne(file) && !file.isManual, isHandoff: true },
  { when: ({ title }) => TICKET_TITLE.test(title), isHandoff: isFiledAsOne },
  {
    when: (file) => file.isManual && (isNamedAsOne(file) || isFiledAsOne(file) || isTitledAsOne(file)),
    isHandoff: (file) => file.parts >= 2 && !hasTopicsByChance(file),
  },
  { when: ({ isManual }) => isManual, isHandoff: (file) => file.parts >= 3 && !hasTopicsByChance(file) },
  { when: isFiledAsOne, isHandoff: (file) => file.parts >= 1 || backgroundIn(file) >= 2 || isTitledAsOne(file) },
  // A feature's page is also titled "Handoff", but it has no date, and keeps using the word.
  {
    when: (file) => isTitledAsOne(file) && hasDate(file.opening),
    isHandoff: (file) => file.parts >= 1 || backgroundIn(file) >= 2,
  },
  {
    when: (file) => isTitledAsOne(file) && mentionsIn(file.text) < OFTEN,
    isHandoff: (file) =>
      tellsOfWork(file) ||
      hasPartAndMore(file) ||
      (WORK_TITLE.test(file.title) && file.parts + backgroundIn(file) >= 1),
  },
  { when: isTitledAsOne, isHandoff: hasPartAndMore },
  { when: () => true, isHandoff: (file) => hasSeveralParts(file) && !hasTopicsByChance(file) },
];

export function readsAsHandoff(path: string, text: string, outline: Outline): boolean {
  const file = evidenceOf(path, text, outline);
  const verdict = (isData(outline) ? DATA : PROSE).find(({ when }) => when(file))?.isHandoff ?? false;
  return typeof verdict === 'boolean' ? verdict : verdict(file);
}

/** A file that someone names is held to the packet's rules if it has a token, or four of the field names. */
export function triesToBePacket(text: string, outline: Outline): boolean {
  const fields = new Set(
    passagesOf(outline).flatMap(({ section }) => fieldOf(section.title.replace(/^\W+/, '')) ?? []),
  );
  return fields.size >= 4 || fields.has('resume_token') || /^\W{0,4}resume[ _-]?token\W{0,2}:/im.test(text);
}
