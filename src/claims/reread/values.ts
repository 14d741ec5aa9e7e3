// A line states a value beside its key, and the change replaces that value.
import { groupBy } from '../../text/collections.js';
import { indexAt } from '../../text/lines.js';
import { isSidePath } from '../../text/paths.js';
import { mention, quote } from '../../text/phrases.js';
import { codeDiffOf, type FileDiff } from '../code/diff.js';
import { isCommentLine, piecesOf } from '../code/source.js';
import { type Hint, type Hinter, MAX_LINE, placeOf } from './hint.js';

interface Replacement {
  /** Its words, in lower case. */
  readonly key: readonly string[];
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly path: string;
  /** The file has it no more, and it is long enough to be known without its key. */
  readonly isKnownAlone: boolean;
}

const LITERAL =
  /(?<![\w.])\d[\d_]*(?:\.\d+)*(?![\w.])|\b(?:[Tt]rue|[Ff]alse)\b|(?<=[=:(,] ?["'])[\w./:~@-][\w ./:~@-]{1,60}(?=["'])/g;
const NAME = /[A-Za-z_][\w-]{2,}/g;
const QUOTED_KEY = /["'](--[\w-]+|[A-Z\d]+_[A-Z\d_]+)["']/;
/** Words of the language, and of a setting's own parts, which do not say what is set. */
const NO_KEY =
  /^(?:const|let|var|val|pub|export|static|final|readonly|public|private|self|this|default|value|field|int|str|bool|float|string|number|boolean|usize|[ui]\d+|return|new|true|false|get|env|os|getenv|environ|process|version)$/i;

/** The first name on the line, or on one just above, as where a field's default has a line of its own. A quoted one, such as a flag's, counts too. */
function keysOf(line: string, { before }: FileDiff): string[] {
  const start = before.indexOf(line);
  const above = before
    .slice(Math.max(0, start - 300), start)
    .split('\n')
    .slice(-3, -1)
    .reverse();
  const first = [line, ...above]
    .flatMap((each) => each.replace(LITERAL, '').match(NAME) ?? [])
    .find((name) => !NO_KEY.test(name));
  return [QUOTED_KEY.exec(line)?.[1], first].filter((name) => name !== undefined);
}

/** Past this many changed lines, a file is data. */
const MAX_LINES = 300;

/** A removed line and an added one that differ only in their literals. */
function replacementsIn(diff: FileDiff): Replacement[] {
  const { path, removed, added } = diff;
  if (removed.length > MAX_LINES || isSidePath(path) || /[._](?:test|spec)\.|Tests?\.\w+$/.test(path)) return [];
  const shapeOf = (line: string): string => line.trim().replace(LITERAL, '§');
  const fresh = groupBy(
    added.filter(({ length }) => length < 300),
    shapeOf,
  );
  return removed.flatMap((line) => {
    const twin = line.length < 300 && !isCommentLine(line) ? fresh.get(shapeOf(line))?.shift() : undefined;
    if (twin === undefined) return [];
    const [keys, values] = [keysOf(line, diff), twin.match(LITERAL) ?? []];
    return [...(line.match(LITERAL) ?? [])].flatMap((from, index) => {
      const to = values[index] ?? from;
      const isKnownAlone = from.length >= 8 && !diff.after.includes(`"${from}"`) && !diff.after.includes(`'${from}'`);
      return from === to || keys.includes(from)
        ? []
        : keys.map((name) => ({
            key: piecesOf(name).filter((word) => word !== 'default'),
            name,
            from,
            to,
            path,
            isKnownAlone,
          }));
    });
  });
}

const asValue = (value: string): RegExp => {
  // 30_000 in code is 30,000 or 30000 in a sentence, where a unit may follow it.
  const source = /^[\d_]+$/.test(value)
    ? value.replaceAll('_', '').replace(/\B(?=(?:\d{3})+$)/g, '[,_]?')
    : value.replace(/\W/g, '\\$&');
  return new RegExp(`(?<![\\w.-])${source}(?![\\d_-]|\\.\\d|[a-z]{3})`, 'gi');
};

/** How many characters may stand between a value and its whole key, or one word of it. */
const REACH = { key: 200, word: 40 };

/** Whether the value at `index` of a line is this key's. */
function isBesideKey(
  { key, name, from, isKnownAlone }: Replacement,
  line: string,
  index: number,
  isCode: boolean,
): boolean {
  const isWithin = (pattern: string, reach: number): boolean =>
    new RegExp(`(?<![a-z])${pattern}`, 'i').test(line.slice(Math.max(0, index - reach), index + from.length + reach));
  // All of a code span, or an argument in one or in a fence.
  if (isKnownAlone && isCode && /^[`\s]{2}$/.test(` ${line} `.charAt(index) + `${line} `.charAt(index + from.length)))
    return line.startsWith(from, index);
  if (/[-_]/.test(name) && isWithin(name, REACH.key)) return true;
  // One plain word is a key only in a code span or a table.
  if (key.length === 1) return isWithin(`(?<=[\`|*] ?)${key.join('')}\\b`, REACH.word);
  const isDistinct = /^[\d.]{3,}$/.test(from) && !/^10+$/.test(from);
  return (
    isWithin(key.join('[-_ ]?'), REACH.key) ||
    (isDistinct && key.some((word) => word.length > 3 && word !== 'version' && isWithin(`${word}\\b`, REACH.word)))
  );
}

const MAX_REPLACEMENTS = 200;

export const replacedValues: Hinter = async (change) => {
  const replacements = ((await codeDiffOf(change)) ?? [])
    .flatMap(replacementsIn)
    .filter(({ key }) => key.join('').length > 3);
  if (replacements.length === 0) return undefined;
  const sought = replacements
    .slice(0, MAX_REPLACEMENTS)
    .map((each) => ({ each, old: asValue(each.from), fresh: asValue(each.to) }));

  return (text, lines) =>
    sought.flatMap(({ each, old, fresh }) =>
      [...text.matchAll(old)].flatMap(({ 0: value, index: start }): Hint | [] => {
        const line = lines()[indexAt(lines(), start)];
        const index = start - (line?.start ?? 0);
        const isItemNumber =
          /^\s*$/.test(line?.text.slice(0, Math.min(index, MAX_LINE)) ?? '') && text[start + value.length] === '.';
        if (
          !line ||
          index > MAX_LINE ||
          isItemNumber ||
          !isBesideKey(each, line.text, index, placeOf(start, lines()).setting !== 'prose')
        )
          return [];
        const why = `sets ${each.name} to ${quote(each.to)} in ${mention(each.path)}, where it was ${quote(each.from)}`;
        return {
          at: { start, end: start + value.length },
          why,
          likelihood: line.text.search(fresh) === -1 ? 0.9 : 0.4,
        };
      }),
    );
};
