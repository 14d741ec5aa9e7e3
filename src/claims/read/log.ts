// A handoff that is kept as a log says what was true at each entry. Only the newest speak of the present.
import type { Block } from '../../parse/markdown-tree.js';

interface Entry {
  /** The same for all the headings of one log. */
  readonly series: string;
  readonly rank: number;
  /** How far behind the newest it may be, and still be current. */
  readonly slack: number;
}

const SESSION = /\bsession[ #-]{0,2}(\d{1,3})(?![\w/-]|\.\d)/gi;
const DATE = /\b20\d\d-\d\d-\d\d\b/;

function entryOf({ kind, lines }: Block): Entry | undefined {
  if (kind !== 'heading') return undefined;
  const title = lines[0]?.text.slice(0, 300) ?? '';
  const sessions = [...title.matchAll(SESSION)].map(([, number]) => Number(number));
  // The highest number may be that of the session to come.
  if (sessions.length > 0) return { series: '#', rank: Math.max(...sessions), slack: 1 };
  const date = DATE.exec(title);
  if (!date) return undefined;
  return { series: title.slice(0, date.index), rank: Number(date[0].replaceAll('-', '')), slack: 0 };
}

/** Leaves out the section of an earlier session, or of a heading that comes again with a later date. */
export function withoutOldEntries(blocks: readonly Block[]): Block[] {
  const entries = blocks.map(entryOf);
  const newest = new Map<string, number>();
  for (const entry of entries) if (entry) newest.set(entry.series, Math.max(entry.rank, newest.get(entry.series) ?? 0));
  let oldLevel: number | undefined;
  return blocks.filter(({ kind, level }, index) => {
    const entry = entries[index];
    const isCurrent = entry !== undefined && entry.rank + entry.slack >= (newest.get(entry.series) ?? 0);
    if (isCurrent || (kind === 'heading' && level <= (oldLevel ?? 0))) oldLevel = undefined;
    // A title covers the whole file, and is often left as it was.
    if (entry && !isCurrent && index > 0) oldLevel ??= level;
    return oldLevel === undefined;
  });
}
