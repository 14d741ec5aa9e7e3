import { isRecord } from '../core/collections.js';
import type { Span } from '../core/outcome.js';
import type { Document, Entry } from './document.js';
import { type Field, fieldOf } from './fields.js';

export interface Item {
  readonly text: string;
  readonly at: Span;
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

/** An object's text values are its text. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return String(value);
  const parts = isRecord(value) ? Object.values(value).filter((part) => typeof part !== 'number') : value;
  const joined = (): string => (Array.isArray(parts) ? parts.map(textOf).filter(Boolean).join('; ') : '');
  return (isRecord(value) ? sentenceOf(value) : undefined) ?? joined();
}

export function itemsOf({ value, span, itemSpans }: Entry): Item[] {
  const values: unknown[] = Array.isArray(value) ? value : [value];
  return values
    .map((item, index) => ({ text: textOf(item), at: itemSpans?.[index] ?? span }))
    .filter(({ text }) => text);
}

export function toPacket(text: string, document: Document): Packet {
  const entries = document.entries ?? [];
  const fields: Packet['fields'] = {};
  for (const entry of entries) {
    const field = fieldOf(entry.key);
    if (field) fields[field] ??= { entry, items: itemsOf(entry) };
  }
  return { text, document, entries, fields };
}

/** The time or the token, unless the schema check has something to say about it. */
export function singleItem({ fields }: Packet, field: 'updated_at' | 'resume_token'): Item | undefined {
  const value = fields[field]?.entry.value;
  return typeof value === 'string' || typeof value === 'number' ? fields[field]?.items[0] : undefined;
}
