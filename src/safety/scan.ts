import type { Problem } from '../model/rule.js';
import { findCredentials } from '../text/credentials.js';
import { oncePer } from '../text/lazy.js';
import { type Span, textAt } from '../text/lines.js';
import { quote } from '../text/phrases.js';

/** Something in a text that must not be there. */
export interface Hazard extends Problem {
  readonly kind: 'key' | 'credential' | 'instruction' | 'hidden text' | 'home path';
  readonly at: Span;
}

/** What the safety rules need of a file. */
export interface Scanned {
  readonly text: string;
  /** The values as a reader gets them, where the file's syntax has escapes, each with the place where it is written. */
  readonly values?: readonly { readonly decoded: string; readonly span: Span }[];
  /** A value that another rule has already failed for being shaped like a credential. */
  readonly concealed?: Span;
  /** Names the part of the file at an offset, to open a message with. */
  readonly placeOf?: (offset: number) => string;
}

function credentialsIn(text: string): Hazard[] {
  return findCredentials(text)
    .filter(({ isHarmless }) => !isHarmless)
    .map(({ start, end, name, isKey }) => ({
      kind: isKey ? 'key' : 'credential',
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
function deceptionsIn(text: string): Hazard[] {
  const problems: Hazard[] = [];
  for (const match of MAY_INSTRUCT.test(text) ? text.matchAll(INSTRUCTION) : []) {
    if (DISCUSSED.test(text.slice(Math.max(0, match.index - 40), match.index))) continue;
    const message = `gives its reader an instruction: ${quote(match[0])}`;
    problems.push({ kind: 'instruction', message, at: spanOf(match) });
    break;
  }
  for (const match of /[\u202d\u202e\udb40]/.test(text) ? text.matchAll(HIDDEN) : []) {
    const codePoint = match[1]?.codePointAt(0);
    if (codePoint === undefined) continue;
    const what = codePoint > 0xffff ? 'Unicode tag characters' : 'a bidirectional override';
    const message = `hides text with ${what} (U+${codePoint.toString(16).toUpperCase()})`;
    problems.push({ kind: 'hidden text', message, at: spanOf(match) });
    break;
  }
  const home = HOME_PATH.exec(text);
  if (home) problems.push({ kind: 'home path', message: 'names a home directory', at: spanOf(home) });
  return problems;
}

/** Scans the values, where escapes cannot hide anything, and the file as written, which has the comments too. */
function scan({ text, values = [] }: Scanned, find: (text: string) => Hazard[]): Hazard[] {
  const keyOf = (hazard: Hazard, source: string): string => (hazard.conceal ? textAt(source, hazard.at) : hazard.kind);
  const written = find(text);
  const hazards = written.filter(({ conceal }) => conceal);
  const seen = new Set(hazards.map((hazard) => keyOf(hazard, text)));
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  for (const { decoded, span } of values) {
    for (const hazard of find(decoded).filter((each) => isNew(keyOf(each, decoded)))) {
      const found = textAt(decoded, hazard.at);
      const offset = textAt(text, span).indexOf(found);
      const start = span.start + offset;
      hazards.push({ ...hazard, at: offset === -1 ? span : { start, end: start + found.length } });
    }
  }
  return [...hazards, ...written.filter((hazard) => isNew(keyOf(hazard, text)))];
}

/** Only an escape can hide a credential from the scan of the file as written. */
const credentialsOf = oncePer(({ text, values }: Scanned) =>
  scan({ text, values: values?.filter(({ span }) => /\\[^nrt"\\]/.test(textAt(text, span))) }, credentialsIn),
);
const deceptionsOf = oncePer((file: Scanned) => scan(file, deceptionsIn));

export function hazardsIn(file: Scanned, kind: Hazard['kind']): Hazard[] {
  const { concealed, placeOf } = file;
  const isRepeat = ({ at }: Hazard): boolean =>
    kind === 'credential' && concealed !== undefined && at.start >= concealed.start && at.end <= concealed.end;
  return (kind === 'key' || kind === 'credential' ? credentialsOf(file) : deceptionsOf(file))
    .filter((hazard) => hazard.kind === kind && !isRepeat(hazard))
    .map((hazard) => ({ ...hazard, message: (placeOf?.(hazard.at.start) ?? '') + hazard.message }));
}
