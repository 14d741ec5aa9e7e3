// The one test for whether a step needs no more work: it is ticked, struck out, done or cancelled.
import { lazy } from '../../../text/lazy.js';

export type ItemState = 'done' | 'open';

/** To add a language, add its words to both lists. */
const FINISHED = `done completed complete finished fixed resolved hecho completado resuelto feito concluído concluido fait
  terminé erledigt 已完成 完成 完了 対応済み 済み 済 완료`;
const CANCELLED = `cancell?ed skipped abandoned won['’]?t.?(?:do|fix) no.longer.needed cancelad[oa] annulée? entfällt 已取消 中止 취소`;
/** In brackets, these may describe a step's object: "Deploy PR 42 (merged)". */
const CLOSED = 'merged shipped closed dropped obsolete';

const anyOf = (...lists: string[]): string => `(?:${lists.join(' ').split(/\s+/).join('|')})`;
const WORD = anyOf(FINISHED, CANCELLED, CLOSED);
const TICK = String.raw`(?:[✅✔✓☑☒]\ufe0f?|:(?:white_check_mark|heavy_check_mark):)`;
const STRUCK = String.raw`(?:~~.+?~~|~[^~/]+~|<(?:s|del|strike)>.+?</(?:s|del|strike)>)`;
/** "Phase 1: DONE, now start phase 2" is a step. */
const NOTHING_LEFT = String.raw`(?!.*\b(?:[Nn]ow|[Nn]ext|NEXT|[Tt]hen|but|still|[Rr]emaining)\b)`;

const MARKS = lazy(() => [
  new RegExp(String.raw`^(?:\[(?:x|${TICK})\]|${TICK}|[[(（【]${WORD}[\])）】]|${WORD}\.?$)`, 'i'),
  new RegExp(String.raw`^(?:done|(?!complete\b)${WORD}${NOTHING_LEFT})(?:[:：]| [-—–] )`, 'i'),
  // Other words after struck text are what replaces it. A stroke that is not closed goes on to the next line.
  new RegExp(String.raw`^(?:${STRUCK}\s*(?:$|[.,:(（—–]|- |${TICK}|${WORD})|~~[^~]*$)`, 'i'),
  new RegExp(
    String.raw`(?:${TICK}|(?:[:—–→]| -) ?${WORD}|[[(（【]${anyOf(FINISHED, CANCELLED)}(?:[ ,:][^()]{0,30})?[\])）】])\.?$`,
    'i',
  ),
  new RegExp(String.raw`(?:${TICK} ?${WORD}|[—–] ${TICK}|(?:[—–]| -) ${anyOf(CANCELLED)}[,:;( ])${NOTHING_LEFT}`, 'i'),
  new RegExp(
    String.raw`(?:^|(?:[—–:(]| -) ?)(?:(?:all|ALL|todos|TODOS) )?(?:DONE|COMPLETED|FIXED|RESOLVED|SHIPPED|CANCELL?ED|(?:HECH|FEIT|CERRAD|FECHAD)[OA]S?|FAIT|ERLEDIGT)\b(?! (?:for|to|and|or|on the|status|state)\b)${NOTHING_LEFT}`,
  ),
]);

const MAX_LINE = 400;

/** Judges an item or a heading by its first line. Of a long line, only the two ends can hold a mark. */
export function isMarkedDone(text: string): boolean {
  const [first = ''] = text.split('\n', 1);
  const line = (first.length > MAX_LINE ? `${first.slice(0, MAX_LINE)} ${first.slice(-60)}` : first)
    .replace(/`[^`]*`/g, 'code')
    .trim()
    .replace(/^(?:\d+[.)]|[-*]) /, '')
    .replace(/\*+|(?<!\w)_+|_+(?!\w)/g, '')
    .trim();
  return MARKS().some((pattern) => pattern.test(line));
}

/** Unlike a tick, this may also mean that it no longer holds. */
export const isStruckOut = (text: string): boolean => /^(?:\*\*)?(?:~~|<(?:s|del)>)/i.test(text);

/** Takes the box off an item. An empty box outweighs whatever the words say. */
export function withState(written: string): { text: string; gist: string; state: ItemState | undefined } {
  const [box = '', mark] = /^\[([ xX~/-])\](?:[ \t]+|$)/.exec(written) ?? [];
  const text = written.slice(box.length);
  if (mark !== undefined) return { text, gist: text, state: /x/i.test(mark) ? 'done' : 'open' };
  if (isMarkedDone(text)) return { text, gist: text, state: 'done' };
  return { text, gist: text, state: /^[☐⬜❌]/.test(text) ? 'open' : undefined };
}

const OPEN_STATUS =
  /^(?:\[ \]|[☐⬜❌⏳]|🚧|(?:not (?:yet )?(?:started|done)|to ?do|pending|in progress|wip|blocked|planned|open)\W*(?:$|[(:—–]|- ))/i;

/** Undefined if no cell says either. */
export function stateOfRow(cells: readonly string[]): ItemState | undefined {
  if (cells.some(isMarkedDone)) return 'done';
  return cells.some((cell) => OPEN_STATUS.test(cell.replace(/^[*_`]+/, ''))) ? 'open' : undefined;
}

const FLAG_VALUES = new Map<unknown, boolean>([
  [true, true],
  ['true', true],
  ['yes', true],
  [false, false],
  ['false', false],
  ['no', false],
]);

/** By a key such as `done` or `status`. Undefined if it has none. */
export function stateOfObject(item: Record<string, unknown>): ItemState | undefined {
  const says = Object.entries(item).flatMap(([key, value]) => {
    if (/^(?:status|state)$/i.test(key) && typeof value === 'string') return isMarkedDone(value);
    const isFlag = /^(?:is_?)?(?:done|completed?|finished|checked)$/i.test(key);
    return isFlag ? (FLAG_VALUES.get(value) ?? []) : [];
  });
  if (says.length === 0) return undefined;
  return says.includes(true) ? 'done' : 'open';
}
