import type { ItemState, Section } from '../outline.js';
import { looksAhead } from './topics.js';

const DONE_WORDS =
  `done completed complete finished fixed resolved shipped merged closed hecho completado resuelto feito
  concluído concluido fait terminé erledigt 已完成 完成 完了 対応済み 済み 済 완료`.split(/\s+/);
const WORD = `(?:${DONE_WORDS.join('|')})`;
const TICK = '[✅✓✔☑]';

const STARTS_DONE = new RegExp(
  String.raw`^(?:${TICK}|~~|<(?:s|del)>|[[(（【]${WORD}[\])）】]|${WORD}(?:[:：]| [-—–] |\.?$))`,
  'i',
);
const ENDS_DONE = new RegExp(
  String.raw`(?:${TICK}\ufe0f?|(?:[:—–]| -) ?${WORD}|[[(（【]${WORD}(?:[ ,][^()]{0,30})?[\])）】])\.?$`,
  'i',
);
/** Anywhere on the line: a tick before the word or after a dash, or the word in capitals after a dash. */
const TICKED_WORD = new RegExp(String.raw`${TICK}\ufe0f? ?${WORD}|[—–] ${TICK}`, 'i');
const SHOUTED =
  /(?:^|[-—–:(] ?)(?:(?:all|ALL|todos|TODOS) )?(?:DONE|COMPLETED|FIXED|RESOLVED|SHIPPED|(?:HECH|FEIT|CERRAD|FECHAD)[OA]S?|FAIT|ERLEDIGT)\b/;

const LEADING_TICK = new RegExp(`^${TICK}`);

const MAX_LINE = 400;

/** Whether the first line of an item or a heading is ticked, struck out or marked done. */
export function isMarkedDone(text: string): boolean {
  const [first = ''] = text.slice(0, MAX_LINE).split('\n', 1);
  const line = first
    .replace(/`[^`]*`/g, 'code')
    .replaceAll('**', '')
    .replace(/^\d+[.)] /, '')
    .trim();
  return [STARTS_DONE, ENDS_DONE, TICKED_WORD, SHOUTED].some((pattern) => pattern.test(line));
}

/** Unlike a tick, this may also mean that it no longer holds. */
export const isStruckOut = (text: string): boolean => /^(?:\*\*)?(?:~~|<(?:s|del)>)/i.test(text);

/** Whether a heading is marked done. Before "Next steps", a tick is only decoration. */
export const isClosed = ({ title, topics }: Section): boolean =>
  isMarkedDone(looksAhead(topics.slice(0, 1)) && !/[:：—]/.test(title) ? title.replace(LEADING_TICK, '') : title);

/** Takes the box off an item. An empty box outweighs whatever the words say. */
export function withState(written: string): { text: string; gist: string; state: ItemState | undefined } {
  const [box = '', mark] = /^\[([ xX~/-])\](?:[ \t]+|$)/.exec(written) ?? [];
  const text = written.slice(box.length);
  if (mark !== undefined) return { text, gist: text, state: /x/i.test(mark) ? 'done' : 'open' };
  if (/^[☐⬜❌]/.test(text)) return { text, gist: text, state: 'open' };
  return { text, gist: text, state: isMarkedDone(text) ? 'done' : undefined };
}

/** What a status says, in an object's field or a table's cell. */
export const stateOfStatus = (status: string): ItemState => (isMarkedDone(status) ? 'done' : 'open');

const OPEN_STATUS =
  /^(?:\[ \]|[☐⬜❌⏳]|🚧|(?:not (?:yet )?(?:started|done)|to ?do|pending|in progress|wip|blocked|planned|open)\W*(?:$|[(:—–]|- ))/i;

/** Undefined if no cell says either. */
export function stateOfRow(cells: readonly string[]): ItemState | undefined {
  if (cells.some(isMarkedDone)) return 'done';
  return cells.some((cell) => OPEN_STATUS.test(cell.replace(/^[*_`]+/, ''))) ? 'open' : undefined;
}
