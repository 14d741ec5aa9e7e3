import { distance } from 'fastest-levenshtein';

/** The candidate that is fewest edits from `word`, ignoring case. */
export function nearest(word: string, candidates: readonly string[], maxEdits = Infinity): string | undefined {
  let best: string | undefined;
  let bestEdits = maxEdits + 1;
  for (const candidate of candidates) {
    const edits = distance(word.slice(0, 100).toLowerCase(), candidate.toLowerCase());
    if (edits < bestEdits) [best, bestEdits] = [candidate, edits];
  }
  return best;
}

export const didYouMean = (word: string, candidates: readonly string[]): string =>
  `did you mean ${nearest(word, candidates) ?? ''}?`;
