// A line states a value beside its key, and the change replaces that value.
import { groupBy } from '../../text/collections.js';
import { isSidePath } from '../../text/paths.js';
import { mention, quote } from '../../text/phrases.js';
import { codeDiffOf, type FileDiff, isCommentLine } from '../code.js';
import { type Hint, type Hinter, MAX_LINE } from './hint.js';

interface Replacement {
  /** Its words, in lower case. */
  readonly key: readonly string[];
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly path: string;
}

const LITERAL =
  /(?<![\w.])\d[\d_]*(?:\.\d+)*(?![\w.])|\b(?:[Tt]rue|[Ff]alse)\b|(?<=[=:(] ?["'])[\w./:~@-]{2,60}(?=["'])/g;
const NAME = /[A-Za-z_][\w-]{2,}/g;
/** Words of the language, and of a setting's own parts, which do not say what is set. */
const NO_KEY =
  /^(?:const|let|var|val|pub|export|static|final|readonly|public|private|self|this|default|value|field|int|str|bool|float|string|number|boolean|usize|[ui]\d+|return|new|true|false|get|env|os|getenv|environ|process|version)$/i;

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.filter((word) => word !== 'default') ?? [];

/** The first name on the line, or on one just above, as where a field's default has a line of its own. */
function keyOf(line: string, { before }: FileDiff): string | undefined {
  const start = before.indexOf(line);
  const above = before
    .slice(Math.max(0, start - 300), start)
    .split('\n')
    .slice(-3, -1)
    .reverse();
  return [line, ...above]
    .flatMap((each) => each.replace(LITERAL, '').match(NAME) ?? [])
    .find((name) => !NO_KEY.test(name));
}

/** Past this many changed lines, a file is data. */
const MAX_LINES = 300;

/** A removed line and an added one that differ only in their literals. */
function replacementsIn(diff: FileDiff): Replacement[] {
  const { path, removed, added } = diff;
  if (removed.length > MAX_LINES || isSidePath(path) || /[._]test\.|[._]spec\./.test(path)) return [];
  const shapeOf = (line: string): string => line.trim().replace(LITERAL, '§');
  const fresh = groupBy(
    added.filter(({ length }) => length < 300),
    shapeOf,
  );
  return removed.flatMap((line) => {
    const twin = line.length < 300 && !isCommentLine(line) ? fresh.get(shapeOf(line))?.shift() : undefined;
    const name = twin === undefined ? undefined : keyOf(line, diff);
    if (twin === undefined || name === undefined) return [];
    const values = twin.match(LITERAL) ?? [];
    return [...(line.match(LITERAL) ?? [])].flatMap((from, index) => {
      const to = values[index] ?? from;
      return from === to ? [] : { key: wordsOf(name), name, from, to, path };
    });
  });
}

const asValue = (value: string): RegExp => {
  // 30_000 in code is 30,000 or 30000 in a sentence, where a unit may follow it.
  const source = /^[\d_]+$/.test(value)
    ? value.replaceAll('_', '').replace(/\B(?=(?:\d{3})+$)/g, '[,_]?')
    : value.replace(/\W/g, '\\$&');
  return new RegExp(`(?<![\\w.-])${source}(?![\\d_-]|\\.\\d|[a-z]{3})`, 'i');
};

export const replacedValues: Hinter = async (change) => {
  const replacements = ((await codeDiffOf(change)) ?? [])
    .flatMap(replacementsIn)
    .filter(({ key }) => key.join('').length > 3);
  if (replacements.length === 0) return undefined;
  const tests = replacements.slice(0, 200).map((each) => ({
    ...each,
    isKey: new RegExp(`(?<![a-z])${each.key.join('[-_ ]?')}`, 'i'),
    old: asValue(each.from),
    fresh: asValue(each.to),
  }));

  return (text, lines) =>
    tests
      .filter(({ isKey }) => isKey.test(text))
      .flatMap(({ isKey, old, fresh, key, name, from, to, path }) =>
        lines().flatMap(({ text: whole, start }): Hint | [] => {
          const line = whole.slice(0, MAX_LINE);
          const [named, stated] = [isKey.exec(line), old.exec(line)];
          if (
            !named ||
            !stated ||
            Math.abs(named.index - stated.index) > 200 ||
            /^\s*\d+\./.exec(line)?.[0].includes(stated[0])
          )
            return [];
          // One plain word is a key only in a code span or a table, right before its value.
          const isSetOff = /[`|*] ?$/.test(line.slice(0, named.index));
          if (key.length === 1 && !(isSetOff && stated.index > named.index && stated.index - named.index < 40))
            return [];
          const at = { start: start + stated.index, end: start + stated.index + stated[0].length };
          return {
            at,
            why: `sets ${name} to ${quote(to)} in ${mention(path)}, where it was ${quote(from)}`,
            likelihood: fresh.test(line) ? 0.4 : 0.9,
          };
        }),
      );
};
