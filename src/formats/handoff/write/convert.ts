import { isRecord } from '../../../text/values.js';
import type { Entry } from '../read/document.js';
import { type Field, isListField, TEXT_FIELDS } from '../read/fields.js';
import { gistOf, type Packet, textOf } from '../read/packet.js';
import { looseMeaningOf, meaningOf } from '../read/synonyms.js';
import { parseTime } from '../read/time.js';
import type { Draft } from './compose.js';

interface Source {
  readonly key: string;
  readonly rank: number;
  readonly value: unknown;
  /** The top-level key that it is, or is under. */
  readonly top: string;
}

export interface Conversion {
  readonly draft: Draft;
  /** Top-level keys whose content went nowhere. */
  readonly unused: readonly string[];
}

const isUnfinished = (item: unknown): boolean => isRecord(item) && (item.done === false || item.completed === false);

/** A title has none: its section opens with the next heading. */
const hasOwnContent = ({ value, span }: Entry, next: Entry | undefined): boolean =>
  value !== '' && span.start < (next?.keySpan.start ?? Infinity);

function textsOf(field: Field, value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  // A bare number, as in "task": 2, counts something and describes nothing.
  const told = items.filter((item) => typeof item !== 'number' && !(field === 'completed' && isUnfinished(item)));
  return told.map(gistOf).filter(Boolean);
}

function sourcesFor(field: Field, { entries }: Packet): Source[] {
  const all = entries.flatMap(({ key, value }) => [
    { key, value, top: key, depth: 0 },
    ...Object.entries(isRecord(value) && !meaningOf(key) ? value : {}).map(([inner, nested]) => ({
      key: inner,
      value: nested,
      top: key,
      depth: 1,
    })),
  ]);
  return all
    .flatMap(({ depth, ...source }) => {
      const meaning = looseMeaningOf(source.key);
      return meaning?.field === field ? { ...source, rank: meaning.rank + depth * 100 } : [];
    })
    .sort((a, b) => a.rank - b.rank);
}

function valuesOf(field: Field, { value, rank }: Source): string[] {
  if (field !== 'updated_at') return textsOf(field, value);
  const time = textOf(Array.isArray(value) ? value[0] : value).replace(/`| \(.*/g, '');
  return time !== '' && (rank === 0 || 'time' in parseTime(time)) ? [time] : [];
}

/** Carries another tool's handoff over through the synonym table, and adds nothing of its own. */
export function convertHandoff(other: Packet): Conversion {
  const draft: Draft = {};
  const used = new Set<string>();
  // The token is not carried over: it may be spent, and another tool's may be a credential.
  for (const field of [...TEXT_FIELDS, 'updated_at'] as const) {
    const sources = sourcesFor(field, other);
    const filled = sources.filter((source) => valuesOf(field, source).length > 0);
    const taken = isListField(field) ? sources : filled.slice(0, 1);
    for (const { top } of taken) used.add(top);
    if (filled.length > 0) draft[field] = [...new Set(taken.flatMap((source) => valuesOf(field, source)))];
    else if (taken.length > 0 && taken.every(({ value }) => Array.isArray(value) && value.length === 0))
      draft[field] = ['none'];
  }
  const withContent = other.entries.filter((entry, index, all) => hasOwnContent(entry, all[index + 1]));
  return { draft, unused: [...new Set(withContent.map(({ key }) => key))].filter((key) => !used.has(key)) };
}
