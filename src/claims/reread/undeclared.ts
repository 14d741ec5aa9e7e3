// A line names something whose declaration the change removes, or moves away, though the word is still in the code.
import { memoised } from '../../text/lazy.js';
import { isSidePath, isWithin } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { codeDiffOf } from '../code/diff.js';
import { wordPattern } from '../code/source.js';
import { declares, droppedBy, isDeclaredAt, wordOf } from '../code/declarations.js';
import { governedBy } from '../subject.js';
import { type Hint, type Hinter, placeOf } from './hint.js';

/** What follows one of these is its own subcommand or flag. */
const COMMON_TOOL =
  /\b(?:git|gh|npm|pnpm|yarn|bun|uv|poetry|pip|cargo|go|docker|compose|kubectl|make|dotnet) (?:(?!run )[\w-]+ )*(?:--)?$/;

const MAX_NAMES = 1000;

export const lostDeclarations: Hinter = async (change, repo) => {
  const dropped = [...(await droppedBy(change))]
    .filter(([key, { path }]) => wordOf(key).length > 2 && !isSidePath(path))
    .slice(0, MAX_NAMES);
  if (dropped.length === 0) return undefined;
  const diffs = (await codeDiffOf(change)) ?? [];
  const byWord = new Map(dropped.map(([key, { path }]) => [wordOf(key), { key, from: path }]));
  const pattern = wordPattern([...byWord.keys()], 'g');

  // A field or a method is declared in many places. One command's subcommand is not another's.
  const isDeclaredStill = memoised(
    async (word: string) =>
      (await repo.search({ word, enough: 1, counts: (text, offset) => isDeclaredAt(word, text, offset) })) !== 0,
  );

  return async (text, lines, path) => {
    const hints = [...text.matchAll(pattern)].map(async ({ 0: word, index: start }): Promise<Hint | []> => {
      const { key = '', from = '' } = byWord.get(word) ?? {};
      const { before, setting } = placeOf(start, lines());
      const end = start + word.length;
      // A plain word is a name only as a call, as all of a code span, or as an argument of a command.
      const isPlaced =
        key === word
          ? text[end] === '(' || (before.endsWith('`') && text[end] === '`')
          : /(?:^|`)[\w./-]+ (?:[\w-]+ )*(?:--)?$/.test(before) && !COMMON_TOOL.test(before);
      if (
        (setting === 'prose' && !/[├└]/.test(before)) ||
        /^(?:[/-]|\.\w{1,3}`)/.test(text.slice(end, end + 5)) ||
        !(isPlaced || /[a-z][A-Z]|\w_\w/.test(word))
      )
        return [];
      const home = governedBy(path);
      const to = diffs.find(
        (diff) => diff.added.some((line) => line.includes(word.replace(/-.*/, ''))) && declares(diff.after, key),
      )?.path;
      if (!isWithin(home, from) || (to !== undefined && isWithin(home, to))) return [];
      if (key === word && to === undefined && (await isDeclaredStill(word))) return [];
      const why =
        to === undefined
          ? `removes the declaration of ${word} from ${mention(from)}`
          : `moves ${word} to ${mention(to)}`;
      return { at: { start, end }, why, likelihood: 0.7 };
    });
    return (await Promise.all(hints)).flat();
  };
};
