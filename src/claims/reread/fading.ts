// A line relies on a word, and the change removes a large share of the code's uses of it.
import { memoised } from '../../text/lazy.js';
import type { Line } from '../../text/lines.js';
import { grouped, quote } from '../../text/phrases.js';
import { codeDiffOf, type FileDiff } from '../code/diff.js';
import { wordPattern } from '../code/source.js';
import { type Hint, type Hinter, placeOf } from './hint.js';

const TOKEN = /\d+(?:\.\d+)+|[A-Za-z_]\w*(?:(?:-|::?)\w+)*/g;
const MIN_LENGTH = 3;

/** Each name of `crate::output::hint`, and each pair. */
function partsOf(token: string): Set<string> {
  const pairs = [...token.matchAll(/(?<![\w-])(?=([\w-]+:+[\w-]+))/g)].map(([, pair = '']) => pair);
  return new Set([...pairs, ...token.split(/:+/), ...token.split(/[-:]+/)]);
}

function tally(counts: Map<string, number>, text: string, step: number): void {
  for (const token of text.toLowerCase().match(TOKEN) ?? []) {
    for (const word of /[-:]/.test(token) ? partsOf(token) : [token]) counts.set(word, (counts.get(word) ?? 0) + step);
  }
}

/** How a word stands in a line, and what that asks of the change: the share of its uses that go, and their number. */
const STANDINGS = {
  /** A version, or shaped like code. */
  technical: { share: 0.4, uses: 1, weight: 1 },
  quoted: { share: 0.45, uses: 3, weight: 0.9 },
  capitalised: { share: 0.45, uses: 5, weight: 0.7 },
  plain: { share: 0.6, uses: 15, weight: 0.5 },
};

/** Undefined for a common word that is only a piece of a longer name. */
function standingOf(
  word: string,
  start: number,
  text: string,
  lines: readonly Line[],
): keyof typeof STANDINGS | undefined {
  const { before, setting } = placeOf(start, lines);
  if (/[a-z][A-Z]|\w_\w|\d\.\d+\./.test(word) || (setting !== 'prose' && /[-:]|\d\.\d/.test(word))) return 'technical';
  if (/\w[-.]$/.test(before) || /^-\w/.test(text.slice(start + word.length, start + word.length + 2))) return undefined;
  if (/^[A-Z]+$/.test(word) || setting === 'span') return 'quoted';
  if (setting === 'fence') return word.length > 5 && /^[a-z]/.test(word) ? 'capitalised' : undefined;
  // In a title, every word has a capital.
  const isProperNoun = /^[A-Z]/.test(word) && /(?:\b[a-z]\w*|[,(+]) ?$/.test(before) && !before.startsWith('#');
  return isProperNoun || (/^[A-Z\d]/.test(word) && /[A-Z\d.]{2}/.test(word)) ? 'capitalised' : 'plain';
}

/** For each word, how many more uses the change removes than it adds, if that is enough for any standing. */
function netRemovals(diffs: readonly FileDiff[]): Map<string, number> {
  const net = new Map<string, number>();
  const removed = diffs.map((diff) => diff.removed.join('\n')).join('\n');
  tally(net, removed, 1);
  for (const { added } of net.size > 0 ? diffs : []) tally(net, added.join('\n'), -1);
  const compounds = new Set(removed.match(/\b\w*[a-z][A-Z]\w*/g)?.map((word) => word.toLowerCase()));
  const needs = (word: string): number =>
    STANDINGS[/[-_:.]/.test(word) || compounds.has(word) ? 'technical' : 'quoted'].uses;
  return new Map([...net].filter(([word, count]) => word.length >= MIN_LENGTH && count >= needs(word)));
}

/** Past this many words, one pattern for them all is too slow to build. Those with the most uses removed are kept. */
const MAX_WORDS = 3000;

export const fadingWords: Hinter = async (change, repo) => {
  const fading = netRemovals((await codeDiffOf(change)) ?? []);
  if (fading.size === 0) return undefined;
  const pattern = wordPattern(
    [...fading]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_WORDS)
      .map(([word]) => word),
    'gi',
  );
  const leftOf = memoised((word: string) => {
    const enough = Math.floor((fading.get(word) ?? 0) * (1 / STANDINGS.technical.share - 1)) + 1;
    return repo.search({ word, enough });
  });

  return async (text, lines) => {
    const hints = [...text.matchAll(pattern)].map(async ({ 0: written, index: start }): Promise<Hint | []> => {
      const word = written.toLowerCase();
      const removed = fading.get(word) ?? 0;
      const standing = standingOf(written, start, text, lines());
      if (!standing) return [];
      const { share, uses, weight } = STANDINGS[standing];
      const left = removed >= uses ? await leftOf(word) : undefined;
      if (left === undefined || removed / (removed + left) < share) return [];
      const amount =
        left > 0
          ? `${grouped(removed)} of the ${grouped(removed + left)} uses`
          : removed === 1
            ? 'the last use'
            : `all ${grouped(removed)} uses`;
      // A word with many uses is more likely to be the line's subject.
      const likelihood = weight * (removed / (removed + left)) * (1 - 0.5 / Math.sqrt(removed));
      return { at: { start, end: start + written.length }, why: `removes ${amount} of ${quote(written)}`, likelihood };
    });
    return (await Promise.all(hints)).flat();
  };
};
