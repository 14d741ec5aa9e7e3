// Text from the repository stays text: in a terminal, in a runner's log and in Markdown.
import { EXEC } from '../model/invocation.js';
import { maskCredentials } from '../text/credentials.js';

const INVISIBLE = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

/** Breaks up both forms of workflow command. The runner reads `::` after any indentation, and `##[` anywhere. */
export const withoutCommands = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');

/** Masks credentials, and keeps line breaks. Each other control character becomes one visible character, so that carets still line up. */
const visible = (text: string): string =>
  maskCredentials(text).replace(INVISIBLE, (character) =>
    character === '\t' ? ' ' : '\ufffd'.repeat(character.length),
  );

export const oneLine = (text: string): string => visible(text).replaceAll('\n', '\ufffd');

/** For whole lines of output. */
export const inert = (text: string): string => withoutCommands(visible(text));

/** The same values, written so that the JSON can be printed to a terminal or a log. */
export function inertJson(value: unknown): string {
  const escaped = (text: string): string =>
    text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const masked = (_key: string, inner: unknown): unknown =>
    typeof inner === 'string' ? maskCredentials(inner) : inner;
  return `${JSON.stringify(value, masked, 2).replace(INVISIBLE, escaped).replaceAll('##[', '##\\u005b')}\n`;
}

function backticksFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

/** Only a code span stops a mention; a backslash or an entity does not. */
export function code(text: string): string {
  const flat = oneLine(text) || ' ';
  const ticks = backticksFor(flat, 1);
  const pad = /^[` ]|[` ]$/.test(flat) ? ' ' : '';
  return ticks + pad + flat + pad + ticks;
}

export function fence(text: string, language: string): string {
  const ticks = backticksFor(text, 3);
  return `${ticks}${language}\n${visible(text)}\n${ticks}`;
}

/** The commands that messages name. Each is one span, with no quotes, so that it can be copied. */
const COMMAND = [
  String.raw`"(?:(?:${Object.values(EXEC).join('|')}) )?handoff-gate [\w -]{1,80}"`,
  String.raw`\b(?:handoff-gate (?:explain [A-Z]+|new|context)|git fetch --unshallow)\b`,
].join('|');
const QUOTED = /"(?:[^"\\]|\\.){0,400}"/;
const TAGS = /<[^<>]{1,80}>(?:[^\s<>]{0,40}<[^<>]{1,80}>)*/;
const PIECE = new RegExp(`(${COMMAND})|${QUOTED.source}|${TAGS.source}|\\S+`, 'g');
/** A word or a number, with its punctuation. A name in camelCase is code. */
const PLAIN = /^\(?(?![a-z]+[A-Z])(?:[A-Za-z0-9'’]+(?:-[A-Za-z]+)*|\d[\d,.]*)?[.,:;?)]*$/;

/** A sentence that may hold text from the repository. Every piece that is not a plain word goes in a code span. */
export function prose(text: string): string {
  return oneLine(text)
    .replace(PIECE, (piece, command?: string) => {
      if (PLAIN.test(piece)) return piece;
      const [, lead = '', inner = piece, trail = ''] =
        /^(\(?)(.+?)([.,:;]?\)?[.,:;]?)$/.exec(piece.length < 300 ? piece : '') ?? [];
      // Two spans that touched would read as one longer run of backticks.
      return `\0${lead}${code(command?.replaceAll('"', '') ?? inner)}${trail}\0`;
    })
    .replaceAll('\0\0', ' ')
    .replaceAll('\0', '');
}

/** A pipe ends a table cell even inside a code span. */
export const cell = (markdown: string): string => markdown.replaceAll('|', '\\|');
