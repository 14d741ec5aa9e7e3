// Whether a file with a handoff's name reads as one.
import { baseName, directoryOf } from '../../../text/paths.js';
import { countFieldKeys, fieldOf } from '../read/fields.js';
import { passagesOf } from './meaning/passages.js';
import type { Topic } from './meaning/phrases.js';
import { topicsOf, withoutRemarks } from './meaning/topics.js';
import { hasHandoffWord, isInHandoffDirectory } from './names.js';
import { allSections, type Outline } from './outline.js';
import { hasDate, isInSeries } from './series.js';

/** What a handoff tells, and documentation mostly does not. */
const SIGNS: Record<string, readonly Topic[]> = {
  ahead: ['first', 'next', 'session', 'resume', 'todo'],
  behind: ['completed'],
  present: ['state'],
  obstacles: ['blockers', 'problems'],
};
const WEAK_SIGNS: readonly Topic[] = ['goal', 'summary', 'plan', 'risks', 'assumptions', 'branch', 'time'];

const isData = ({ form }: Outline): boolean => form === 'json' || form === 'yaml';

const KEY = /(?:^|[{,])[ \t"]{0,20}([\w-]{1,40})"?:/gm;

/** A longer label is the start of a sentence, and says "done" or "blocked" by chance. */
const MAX_LABEL_WORDS = 3;

function topicsIn(text: string, outline: Outline, hasLabels: boolean): Topic[] {
  // The keys of a file that was cut off still show, as do the headings of one that drifts into Markdown.
  const keys = isData(outline) && outline.problem ? [...text.matchAll(KEY)] : [];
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
function signsAmong(topics: readonly Topic[]): number {
  const strong = Object.values(SIGNS).filter((group) => group.some((topic) => topics.includes(topic)));
  return strong.length + Math.min(1, WEAK_SIGNS.filter((topic) => topics.includes(topic)).length / 2);
}

/** Any program's state, and any page, may have a status, a summary and a time. */
const tellsOfWork = (topics: readonly Topic[]): boolean =>
  topics.some((topic) => topic !== 'state' && Object.values(SIGNS).flat().includes(topic));

const MANUAL_NAME =
  /(?<![a-z])(?:protocol|guide(?:line)?s?|process|procedure|spec|format|system|workflow|design|rules|standards?|patterns?|policy|contract|checklist|handbook|convention|diagram|tutorial|prd)s?(?![a-z])/i;
const SESSION_NAME =
  /(?:session|chat|context)[-_ ]?hand|hand-?o(?:ff|ver)[-_ ]?(?:session|notes?)|continue.here|next.session/i;

/** A name that is a whole sentence, as a ticket's is, has the word in passing. */
const isSentence = (name: string): boolean => (name.match(/[a-z]{2,}/gi)?.length ?? 0) > 9;

/** Hardly anything else is given such a name. */
export function hasTellingName(path: string): boolean {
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
const TICKET_KEYS = /^(?:assignees?|labels)$/;

/** The top-level keys of a prompt, a page of a web site, a schema or a ticket. */
function hasForeignKeys({ sections }: Outline): boolean {
  const keys = sections.filter(({ value }) => value !== undefined).map(({ title }) => title);
  return [TOOL_KEYS, SITE_KEYS, SCHEMA_KEYS, TICKET_KEYS].some((pattern) => keys.some((key) => pattern.test(key)));
}

const BLANK = /^(?:[^:\n]{1,40}:\W{0,3})?(?:\[[^\]]+\]|<[^>]+>|\{[^}]+\}+|__\w+__|\.{3}|…|YYYY-MM-DD.*)\W{0,3}$/;

function isTemplate({ sections }: Outline): boolean {
  const texts = allSections(sections).flatMap(({ items }) => items.filter(({ kind }) => kind !== 'code'));
  const blanks = texts.filter(({ text }) => text.length < 300 && BLANK.test(text));
  return blanks.length >= 3 && blanks.length >= texts.length * 0.4;
}

const LINK = /^!?\[[^\]]*\]\([^)]*\)$/;

function isIndex({ sections }: Outline): boolean {
  const items = allSections(sections).flatMap((section) => section.items);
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
const isPrompt = (opening: string, { sections }: Outline): boolean =>
  ASKS_FOR_ONE.test(opening) ||
  SAYS_WHEN_TO_USE.test(opening) ||
  (MENTIONS_WRITING_ONE.test(opening) && allSections(sections).some(({ title }) => OUTPUT_TITLE.test(title)));

/** A standing prompt opens this way. So do some handoffs, but they go on to say where the work stands. */
const GIVES_A_ROLE = /^You are (?:the|an?) /m;

const OFTEN = 5;

const mentionsIn = (text: string): number =>
  text.match(/(?<![\w/.-])hand[- ]?o(?:ff|ver)s?(?![\w/-]|\.\w)/gi)?.length ?? 0;

/** A handoff seldom uses the word. A page about handoffs uses it all the time. */
function isAboutHandoffs(text: string, { sections }: Outline): boolean {
  const headings = allSections(sections).filter(({ title }) => hasHandoffWord(title));
  const mentions = mentionsIn(text);
  const isInHeadings = new Set(headings.map(({ title }) => title.replace(/\d/g, ''))).size >= 3;
  return mentions >= OFTEN && mentions * (isInHeadings ? 900 : 450) > text.length;
}

/** "Handoff: the CSV writer" or "CSV writer handoff", as opposed to "Handoffs to other apps". */
const HANDOFF_TITLE =
  /^\W*(?:\w+ )?hand-?o(?:ff|ver)(?: [\w#-]+)?(?:[:：]| [-—–·|(])|[-—–] hand-?o(?:ff|ver)\b|(?<!(?:[+&]|\band) )\bhand-?o(?:ff|ver)(?: (?:notes?|document))?$|引き?継ぎ|交接|인수인계|übergabe|traspaso|passation/i;

const WORK_TITLE = /\b(?:session|agent|context|project) hand-?o(?:ff|ver)\b/i;
const PLAN_TITLE = /(?:\bimplementation plan|实[现施]计划|実装計画|구현 계획)$|^(?:plan|prd|spec):/i;
const TICKET_TITLE = /^(?:request|ticket|issue|story|task|adr|rfc)\W{1,2}\d/i;

/** Among the many headings of a long text, a few mean something by chance. */
function hasChanceSigns({ sections }: Outline): boolean {
  const all = allSections(sections);
  return all.length > 20 && all.filter(({ topics }) => topics.length > 0).length < all.length / 6;
}

const hasWords = (text: string): boolean => /[a-z]{3}|[\u0400-\ud7a3]/i.test(text);

export function readsAsHandoff(path: string, text: string, outline: Outline): boolean {
  if (outline.problem && countFieldKeys(text) >= 4) return true;
  if (!hasWords(text) || hasForeignKeys(outline) || isTemplate(outline)) return false;
  if (isData(outline)) {
    const topics = topicsIn(text, outline, false);
    const isNamed = hasTellingName(path);
    // A lock or a bank's record names a branch too, so the file's own name must agree.
    const isOfBranch = topics.includes('branch') && isNamed && hasHandoffWord(baseName(path));
    const isOfWork = tellsOfWork(topics) || topics.includes('assumptions') || isOfBranch;
    return isOfWork && signsAmong(topics) >= (isNamed ? 1.5 : 2);
  }
  const title = outline.sections.find((section) => section.title !== '' && section.value === undefined)?.title ?? '';
  const opening = text.slice(0, 600);
  if (isIndex(outline) || isPrompt(opening, outline) || /hand-?o(?:ff|ver) template$/i.test(title)) return false;
  const isManual = MANUAL_NAME.test(baseName(path)) || PLAN_TITLE.test(title);
  // A design or a plan has labels such as "Status:" and "Done:" throughout.
  const topics = topicsIn(text, outline, !isManual);
  const signs = signsAmong(topics);
  if (GIVES_A_ROLE.test(opening)) return signs >= 1.5;
  if (isAboutHandoffs(text, outline)) return signs >= (hasTellingName(path) ? 2 : 3.5) && !hasChanceSigns(outline);
  // Plans are filed by date too.
  if (hasTellingName(path) && !(isManual && hasDate(path))) return true;
  const isFiled = isInHandoffDirectory(path) || baseName(path).startsWith('SESSION');
  const isAnnounced = isFiled || WORK_TITLE.test(title) || HANDOFF_TITLE.test(title);
  // A feature's page is also titled "Handoff", but it has no date, and keeps using the word.
  const isOfWork = (tellsOfWork(topics) || WORK_TITLE.test(title)) && mentionsIn(text) < OFTEN;
  if (isAnnounced && !isManual) return signs >= (isFiled || isOfWork || hasDate(opening) ? 1 : 1.5);
  return signs >= (isManual && !isAnnounced ? 3.5 : 2) && !TICKET_TITLE.test(title) && !hasChanceSigns(outline);
}

/** A file that someone names is held to the packet's rules if it has a token, or four of the field names. */
export function triesToBePacket(text: string, outline: Outline): boolean {
  const fields = new Set(
    passagesOf(outline).flatMap(({ section }) => fieldOf(section.title.replace(/^\W+/, '')) ?? []),
  );
  return fields.size >= 4 || fields.has('resume_token') || /^\W{0,4}resume[ _-]?token\W{0,2}:/im.test(text);
}
