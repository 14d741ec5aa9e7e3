import { isRecord } from '../core/collections.js';
import type { Draft } from './compose.js';
import { type Field, FIELDS, isListField, TOKEN_PATTERN } from './fields.js';
import { type Packet, textOf } from './packet.js';
import { meaningOf } from './synonyms.js';
import { parseTime } from './time.js';

interface Source {
  readonly key: string;
  readonly rank: number;
  readonly value: unknown;
  /** The top-level key that it is, or is under. */
  readonly top: string;
}

export interface Conversion {
  readonly draft: Draft;
  /** Top-level keys that went nowhere. */
  readonly unused: readonly string[];
}

/** Bookkeeping beside an item's text. */
const METADATA = /^(?:id|status|state|pri|priority|commit|phase)$/i;

function textsOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const withoutMetadata = (item: unknown): unknown =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).filter(([key]) => !METADATA.test(key))) : item;
  // A bare number, as in "task": 2, counts something and describes nothing.
  return items.flatMap((item) => (typeof item === 'number' ? [] : textOf(withoutMetadata(item)))).filter(Boolean);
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
      const meaning = meaningOf(source.key);
      return meaning?.field === field ? { ...source, rank: meaning.rank + depth * 100 } : [];
    })
    .sort((a, b) => a.rank - b.rank);
}

function valuesOf(field: Field, { value, rank }: Source): string[] {
  const single = textOf(Array.isArray(value) ? value[0] : value).replace(/^`|`$/g, '');
  if (field === 'updated_at') return rank === 0 || 'time' in parseTime(single) ? [single].filter(Boolean) : [];
  // Another tool's "token" may be a credential, so only the field's own name is trusted.
  if (field === 'resume_token') return rank === 0 && TOKEN_PATTERN.test(single) ? [single] : [];
  return textsOf(value);
}

/** Carries another tool's handoff over through the synonym table, and adds nothing of its own. */
export function convertHandoff(other: Packet): Conversion {
  const draft: Draft = {};
  const used = new Set<string>();
  for (const field of FIELDS) {
    const sources = sourcesFor(field, other);
    const filled = sources.filter((source) => valuesOf(field, source).length > 0);
    const taken = isListField(field) ? sources : filled.slice(0, 1);
    for (const { top } of taken) used.add(top);
    if (filled.length > 0) draft[field] = [...new Set(taken.flatMap((source) => valuesOf(field, source)))];
    else if (taken.some(({ value }) => Array.isArray(value))) draft[field] = ['none'];
  }
  return { draft, unused: [...new Set(other.entries.map(({ key }) => key))].filter((key) => !used.has(key)) };
}
