import { defineRule, type Example, fileExample } from '../model/rule.js';
import { allBlocks } from '../parse/markdown-tree.js';
import { loadMarkdown } from '../parse/on-demand.js';
import { indexAt, type Span } from '../text/lines.js';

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

const conflicted = (...lines: string[]): Example => {
  const marks: Partial<Record<string, string>> = {
    '<': `${'<'.repeat(7)} HEAD`,
    '=': '='.repeat(7),
    '>': `${'>'.repeat(7)} other`,
  };
  return fileExample('AGENTS.md', lines.map((line) => `${marks[line] ?? line}\n`).join(''));
};

export const conflictMarkersRule = defineRule<{ readonly text: string }>({
  id: 'file/conflict-markers',
  group: 'structure',
  severity: 'error',
  reason:
    'An unresolved merge conflict gives an agent two versions of its orders. Markers shown in a code fence are fine.',
  recovery: 'Resolve the merge conflict in {file}: keep one side and delete the marker lines.',
  bad: () => conflicted('<', 'Use tabs.', '=', 'Use spaces.', '>'),
  good: () => conflicted('Use tabs.'),
  async check({ text }) {
    const conflicts = conflictsIn(text);
    if (conflicts.length === 0) return [];
    const fences = [...allBlocks((await loadMarkdown()).parseMarkdown(text).blocks)].filter(
      ({ kind }) => kind === 'fence',
    );
    const first = conflicts.find(({ start, end }) => end > (fences[indexAt(fences, start)]?.end ?? -1));
    return first
      ? [{ message: 'the file holds an unresolved merge conflict', at: { start: first.start, end: first.start + 7 } }]
      : [];
  },
});
