// A packet: the eight fields of an outline, known by their exact names.
import type { Problem } from '../../../model/rule.js';
import type { Span } from '../../../text/lines.js';
import { isRecord } from '../../../text/values.js';
import type { Form } from '../paths.js';
import { BOOKKEEPING } from '../read/data.js';
import { isMarkedDone, stateOfObject } from '../read/done.js';
import type { Outline } from '../read/outline.js';
import { parseTime } from '../read/time.js';
import { type Field, fieldOf, type SingleField } from './fields.js';

/** A top-level key, or a Markdown section. */
export interface KeyedValue {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: unknown;
  readonly span: Span;
  /** Of the elements, if the value is a list. */
  readonly itemSpans?: readonly Span[];
  /** Which elements are ticked, where the value itself does not show it. */
  readonly ticked?: readonly boolean[];
  /** The YAML values that a `#` ends, though the rest of the line does not look like a comment. */
  readonly cutShort?: readonly Span[];
  /** Prose stands where a time or a token should, so `span` may be the writer's own words. */
  readonly isUnclear?: boolean;
}

export interface FieldItem {
  readonly text: string;
  /** The text without an object's bookkeeping. */
  readonly gist: string;
  readonly at: Span;
  /** A step of `next_action` that is ticked, struck out or marked as done. */
  readonly isDone: boolean;
}

export interface FieldValue {
  readonly entry: KeyedValue;
  /** The items that are not blank. */
  readonly items: readonly FieldItem[];
}

/** The same whatever form it was written in. */
export interface Packet {
  readonly text: string;
  readonly form: Form;
  /** In order, repeats included. */
  readonly entries: readonly KeyedValue[];
  /** The first entry for each field. */
  readonly fields: Partial<Record<Field, FieldValue>>;
  readonly extension: Outline['extension'];
  /** Why the front matter is not YAML. Its keys are then read line by line. */
  readonly frontMatterSlip: Problem | undefined;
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

function gistOf(value: unknown): string {
  const told = isRecord(value) && Object.entries(value).filter(([key]) => !BOOKKEEPING.test(key));
  return (told && textOf(Object.fromEntries(told))) || textOf(value);
}

function isDone(step: unknown): boolean {
  if (isRecord(step)) return stateOfObject(step) === 'done';
  // A text of several lines may hold several steps.
  return typeof step === 'string' && !step.trim().includes('\n') && isMarkedDone(step.trim());
}

const STEP_START = /^(?:(?:\d{1,3}[.)]|[-*+]) +(?:\[ \] +)?|\[ \] +|(?=\[x\] ))/im;

/** The steps of a checklist that is written as one text. Undefined unless one is done, as the text is then one answer. */
function stepsIn(text: string): string[] | undefined {
  const [lead = '', ...steps] = text.split(STEP_START).map((step) => step.trim());
  // "Do these in order:" is no step.
  const all = lead === '' || lead.endsWith(':') ? steps : [lead, ...steps];
  return all.length > 1 && all.some(isDone) ? all : undefined;
}

function itemsOf(field: Field, { value, span, itemSpans, ticked }: KeyedValue): FieldItem[] {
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

export function fieldsAmong(entries: readonly KeyedValue[]): Packet['fields'] {
  const fields: Packet['fields'] = {};
  for (const entry of entries) {
    const field = fieldOf(entry.key);
    if (field) fields[field] ??= { entry, items: itemsOf(field, entry) };
  }
  return fields;
}

/** The time or the token, unless the schema check has something to say about it. */
export function singleItem({ fields }: Packet, field: SingleField): FieldItem | undefined {
  const value = fields[field]?.entry.value;
  return typeof value === 'string' || typeof value === 'number' ? fields[field]?.items[0] : undefined;
}

export const itemsIn = ({ fields }: Packet, field: Field): readonly FieldItem[] => fields[field]?.items ?? [];

/** What a field answers with. Of the steps in `next_action`, that is the first that is not done. */
export function answerIn(packet: Packet, field: Field): readonly FieldItem[] {
  const open = itemsIn(packet, field).filter((item) => !item.isDone);
  return field === 'next_action' ? open.slice(0, 1) : open;
}

export const tokenOf = (packet: Packet): string | undefined => singleItem(packet, 'resume_token')?.text;

export function timeOf(packet: Packet): number | undefined {
  const parsed = parseTime(singleItem(packet, 'updated_at')?.text ?? '');
  return 'time' in parsed ? parsed.time : undefined;
}
