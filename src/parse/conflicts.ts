// Merge conflicts in Markdown, where no parser objects to them.
import type { Fault } from '../model/rule.js';
import { indexAt, type Span } from '../text/lines.js';
import { allBlocks } from './markdown-tree.js';
import { mergeConflictAt } from './faults.js';
import { loadMarkdown } from './on-demand.js';

/** A whole conflict, so that a heading's underline or a quoted mark is never taken for one. */
const MARK = /^(?:<{7}|>{7})(?= |$)|^={7}$/gm;

function conflictsIn(text: string): Span[] {
  const conflicts: Span[] = [];
  let [start, isDivided] = [-1, false];
  for (const { 0: mark, index } of text.includes('<<<<<<<') ? text.matchAll(MARK) : []) {
    if (mark.startsWith('<')) [start, isDivided] = [index, false];
    else if (mark.startsWith('=')) isDivided = start !== -1;
    else if (isDivided) {
      conflicts.push({ start, end: index });
      [start, isDivided] = [-1, false];
    }
  }
  return conflicts;
}

const MAX_PARSED = 400_000;

/** The first one. A conflict that is wholly inside a code fence is only being shown. */
export async function conflictOutsideFences(text: string): Promise<Fault | undefined> {
  const conflicts = conflictsIn(text);
  if (conflicts.length === 0) return undefined;
  // Parsing more might not fit in memory.
  if (text.length > MAX_PARSED) return mergeConflictAt(conflicts[0]?.start ?? 0);
  const { blocks } = (await loadMarkdown()).parseMarkdown(text);
  const fences = [...allBlocks(blocks)].filter(({ kind }) => kind === 'fence');
  const first = conflicts.find(({ start, end }) => end > (fences[indexAt(fences, start)]?.end ?? -1));
  return first && mergeConflictAt(first.start);
}
