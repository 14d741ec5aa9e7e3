import { lazy } from '../../../text/lazy.js';
import { PHRASES, type Topic } from '../wording/phrases.js';

const MAX_TITLE = 160;

/** Phrases in other scripts match inside a word. */
function patternOf(list: string): RegExp {
  const phrases = list.split(/,\s+/).sort((a, b) => b.length - a.length);
  const isLatin = (phrase: string): boolean => /^[ -~]+$/.test(phrase);
  const words = String.raw`\b(?:${phrases.filter(isLatin).join('|')})\b`;
  return new RegExp([words, ...phrases.filter((phrase) => !isLatin(phrase))].join('|'), 'g');
}

const patterns = lazy(() => Object.entries(PHRASES).map(([topic, list]) => [topic as Topic, patternOf(list)] as const));

/** All but Latin letters, digits, Cyrillic, kana, Chinese characters and Hangul. */
const NOT_A_LETTER = /[^a-z0-9\u0430-\u045f\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3]+/g;

/** A title as the phrases are written: no case, accents, marks or numbering. */
export const wordsIn = (title: string): string =>
  title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .replace(NOT_A_LETTER, ' ')
    .replace(/^[\d ]+/, '')
    .trim();

/** Where two phrases overlap, the one that starts first wins, and then the longer: "not done" is not "done". */
function topicsIn(part: string): Topic[] {
  const words = wordsIn(part);
  if (words === '') return [];
  const matches = patterns()
    .filter(([, pattern]) => words.search(pattern) !== -1)
    .flatMap(([topic, pattern]) =>
      [...words.matchAll(pattern)].map(({ 0: found, index }) => ({ topic, start: index, end: index + found.length })),
    )
    .sort(
      (a, b) => a.start - b.start || b.end - a.end || Number(b.topic === 'reference') - Number(a.topic === 'reference'),
    );
  const topics = new Set<Topic>();
  let reached = 0;
  for (const { topic, start, end } of matches) {
    if (start < reached) continue;
    topics.add(topic);
    reached = end;
  }
  return [...topics];
}

const OUT_OF_DATE = /(?:[([]|[-—–] )(?:superseded|archived|obsolete|outdated|historical|(?:old|stale)(?=[)\]]|$))\b/i;
const PART_BREAK = /[:：(（]| [-—–]+ |—/;

/** What a heading, label or key means. Its first part that means anything decides, so a remark after it does not. */
export function topicsOf(title: string): Topic[] {
  if (/^[\w./-]+\.[a-z]{2,4}$/.test(title)) return ['reference'];
  if (OUT_OF_DATE.test(title.slice(0, MAX_TITLE))) return ['past'];
  if (/[([]next(?: steps?| up)?[)\]]/i.test(title.slice(0, MAX_TITLE))) return ['next'];
  // A command or a path means nothing by its words.
  for (const part of title
    .slice(0, MAX_TITLE)
    .replace(/`[^`]*[ /][^`]*`/g, '')
    .split(PART_BREAK)) {
    const topics = topicsIn(part);
    if (topics[0] === 'reference' && !topics.includes('next')) return ['reference'];
    if (topics.length > 0) return topics;
  }
  return [];
}

/** The topics that lead to the next action, the surest first. */
export const NEXT_TOPICS: readonly Topic[] = ['first', 'next', 'session', 'todo', 'resume', 'plan'];

export const looksAhead = (topics: readonly Topic[]): boolean => topics.some((topic) => NEXT_TOPICS.includes(topic));

export const withoutRemarks = (title: string): string => title.replace(/[(（][^()（）]*[)）]|\[[^[\]]*\](?!\()/g, '');

/** "Copy the index (high priority)" names a step, where "High priority" only heads steps. */
export const looksAheadInRemark = (title: string): boolean =>
  /[(（[]/.test(title) && !looksAhead(topicsOf(withoutRemarks(title)));
