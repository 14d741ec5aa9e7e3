import type { StateBlock } from 'markdown-it';

const LAYOUT_TAG = /^<\/?(?:details|summary|div|p|center)\b/i;
const FENCE = /^(?:```|~~~)/;

/**
 * Ends a block of HTML at a code fence straight under it. CommonMark reads on to the next blank line, so a fence with
 * a blank line in it would be opened by its closing marks, and hide the rest of the page.
 */
export function tagsAboveFence(state: StateBlock, start: number, end: number): boolean {
  const textOf = (line: number): string => state.getLines(line, line + 1, 0, false).trimStart();
  if (!LAYOUT_TAG.test(textOf(start))) return false;
  for (let line = start + 1; line < end; line += 1) {
    if (state.isEmpty(line) || (state.sCount[line] ?? 0) < state.blkIndent) return false;
    if (!FENCE.test(textOf(line))) continue;
    const token = state.push('html_block', '', 0);
    token.map = [start, line];
    token.content = state.getLines(start, line, state.blkIndent, true);
    state.line = line;
    return true;
  }
  return false;
}
