// A line names something whose declaration the change removes, or moves away, though the word is still in the code.
import { isSidePath, isWithin } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { codeDiffOf, wordPattern } from '../code.js';
import { declarationsAfter, droppedBy, wordOf } from '../declarations.js';
import { governedBy } from '../subject.js';
import { type Hint, type Hinter, placeOf } from './hint.js';

const MAX_NAMES = 1000;

export const lostDeclarations: Hinter = async (change) => {
  const dropped = [...(await droppedBy(change))]
    .filter(([key, { path }]) => wordOf(key).length > 2 && !isSidePath(path))
    .slice(0, MAX_NAMES);
  if (dropped.length === 0) return undefined;
  const diffs = (await codeDiffOf(change)) ?? [];
  const byWord = new Map(dropped.map(([key, { path }]) => [wordOf(key), { key, from: path }]));
  const pattern = wordPattern([...byWord.keys()], 'g');

  return (text, lines, path) =>
    [...text.matchAll(pattern)].flatMap(({ 0: word, index: start }): Hint | [] => {
      const { key = '', from = '' } = byWord.get(word) ?? {};
      const { before, setting } = placeOf(start, lines());
      const end = start + word.length;
      // A plain word is a name only as a call, as all of a code span, or as an argument of a command.
      const isPlaced =
        key === word
          ? text[end] === '(' || (before.endsWith('`') && text[end] === '`')
          : /(?:^|`)[\w./-]+ (?:[\w-]+ )*(?:--)?$/.test(before);
      if (setting === 'prose' || /[/-]/.test(text.charAt(end)) || !(isPlaced || /[a-z][A-Z]|\w_\w/.test(word)))
        return [];
      const home = governedBy(path);
      const to = diffs.find(
        (diff) => diff.added.some((line) => line.includes(word)) && declarationsAfter(diff).has(key),
      )?.path;
      if (!isWithin(home, from) || (to !== undefined && isWithin(home, to))) return [];
      const why =
        to === undefined
          ? `removes the declaration of ${word} from ${mention(from)}`
          : `moves ${word} to ${mention(to)}`;
      return { at: { start, end }, why, likelihood: 0.7 };
    });
};
