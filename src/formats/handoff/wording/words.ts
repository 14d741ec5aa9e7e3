// Whether an answer says anything: it may be a placeholder, or all filler.
import { lazy } from '../../../text/lazy.js';
import { meaningOf, squash } from '../packet/fields.js';
import { LANGUAGES } from './filler.js';

export const splitList = (list: string): string[] => list.trim().split(/\s+/);

const segmenter = lazy(() => new Intl.Segmenter('en', { granularity: 'word' }));

/** On Node 20 the segmenter is quadratic in the length of its input. */
const CHUNK = 300;

function* segmented(run: string): Generator<string> {
  for (let start = 0; start < run.length; start += CHUNK) {
    for (const { segment, isWordLike } of segmenter().segment(run.slice(start, start + CHUNK))) {
      if (isWordLike) yield segment;
    }
  }
}

const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** Lower-case words, one at a time, so that a caller who has seen enough can stop. */
export function* wordsOf(text: string): Generator<string> {
  // A file name or an identifier is one word: `notes.md` is not the filler word "notes".
  for (const [run] of text.matchAll(/[\w\u0080-\uffff]+(?:['./][\w\u0080-\uffff]+){0,20}/g)) {
    const word = run.toLowerCase();
    if (isAscii(word)) yield word;
    else yield* segmented(word.normalize('NFC').replaceAll('’', "'"));
  }
}

interface Vocabulary {
  readonly words: ReadonlySet<string>;
  readonly phrases: RegExp | undefined;
  readonly none: readonly string[];
  readonly start: readonly string[];
  /** Matches every filler word, for a language without spaces. */
  readonly pattern: RegExp | undefined;
}

export const vocabularies = lazy((): Vocabulary[] =>
  Object.values(LANGUAGES).map(({ spaced, filler, phrases, none, start }) => {
    const words = splitList(`${filler} ${none} ${start}`);
    return {
      words: new Set(words),
      phrases,
      none: splitList(none),
      start: splitList(start),
      pattern: spaced ? undefined : new RegExp(words.toSorted((a, b) => b.length - a.length).join('|'), 'g'),
    };
  }),
);

function isAllFiller(text: string, { words, phrases, pattern }: Vocabulary): boolean {
  if (pattern) return !isAscii(text) && !/[\p{L}\p{N}]/u.test(text.replace(pattern, ''));
  for (const word of wordsOf(phrases ? text.toLowerCase().replace(phrases, '') : text))
    if (!words.has(word)) return false;
  return true;
}

/** `none` is filler that says there is nothing, such as "No blockers". */
export function substanceOf(text: string): 'concrete' | 'none' | 'vague' {
  const languages = vocabularies().filter((vocabulary) => isAllFiller(text, vocabulary));
  if (languages.length === 0) return 'concrete';
  const words = new Set(wordsOf(text));
  const saysNone = languages.some(({ none, pattern }) =>
    none.some((word) => (pattern ? text.includes(word) : words.has(word))),
  );
  return saysNone ? 'none' : 'vague';
}

const STAND_IN =
  /^(?:tbd|tba|tbc|to[ -]?do|fixme|x{3,}|placeholder|fill (?:me |this )?in|to be (?:determined|decided|filled in|added|written)|coming soon|lorem ipsum.*|\{\{[^{}]*\}\}|\$?\{\w+\}|_{3,}|[.…?]+)[.:!]?$/i;
const BRACKETED = /^(?:<(?!\w+:\/\/)(?<angle>[^<>@]*)>|\[(?<square>[^[\]]*)\])[.:!]?$/;
const OPENS_A_PROMPT =
  /^(?:fill|insert|describe|enter|add|list|write|replace|state|specify|summari[sz]e|explain|your|what|e\.g|any|object Object)\b/i;
const NAMES_A_SLOT =
  /\b(?:here|tbd|todo|placeholder|description|summary|details|text|value|item|name|sentence|action|step)s?$|\b(?:description|summary) of\b/i;

/** Brackets alone do not make one: "[Errno 13]" and "<LoginForm>" are content. */
function isPrompt(text: string): boolean {
  const { angle, square } = BRACKETED.exec(text)?.groups ?? {};
  const inner = (angle ?? square)?.trim().replaceAll('_', ' ');
  if (inner === undefined) return false;
  const name = inner.replace(/ #?\d+$/, '');
  const isPhrase = angle !== undefined && /^[a-z]+(?:,? [a-z]+)+$/i.test(inner);
  const isSlot = OPENS_A_PROMPT.test(inner) || NAMES_A_SLOT.test(name) || meaningOf(name) !== undefined;
  return inner === '' || isPhrase || isSlot || STAND_IN.test(inner);
}

/** Whole values only: "TODO comments remain in api.ts" is a real answer. */
function isStandIn(text: string): boolean {
  const bare = text.replace(/^[*_`(]{1,3}|[*_`)]{1,3}$/g, '');
  return STAND_IN.test(text) || STAND_IN.test(bare) || isPrompt(bare);
}

/** A number or a rating beside a placeholder names no work either. */
const ONLY_RATES = /^\W*(?:#?\d+|p\d|high|medium|low|open|pending|none|n\/a)?\W*$/i;

/** A table's row, or an object, is one when none of its cells says anything. */
export function isPlaceholder(text: string): boolean {
  if (text.length > 300) return false;
  const cells = text.split(/ [–|] |; /);
  return (
    isStandIn(text) ||
    (cells.some(isStandIn) && cells.every((cell) => isStandIn(cell) || (isAscii(cell) && ONLY_RATES.test(cell))))
  );
}

const STAND_IN_WORDS =
  /^(?:placeholder|resume|token|your|my|the|some|here|goes|change|replace|insert|fill|in|me|this|example|sample|dummy|default|unknown|undefined|null|none|todo|tbd|value|string|id)+$/;

export function isPlaceholderToken(token: string): boolean {
  const letters = squash(token);
  const isCounting = ['01234567890', 'abcdefghijklmnopqrstuvwxyz'].some((run) => run.includes(letters));
  return /^(.)\1*$/.test(token) || /^(?:0+|x+)$/.test(letters) || isCounting || STAND_IN_WORDS.test(letters);
}
