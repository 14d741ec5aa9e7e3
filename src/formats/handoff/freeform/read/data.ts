import { textAt } from '../../../../text/lines.js';
import { isRecord } from '../../../../text/values.js';
import { stateOfStatus, withState } from '../meaning/state.js';
import { looksAhead, topicsOf } from '../meaning/topics.js';
import { type Item, type ItemState, type Section, sectionOf } from '../outline.js';
import type { Place } from './places.js';

const BOOKKEEPING = /^(?:id|status|state|done|completed|pri|priority|severity|owner|assignee|due|commit|phase|type)$/i;
const SUBJECT = /^(?:task|action|title|name|step|description|text)$/i;

/** What an alias or a merge key brings in has no place of its own. */
const placeOf = (outer: Place, key: string | number): Place =>
  outer.inner?.get(String(key)) ?? { start: outer.start, end: outer.end };

/** As numbers, version 1.10 would be 1.1, and a long id would lose its last digits. */
export function withNumbersAsWritten(source: string, value: unknown, place: Place): unknown {
  const inner = (each: unknown, key: string | number): unknown =>
    withNumbersAsWritten(source, each, placeOf(place, key));
  if (Array.isArray(value)) return value.map(inner);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each, key)]));
  const written = typeof value === 'number' ? textAt(source, place) : '';
  return /^[\w.+-]+$/.test(written) && written !== String(value) ? written : value;
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.map(textOf).join('; ');
  const entries = isRecord(value) ? Object.entries(value) : [];
  return entries.map(([key, inner]) => `${key}: ${textOf(inner)}`.trim()).join('; ');
}

type Entry = readonly [string, unknown];

const tellsOfWork = ([key, inner]: Entry): boolean =>
  !BOOKKEEPING.test(key) && !/number|boolean/.test(typeof inner) && textOf(inner) !== '';

/** The list that an item is in tells as much. */
const onlySaysIfDone = ([key, inner]: Entry): boolean =>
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

function stateOf({ done, completed, status, state }: Record<string, unknown>): ItemState | undefined {
  const said = done ?? completed ?? status ?? state;
  if (typeof said === 'boolean') return said ? 'done' : 'open';
  return typeof said === 'string' ? stateOfStatus(said) : undefined;
}

function itemOf(value: unknown, place: Place): Item {
  const base = { kind: 'value', start: place.start, end: place.end, children: [] } as const;
  if (isRecord(value)) return { ...base, text: textOf(value), ...wordsOf(value), state: stateOf(value) };
  return { ...base, ...withState(textOf(value)) };
}

const isSession = (entry: unknown): entry is Record<string, unknown> =>
  isRecord(entry) && Object.keys(entry).some((key) => looksAhead(topicsOf(key)));

function sectionFor(title: string, value: unknown, place: Place): Section {
  const { start, end } = place.key ?? place;
  const section = (items: Item[], sections?: Section[]): Section => ({
    ...sectionOf(title, { start, end }, items, sections),
    value,
  });
  if (isRecord(value)) return section([], dataSections(value, place));
  const values: unknown[] = Array.isArray(value) ? value : [value];
  if (values.every(isSession) && !looksAhead(topicsOf(title))) {
    const titleOf = ({ date, timestamp, session }: Record<string, unknown>): string =>
      `session ${textOf(date ?? timestamp ?? session)}`.trim();
    return section(
      [],
      values.map((entry, index) => sectionFor(titleOf(entry), entry, placeOf(place, index))),
    );
  }
  const items = values.map((each, index) => itemOf(each, placeOf(place, index)));
  return section(items.filter(({ text }) => text !== ''));
}

/** Each key is a section. So is each entry of a list of sessions. */
export function dataSections(value: unknown, place: Place): Section[] {
  if (!isRecord(value)) return value === null ? [] : [sectionFor('', value, place)];
  return Object.entries(value).map(([key, inner]) => sectionFor(key, inner, placeOf(place, key)));
}
