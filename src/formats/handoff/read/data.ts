// The sections of JSON and YAML: each key is one, and so is each entry of a list of sessions.
import { isRecord } from '../../../text/values.js';
import type { DataNode } from './data-nodes.js';
import { stateOfObject, withState } from './done.js';
import { type Item, type Section, sectionOf } from './outline.js';
import { looksAhead, topicsOf } from './topics.js';

/** The keys of an item that say nothing of what the work is. */
export const BOOKKEEPING =
  /^(?:id|status|state|done|completed|pri|priority|severity|owner|assignee|due|commit|phase|type)$/i;
const SUBJECT = /^(?:task|action|title|name|step|description|text)$/i;

function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.map(textOf).join('; ');
  const entries = isRecord(value) ? Object.entries(value) : [];
  return entries.map(([key, inner]) => `${key}: ${textOf(inner)}`.trim()).join('; ');
}

type KeyAndValue = readonly [string, unknown];

const tellsOfWork = ([key, inner]: KeyAndValue): boolean =>
  !BOOKKEEPING.test(key) && !/number|boolean/.test(typeof inner) && textOf(inner) !== '';

/** Such a key need not be kept, since the list that the item goes to says the same. */
const onlySaysIfDone = ([key, inner]: KeyAndValue): boolean =>
  /^(?:status|state|done|completed)$/.test(key) && /^(?:true|false|done|completed?)$/i.test(textOf(inner));

function wordsOf(value: Record<string, unknown>): Pick<Item, 'gist' | 'annotated'> {
  const entries = Object.entries(value);
  const told = entries.filter(tellsOfWork);
  const subject = told.find(([key]) => SUBJECT.test(key)) ?? told[0];
  // Unquoted, `- Rounding: differs` is an object in YAML, though its writer meant a sentence.
  if (!subject || (entries.length === 1 && /^[^a-z]|\s/.test(subject[0]))) return { gist: textOf(value) };
  const details = entries.filter((entry) => entry !== subject && !onlySaysIfDone(entry));
  const remark = details.map(([key, inner]) => `${key}: ${textOf(inner)}`.trim()).join(', ');
  return {
    gist: [subject, ...told.filter((entry) => entry !== subject)].map(([, inner]) => textOf(inner)).join('; '),
    annotated: textOf(subject[1]) + (remark && ` (${remark})`),
  };
}

/** One for each key or element. What an alias brings in has no place of its own, and takes that of the alias. */
function partsOf({ value, children, start, end }: DataNode): [string, DataNode][] {
  const written = new Map(children.map((child, index) => [child.key?.name ?? String(index), child]));
  const parts: [string, unknown][] = typeof value === 'object' ? Object.entries(value ?? {}) : [];
  return parts.map(([name, inner]) => [
    name,
    written.get(name) ?? { kind: 'other', value: inner, children: [], start, end },
  ]);
}

function itemOf({ value, start, end }: DataNode): Item {
  const base = { kind: 'value', start, end, children: [] } as const;
  if (isRecord(value)) return { ...base, text: textOf(value), ...wordsOf(value), state: stateOfObject(value) };
  return { ...base, ...withState(textOf(value)) };
}

const isSession = ({ value }: DataNode): boolean =>
  isRecord(value) && Object.keys(value).some((key) => looksAhead(topicsOf(key)));

const sessionTitle = ({ value }: DataNode): string =>
  `session ${isRecord(value) ? textOf(value.date ?? value.timestamp ?? value.session) : ''}`.trim();

function sectionFor(title: string, node: DataNode): Section {
  const { value } = node;
  const { start, end } = node.key ?? node;
  const section = (items: Item[], sections?: Section[]): Section => ({
    ...sectionOf(title, { start, end }, items, sections),
    value,
  });
  if (isRecord(value)) return section([], dataSections(node));
  const elements = Array.isArray(value) ? partsOf(node).map(([, element]) => element) : [node];
  if (elements.every(isSession) && !looksAhead(topicsOf(title)))
    return section(
      [],
      elements.map((element) => sectionFor(sessionTitle(element), element)),
    );
  return section(elements.map(itemOf).filter(({ text }) => text !== ''));
}

export function dataSections(node: DataNode): Section[] {
  if (!isRecord(node.value)) return node.value === null ? [] : [sectionFor('', node)];
  return partsOf(node).map(([name, part]) => sectionFor(name, part));
}
