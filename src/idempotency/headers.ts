import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { groupBy } from '../text/collections.js';
import { isRecord } from '../text/values.js';

/** They describe one connection or one moment, and a replay gets its own. */
const NOT_REPLAYED = new Set(['connection', 'date', 'idempotent-replayed', 'keep-alive', 'transfer-encoding']);

function entriesOf(given: unknown): [string, unknown][] {
  if (isRecord(given)) return Object.entries(given);
  const flat: unknown[] = Array.isArray(given) ? (Array.isArray(given[0]) ? given.flat() : given) : [];
  const pairs = flat.flatMap((name, index) =>
    index % 2 === 0 ? { name: String(name).toLowerCase(), value: flat[index + 1] } : [],
  );
  return [...groupBy(pairs, ({ name }) => name)].map(([name, group]) => [name, group.flatMap(({ value }) => value)]);
}

/** `given` is the last argument of `writeHead`: Node sends those headers without recording them. */
export function headersToReplay(res: ServerResponse, given?: unknown): OutgoingHttpHeaders {
  const all = [...Object.entries(res.getHeaders()), ...entriesOf(given)].map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  );
  return Object.fromEntries(all.filter(([name]) => !NOT_REPLAYED.has(name))) as OutgoingHttpHeaders;
}
