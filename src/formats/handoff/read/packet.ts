import type { Span } from '../../../text/lines.js';
import { isRecord } from '../../../text/values.js';
import { isDone, stepsIn } from '../wording/done.js';
import type { Document, Entry } from './document.js';
import { type Field, fieldOf, type SingleField } from './fields.js';
import { parseTime } from './time.js';

export interface Item {
  readonly text: string;
  /** The text without an object's bookkeeping. */
  readonly gist: string;
  readonly at: Span;
  /** A step of `next_action` that is ticked, struck out or marked as done. */
  readonly isDone: boolean;
}

export interface FieldValue {
  readonly entry: Entry;
  /** The items that are not blank. */
  readonly items: readonly Item[];
}

/** A packet, the same whatever form it was written in. */
export interface Packet {
  readonly text: string;
  readonly document: Document;
  readonly entries: readonly Entry[];
  /** The first entry for each field. */
  readonly fields: Partial<Record<Field, FieldValue>>;
}

/** Unquoted, `- Rounding: differs` is an object in YAML, though its writer meant a sentence. */
function sentenceOf(value: Record<string, unknown>): string | undefined {
  const [only, ...others] = Object.entries(value);
  if (!only || others.length > 0 || !/^[^a-z]|\s/.test(only[0])) return undefined;
  return `${only[0]}: ${textOf(only[1])}`.trim();
}

/** An object's text values are its text. Its numbers count only if it has nothing else. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('; ');
  if (!isRecord(value)) return '';
  const entries = Object.entries(value);
  const isCounts = entries.every(([, part]) => typeof part === 'number');
  const parts = isCounts
    ? entries.map((entry) => entry.join(': '))
    : Object.values(value).filter((part) => typeof part !== 'number');
  return sentenceOf(value) ?? textOf(parts);
}

const BOOKKEEPING = /^(?:id|status|state|pri|priority|severity|owner|assignee|due|commit|phase)$/i;

function gistOf(value: unknown): string {
  const told = isRecord(value) && Object.entries(value).filter(([key]) => !BOOKKEEPING.test(key));
  return (told && textOf(Object.fromEntries(told))) || textOf(value);
}

function itemsOf(field: Field, { value, span, itemSpans, ticked }: Entry): Item[] {
  const steps = field === 'next_action' && typeof value === 'string' ? stepsIn(value) : undefined;
  const values: unknown[] = Array.isArray(value) ? value : (steps ?? [value]);
  return values
    .map((item, index) => ({
      text: textOf(item),
      gist: gistOf(item),
      at: itemSpans?.[index] ?? span,
      isDone: field === 'next_action' && (ticked?.[index] ?? isDone(item)),
    }))
    .filter(({ text }) => text);
}

export function toPacket(text: string, document: Document): Packet {
  const entries = document.entries ?? [];
  const fields: Packet['fields'] = {};
  for (const entry of entries) {
    const field = fieldOf(entry.key);
    if (field) fields[field] ??= { entry, items: itemsOf(field, entry) };
  }
  return { text, document, entries, fields };
}

/** The time or the token, unless the schema check has something to say about it. */
export function singleItem({ fields }: Packet, field: SingleField): Item | undefined {
  const value = fields[field]?.entry.value;
  return typeof value === 'string' || typeof value === 'number' ? fields[field]?.items[0] : undefined;
}

export const itemsIn = ({ fields }: Packet, field: Field): readonly Item[] => fields[field]?.items ?? [];

/** What a field answers with. Of the steps in `next_action`, that is the first that is not done. */
export function answerIn(packet: Packet, field: Field): readonly Item[] {
  const open = itemsIn(packet, field).filter((item) => !item.isDone);
  return field === 'next_action' ? open.slice(0, 1) : open;
}

export const tokenOf = (packet: Packet): string | undefined => singleItem(packet, 'resume_token')?.text;

export function timeOf(packet: Packet): number | undefined {
  const parsed = parseTime(singleItem(packet, 'updated_at')?.text ?? '');
  return 'time' in parsed ? parsed.time : undefined;
}
