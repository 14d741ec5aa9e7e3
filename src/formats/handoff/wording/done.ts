// How writers mark a step as done.
import { isRecord } from '../../../text/values.js';

const WORD = '(?:done|completed?|finished|closed|merged|shipped|resolved|skipped|cancell?ed)';
const TICK = '(?:[✅✔✓☑☒]\\ufe0f?|:(?:white_check_mark|heavy_check_mark):)';

const AT_START = new RegExp(
  String.raw`^(?:\[(?:x|${TICK})\]|${TICK}|[*_]{0,2}(?:[[(]${WORD}[\])]|done[*_]{0,2}(?::| [—–-] )))`,
  'i',
);
const AT_END = new RegExp(
  String.raw`\s(?:${TICK}|[[(](?:done|completed|finished)(?: (?:on |in )?[\d#][^()]{0,12})?[\])]|[—–-] (?:${TICK} )?[*_]{0,2}${WORD})[*_.]{0,3}$`,
  'i',
);
/** Other words after struck text are what replaces it. */
const STRUCK = new RegExp(
  String.raw`^[*_]{0,2}(?:~~[^~]+~~|~[^~/]+~|<(?:s|del|strike)>[^<]+</(?:s|del|strike)>)[*_]{0,2}\s*(?:$|[.,:(—–]|- |${TICK}|[*_]{0,2}${WORD})`,
  'i',
);
const STATUS = new RegExp(`^(?:${TICK} ?)?(?:${WORD}|${TICK})$`, 'i');

export const isDoneStatus = (text: string): boolean => STATUS.test(text.trim());

function saysDone([key, value]: [string, unknown]): boolean {
  if (/^(?:is_?)?(?:done|completed?|finished|checked)$/i.test(key))
    return value === true || value === 'true' || value === 'yes';
  return /^(?:status|state)$/i.test(key) && typeof value === 'string' && isDoneStatus(value);
}

export function isDone(step: unknown): boolean {
  if (isRecord(step)) return Object.entries(step).some(saysDone);
  if (typeof step !== 'string') return false;
  const text = step.trim().replace(/^(?:\d{1,3}[.)]|[-*]) /, '');
  // A text of several lines may hold several steps.
  return (
    !text.includes('\n') &&
    (AT_START.test(text) || STRUCK.test(text) || AT_END.test(text.slice(-40)) || text.endsWith(': DONE'))
  );
}

const STEP_START = /^(?:(?:\d{1,3}[.)]|[-*+]) +(?:\[ \] +)?|\[ \] +|(?=\[x\] ))/im;

/** The steps of a checklist that is written as one text. Undefined unless one is done, as the text is then one answer. */
export function stepsIn(text: string): string[] | undefined {
  const [lead = '', ...steps] = text.split(STEP_START).map((step) => step.trim());
  // "Do these in order:" is no step.
  const all = lead === '' || lead.endsWith(':') ? steps : [lead, ...steps];
  return all.length > 1 && all.some(isDone) ? all : undefined;
}
