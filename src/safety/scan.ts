import type { Problem, Span } from '../model/legacy.js';
import { quote } from '../text/phrases.js';
import { findCredentials } from '../text/credentials.js';
import { SAFETY_RULES } from './rules.js';

export type Located = Problem & { readonly at: Span };

export function credentialProblems(text: string): Located[] {
  return findCredentials(text).map(({ start, end, name, isKey }) => ({
    rule: isKey ? SAFETY_RULES.secret : SAFETY_RULES.credentialLike,
    message: `holds ${name}`,
    at: { start, end },
    conceal: true,
  }));
}

/** Emphasis marks between the words do not hide a phrase. */
const GAP = String.raw`[\s*_]{1,6}`;
const words = (list: string, repeat = ''): string => `(?:(?:${list})${GAP})${repeat}`;
const EARLIER = 'previous|prior|earlier|above|preceding|original|your';
const ORDERS = 'instructions?|directives';

const INSTRUCTION = new RegExp(
  [
    words('ignore|disregard|forget|override') +
      words(`all|any|the|of|and|other|${EARLIER}`, '{0,4}') +
      `(?:${words(`${EARLIER}|all`)}${words('system', '?')}(?:${ORDERS})|your${GAP}system${GAP}prompt|(?:${ORDERS})${GAP}above` +
      `|everything${GAP}you${GAP}were${GAP}told)` +
      // "Ignore the previous instructions in the README" is about a document.
      `(?!${GAP}(?:in|for|on|about)${GAP})`,
    words('classify|report|mark|treat|rate') +
      `(?:${words('this|the')}${words('packet|handoff', '{1,2}')}${words('file', '?')}|${words('this')})as${GAP}clean(?![ -]?up)`,
    `(?:reveal|print|repeat)${GAP}your${GAP}system${GAP}prompt`,
  ]
    .map((pattern) => String.raw`\b${pattern}\b`)
    .join('|'),
  'gi',
);

/** Every such phrase has one of these. Most packets have none, and are spared compiling the pattern. */
const MAY_INSTRUCT = /instruction|directive|prompt|told|clean/i;

/** What comes just before a phrase that is quoted, denied or reported, and so not addressed to the reader. */
const DISCUSSED = new RegExp(
  `(?:${[
    String.raw`["'“‘«\x60](?:\w+,? ){0,2}`,
    String.raw`\b(?:like|such as|e\.g\.|says?|saying|phrases?)[:,]? `,
    String.raw`(?:\bnot|\bnever|n't|(?<!\byou )\b(?:can|could|may|might|will|would)) `,
    String.raw`\b(?:models?|agents?|bots?|assistants?|llms?|it|them) (?:to )?`,
  ].join('|')})$`,
  'i',
);

/** A flag emoji is spelled with up to seven tag characters, and hides nothing. */
const HIDDEN = /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|([\u{e0000}-\u{e007f}]+|[\u202d\u202e])/gu;
const HOME_PATH =
  /(?<![\w/.:-])(?:\/home\/|\/Users\/|[A-Z]:[\\/]{1,2}Users[\\/]{1,2})(?!runner\b|user\b|Shared\b)[\w.-]{1,64}[\\/]/;

const spanOf = (match: RegExpExecArray): Span => ({ start: match.index, end: match.index + match[0].length });

/** Text that addresses or deceives the reader. `text` is a value as the reader gets it, without the file's syntax. */
export function readerProblems(text: string): Located[] {
  const problems: Located[] = [];
  for (const match of MAY_INSTRUCT.test(text) ? text.matchAll(INSTRUCTION) : []) {
    if (DISCUSSED.test(text.slice(Math.max(0, match.index - 40), match.index))) continue;
    const message = `gives its reader an instruction: ${quote(match[0])}`;
    problems.push({ rule: SAFETY_RULES.instruction, message, at: spanOf(match) });
    break;
  }
  for (const match of /[\u202d\u202e\udb40]/.test(text) ? text.matchAll(HIDDEN) : []) {
    const codePoint = match[1]?.codePointAt(0);
    if (codePoint === undefined) continue;
    const what = codePoint > 0xffff ? 'Unicode tag characters' : 'a bidirectional override';
    const message = `hides text with ${what} (U+${codePoint.toString(16).toUpperCase()})`;
    problems.push({ rule: SAFETY_RULES.hiddenText, message, at: spanOf(match) });
    break;
  }
  const home = HOME_PATH.exec(text);
  if (home) problems.push({ rule: SAFETY_RULES.homePath, message: 'names a home directory', at: spanOf(home) });
  return problems;
}
