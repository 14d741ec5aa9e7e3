// Values that were never filled in.
import { meaningOf, squash } from '../packet/fields.js';
import { isAscii } from './words.js';

const STAND_IN =
  /^(?:tbd|tba|tbc|to[ -]?do|fixme|x{3,}|placeholder|fill (?:me |this )?in|to be (?:determined|decided|filled in|added|written)|coming soon|lorem ipsum.*|\{\{[^{}]*\}\}|\$?\{\w+\}|_{3,}|[.…?]+)[.:!]?$/i;
const BRACKETED = /^(?:<(?!\w+:\/\/)(?<angle>[^<>@]*)>|\[(?<square>[^[\]]*)\])[.:!]?$/;
const OPENS_A_PROMPT =
  /^(?:fill|insert|describe|enter|add|list|write|replace|state|specify|summari[sz]e|explain|your|what|e\.g|any|object Object)\b/i;
const NAMES_A_SLOT =
  /\b(?:here|tbd|todo|placeholder|description|summary|details|text|value|item|name|sentence|action|step)s?$|\b(?:description|summary) of\b/i;

/** Brackets alone do not make one: "[Errno 13]" and "<LoginForm>" are content. */
function isPrompt(text: string): boolean {
  const { angle, square } = BRACKETED.exec(text)?.groups ?? {};
  const inner = (angle ?? square)?.trim().replaceAll('_', ' ');
  if (inner === undefined) return false;
  const name = inner.replace(/ #?\d+$/, '');
  const isPhrase = angle !== undefined && /^[a-z]+(?:,? [a-z]+)+$/i.test(inner);
  const isSlot = OPENS_A_PROMPT.test(inner) || NAMES_A_SLOT.test(name) || meaningOf(name) !== undefined;
  return inner === '' || isPhrase || isSlot || STAND_IN.test(inner);
}

/** Whole values only: "TODO comments remain in api.ts" is a real answer. */
function isStandIn(text: string): boolean {
  const bare = text.replace(/^[*_`(]{1,3}|[*_`)]{1,3}$/g, '');
  return STAND_IN.test(text) || STAND_IN.test(bare) || isPrompt(bare);
}

/** A number or a rating beside a placeholder names no work either. */
const ONLY_RATES = /^\W*(?:#?\d+|p\d|high|medium|low|open|pending|none|n\/a)?\W*$/i;

/** A table's row, or an object, is one when none of its cells says anything. */
export function isPlaceholder(text: string): boolean {
  if (text.length > 300) return false;
  const cells = text.split(/ [–|] |; /);
  return (
    isStandIn(text) ||
    (cells.some(isStandIn) && cells.every((cell) => isStandIn(cell) || (isAscii(cell) && ONLY_RATES.test(cell))))
  );
}

const STAND_IN_WORDS =
  /^(?:placeholder|resume|token|your|my|the|some|here|goes|change|replace|insert|fill|in|me|this|example|sample|dummy|default|unknown|undefined|null|none|todo|tbd|value|string|id)+$/;

export function isPlaceholderToken(token: string): boolean {
  const letters = squash(token);
  const isCounting = ['01234567890', 'abcdefghijklmnopqrstuvwxyz'].some((run) => run.includes(letters));
  return /^(.)\1*$/.test(token) || /^(?:0+|x+)$/.test(letters) || isCounting || STAND_IN_WORDS.test(letters);
}
