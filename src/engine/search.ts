// Counts how often the code has some words.
import { isCodePath, wordPattern } from '../claims/code.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Query, RepoView } from '../model/repo.js';
import { isBlob, readEach, type Snapshot } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { groupBy } from '../text/collections.js';
import { inBatches, memoised } from '../text/lazy.js';

/** Reading more would take several seconds. */
const MAX_FILES = 30_000;

/** A clone that leaves out large files lacks fewer than this share. Those would be too large to search anyway. */
const MAX_MISSING = 0.02;

type Tally = Query & { count: number };

const isOpen = ({ count, enough }: Tally): boolean => count < enough;

/** Gives a function that adds one file to the tallies. */
function counterFor(tallies: readonly Tally[]): (text: string, path: string) => void {
  const byWord = groupBy(tallies, ({ word }) => word.toLowerCase());
  const pattern = wordPattern([...byWord.keys()], 'gi');
  // A match hides the shorter words in it, as skip-cache hides cache.
  const wordsIn = memoised((found: string) =>
    [...new Set([found, ...found.split(/\W+/)])].flatMap((word) =>
      (byWord.get(word) ?? []).map((tally) => ({ tally, shift: found.indexOf(word) })),
    ),
  );
  return (text, path) => {
    for (const { 0: found, index } of text.matchAll(pattern)) {
      for (const { tally, shift } of wordsIn(found.toLowerCase())) {
        if (isOpen(tally) && tally.counts?.(text, index + shift, path) !== false) tally.count += 1;
      }
    }
  };
}

export function searchIn(
  { tree, readBytes }: Pick<RepoView, 'tree' | 'readBytes'>,
  filesWith: Snapshot['filesWith'],
): RepoView['search'] {
  return inBatches(async (queries: readonly Query[]): Promise<(number | undefined)[]> => {
    if (!filesWith) return [];
    const [{ isKnown, entries }, narrowed] = await Promise.all([
      tree(),
      filesWith([...new Set(queries.map(({ word }) => word))]),
    ]);
    const paths = narrowed ?? entries.filter(({ kind }) => kind === 'file').map(({ path }) => path);
    const requests = paths.filter(isCodePath).map((path) => ({ path, maxBytes: MAX_TEXT_BYTES, isOptional: true }));
    if (!isKnown || requests.length > MAX_FILES) return [];

    const tallies = queries.map((query): Tally => ({ ...query, count: 0 }));
    let [open, count] = [tallies, counterFor(tallies)];
    let missing = 0;
    for await (const [{ path }, content] of readEach(readBytes, requests)) {
      if (!content && (missing += 1) > entries.length * MAX_MISSING)
        return tallies.map((tally) => (isOpen(tally) ? undefined : tally.count));
      if (isBlob(content) && content.size <= MAX_TEXT_BYTES) count(decode(content.bytes), path);
      const left = open.filter(isOpen);
      if (left.length === 0) break;
      // Most words are found early, and a pattern without them is faster.
      if (left.length <= open.length / 2) [open, count] = [left, counterFor(left)];
    }
    return tallies.map((tally) => tally.count);
  });
}
