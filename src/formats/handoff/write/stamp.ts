import { findFrontMatter } from '../../../parse/front-matter.js';
import { applyEdits, type Edit } from '../../../text/edits.js';
import { lineEndOf } from '../../../text/lines.js';
import type { Entry } from '../read/document.js';
import type { SingleField } from '../read/fields.js';
import type { Packet } from '../read/packet.js';

export type Stamps = Partial<Record<SingleField, string>>;

function replacement({ text, document }: Packet, { span: { start, end } }: Entry, value: string): Edit {
  const written = text.slice(start, end);
  if (/^(["']).*\1$/s.test(written)) return { start: start + 1, end: end - 1, text: value };
  if (document.form === 'json') return { start, end, text: `"${value}"` };
  if (written !== '') return { start, end, text: value };

  const lineStart = Math.max(text.lastIndexOf('\n', start - 1), text.lastIndexOf('\r', start - 1)) + 1;
  const inBody = document.form === 'markdown' && start >= (findFrontMatter(text)?.end ?? 0);
  if (inBody && /^ *(?:#|[=-]+ *$)/.test(text.slice(lineStart, start))) {
    return { start, end, text: lineEndOf(text).repeat(2) + value };
  }
  return {
    start,
    end,
    text: (text.charAt(start - 1) === ' ' ? '' : ' ') + value + (text.charAt(end) === '#' ? ' ' : ''),
  };
}

function addition({ text, document, entries }: Packet, field: string, value: string): Edit | undefined {
  const eol = lineEndOf(text);
  const insert = (start: number, added: string): Edit => ({ start, end: start, text: added });
  if (document.form === 'markdown') {
    const title = field === 'updated_at' ? 'Updated at' : 'Resume token';
    return insert(text.length, `${/[\r\n]$/.test(text) ? '' : eol}${eol}## ${title}${eol}${eol}${value}${eol}`);
  }
  // Before an existing key, with that key's indentation, it needs no knowledge of what ends the file.
  const start = entries.at(-1)?.keySpan.start;
  if (start === undefined) return undefined;
  const before = text.slice(0, start);
  const gap = before.slice(before.trimEnd().length);
  if (document.form === 'json') return insert(start, `"${field}": "${value}",${gap}`);
  return insert(start, `${field}: ${value}${eol}${gap.slice(gap.search(/ *$/))}`);
}

/** The packet's text with these values, and every other character as it was. */
export function stampText(packet: Packet, stamps: Stamps): string {
  const edits = (['updated_at', 'resume_token'] as const).flatMap((field) => {
    const [value, entry] = [stamps[field], packet.fields[field]?.entry];
    if (value === undefined) return [];
    return (entry ? replacement(packet, entry, value) : addition(packet, field, value)) ?? [];
  });
  return applyEdits(packet.text, [edits]);
}
