import { lazy } from '../../../text/lazy.js';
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

export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** Lower-case words, one at a time, so that a caller who has seen enough can stop. */
export function* wordsOf(text: string): Generator<string> {
  // A file name or an identifier is one word: `notes.md` is not the filler word "notes".
  for (const [run] of text.matchAll(/[\w\u0080-\uffff]+(?:['./][\w\u0080-\uffff]+){0,20}/g)) {
    const word = run.toLowerCase();
    if (isAscii(word)) yield word;
    else yield* segmented(word.normalize('NFC').replaceAll('’', "'"));
  }
}

export interface Vocabulary {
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
