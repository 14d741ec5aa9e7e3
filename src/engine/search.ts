// Counts how often the code has some words.
import { isCodePath, wordPattern } from '../claims/code/source.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Query, RepoView } from '../model/repo.js';
import { type Change, isBlob, readEach, type Snapshot } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { groupBy } from '../text/collections.js';
import { memoised } from '../text/lazy.js';
import { directoryOf } from '../text/paths.js';

/** Reading more would take several seconds. */
const MAX_FILES = 30_000;

/** A clone that leaves out large files lacks fewer than this share. Those would be too large to search anyway. */
const MAX_MISSING = 0.02;

type Tally = Query & { count: number };

const isOpen = ({ count, enough }: Tally): boolean => count < enough;

/** Gives a function that adds one file to the tallies. */
function counterFor(tallies: readonly Tally[]): (text: string) => void {
  const byWord = groupBy(tallies, ({ word }) => word.toLowerCase());
  const pattern = wordPattern([...byWord.keys()], 'gi');
  // A match hides the shorter words in it, as skip-cache hides cache.
  const wordsIn = memoised((found: string) =>
    [...new Set([found, ...found.split(/\W+/)])].flatMap((word) =>
      (byWord.get(word) ?? []).map((tally) => ({ tally, shift: found.indexOf(word) })),
    ),
  );
  return (text) => {
    for (const { 0: found, index } of text.matchAll(pattern)) {
      for (const { tally, shift } of wordsIn(found.toLowerCase())) {
        if (isOpen(tally) && tally.counts?.(text, index + shift) !== false) tally.count += 1;
      }
    }
  };
}

/** So many files around a change are read before git is asked to search all. */
const MAX_NEARBY = 32;

/** The changed files, then those beside them. Nearly every word that is still in use has a use there. */
function nearby(changes: readonly Change[], files: readonly string[]): string[] {
  const changed = new Set(changes.map(({ path }) => path));
  const directories = new Set([...changed].map(directoryOf));
  const beside = files.filter((path) => directories.has(directoryOf(path)) && isCodePath(path));
  return beside.sort((a, b) => Number(changed.has(b)) - Number(changed.has(a))).slice(0, MAX_NEARBY);
}

export async function countUses(
  queries: readonly Query[],
  { tree, readBytes }: Pick<RepoView, 'tree' | 'readBytes'>,
  { filesWith, changes }: Partial<Pick<Snapshot, 'filesWith' | 'changes'>>,
): Promise<(number | undefined)[]> {
  const { isKnown, entries } = await tree();
  if (!filesWith || !isKnown) return [];
  const tallies = queries.map((query): Tally => ({ ...query, count: 0 }));
  let missing = 0;

  /** False if the files could not all be read. */
  async function countIn(paths: readonly string[]): Promise<boolean> {
    let open = tallies.filter(isOpen);
    let count = counterFor(open);
    const requests = paths.map((path) => ({ path, maxBytes: MAX_TEXT_BYTES, isOptional: true }));
    for await (const [, content] of readEach(readBytes, requests)) {
      if (!content && (missing += 1) > entries.length * MAX_MISSING) return false;
      if (isBlob(content) && content.size <= MAX_TEXT_BYTES) count(decode(content.bytes));
      const left = open.filter(isOpen);
      if (left.length === 0) break;
      // Most words are found early, and a pattern without them is faster.
      if (left.length <= open.length / 2) [open, count] = [left, counterFor(left)];
    }
    return true;
  }

  const files = entries.filter(({ kind }) => kind === 'file').map(({ path }) => path);
  const first = new Set(nearby(changes ?? [], files));
  await countIn([...first]);
  const words = [...new Set(tallies.filter(isOpen).map(({ word }) => word))];
  const rest =
    words.length === 0
      ? []
      : ((await filesWith(words)) ?? files).filter((path) => !first.has(path) && isCodePath(path));
  const isWhole = rest.length <= MAX_FILES && (rest.length === 0 || (await countIn(rest)));
  return tallies.map((tally) => (isWhole || !isOpen(tally) ? tally.count : undefined));
}
