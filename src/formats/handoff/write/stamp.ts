import { findFrontMatter } from '../../../parse/front-matter.js';
import { applyEdits, type Edit } from '../../../text/edits.js';
import { canonicalJson } from '../../../text/hash.js';
import { lineEndOf, textAt } from '../../../text/lines.js';
import { fieldOf, type SingleField } from '../packet/fields.js';
import { type KeyedValue, type Packet, singleItem, textOf } from '../packet/packet.js';
import { readPacket } from '../packet/read-packet.js';
import { remarkIn, timeLengthAt } from '../read/time.js';
import { isPlaceholder } from '../wording/words.js';

export type Stamps = Partial<Record<SingleField, string>>;

const STAMPED = ['updated_at', 'resume_token'] as const;

/** An id with words after it, with or without a space between, or in a link. */
const ID_AND_MORE = /^[\w-]{8,}(?:[;,.:]?\s|[\u2000-\uffff])|^[a-z]*[-_\d][\w-]*[;,.:]?\s|\]\(/i;

/** Longer than a wrong guess at the value, such as "yesterday evening". */
const isSentence = (text: string): boolean => /^(?:\S+\s+){3}\S|[,;] |[、。，]/.test(text);

/** Whether the value may hold the writer's own words beside the time or the token. */
function holdsMore(field: SingleField, { value, isUnclear }: KeyedValue): boolean {
  const text = textOf(value);
  if (isUnclear) return true;
  if (typeof value === 'object') return text !== '';
  if (text.includes('\n')) return true;
  if (isPlaceholder(text)) return false;
  if (field === 'resume_token') return ID_AND_MORE.test(text) || isSentence(text);
  // In Markdown, a remark can be set apart and kept.
  if (isUnclear === undefined && remarkIn(text) !== '') return true;
  const length = timeLengthAt(text);
  if (length > 0) return /[\s\u0080-\uffff]/.test(text.slice(length));
  return isSentence(text) || (/\d{4}/.test(text) && /\s/.test(text));
}

function filledIn({ text, form }: Packet, start: number, value: string): Edit {
  const lineStart = Math.max(text.lastIndexOf('\n', start - 1), text.lastIndexOf('\r', start - 1)) + 1;
  const inBody = form === 'markdown' && start >= (findFrontMatter(text)?.bodyStart ?? 0);
  const isUnderHeading = inBody && /^ *(?:#|[=-]+ *$)/.test(text.slice(lineStart, start));
  const before = isUnderHeading ? lineEndOf(text).repeat(2) : text.charAt(start - 1) === ' ' ? '' : ' ';
  return { start, end: start, text: before + value + (text.charAt(start) === '#' ? ' ' : '') };
}

function replacement(packet: Packet, entry: KeyedValue, value: string): Edit {
  const { start, end } = entry.span;
  const written = textAt(packet.text, entry.span);
  if (written === '') return filledIn(packet, start, value);
  if (entry.isUnclear !== undefined) {
    const remark = remarkIn(textOf(entry.value));
    if (remark !== '') return { start, end: end - remark.length, text: value };
    // In Markdown, a mark may close between a time and its zone.
    return { start, end, text: value + (/^\d[^`*]*([`*]+) /.exec(written)?.[1] ?? '') };
  }
  if (/^(["']).*\1$/s.test(written)) return { start: start + 1, end: end - 1, text: value };
  if (packet.form === 'json') return { start, end, text: `"${value}"` };
  // The first line of a YAML block may have a comment.
  const old = /^[|>]/.test(written) ? textOf(entry.value) : written;
  return { start: end - old.length, end, text: value };
}

function addition({ text, form, entries }: Packet, field: SingleField, value: string): Edit | undefined {
  const eol = lineEndOf(text);
  const insert = (start: number, added: string): Edit => ({ start, end: start, text: added });
  if (form === 'markdown') {
    const title = field === 'updated_at' ? 'Updated at' : 'Resume token';
    return insert(text.length, `${/[\r\n]$/.test(text) ? '' : eol}${eol}## ${title}${eol}${eol}${value}${eol}`);
  }
  // Before an existing key, with that key's indentation, it needs no knowledge of what ends the file.
  const start = entries.at(-1)?.keySpan.start;
  if (start === undefined) return undefined;
  const before = text.slice(0, start);
  const gap = before.slice(before.trimEnd().length);
  if (form === 'json') return insert(start, `"${field}": "${value}",${gap}`);
  return insert(start, `${field}: ${value}${eol}${gap.slice(gap.search(/ *$/))}`);
}

function everythingElse({ entries }: Packet, stamps: Stamps): string {
  const isStamped = (key: string): boolean => STAMPED.some((field) => stamps[field] && fieldOf(key) === field);
  return canonicalJson(entries.flatMap(({ key, value }) => (isStamped(key) ? [] : [[key, value]])));
}

/** The packet's text with these values, and every other character as it was. Undefined if that is not certain. */
export async function stampText(path: string, packet: Packet, stamps: Stamps): Promise<string | undefined> {
  const edits: Edit[] = [];
  for (const field of STAMPED) {
    const [value, entry] = [stamps[field], packet.fields[field]?.entry];
    if (value === undefined) continue;
    const edit = entry ? !holdsMore(field, entry) && replacement(packet, entry, value) : addition(packet, field, value);
    if (!edit) return undefined;
    edits.push(edit);
  }
  const text = applyEdits(packet.text, [edits]);
  const reading = await readPacket(path, { text });
  const holds = (stamped: Packet, field: SingleField): boolean => {
    const written = singleItem(stamped, field)?.text ?? '';
    return !stamps[field] || written === stamps[field] + remarkIn(written);
  };
  const readsBack =
    'packet' in reading &&
    STAMPED.every((field) => holds(reading.packet, field)) &&
    everythingElse(reading.packet, stamps) === everythingElse(packet, stamps);
  return readsBack ? text : undefined;
}
