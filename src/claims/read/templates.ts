// A Markdown template that has fences of its own ends early for a parser, but not for its reader.

const FENCE = /^\s*```([^`]*)$/;
const MARKDOWN = /^\s*(?:markdown|md)\b/i;

/** Blanks each such template, as far as its author meant it to go. Every offset stays the same. */
export function withoutNestedTemplates(text: string): string {
  if (!/``` ?(?:markdown|md)\b/i.test(text)) return text;
  const lines = text.split('\n');
  const isBlank = (index: number): boolean => (lines[index] ?? '').trim() === '';
  let [first, depth, isNested] = [0, 0, false];
  for (const [index, line] of lines.entries()) {
    const info = FENCE.exec(line)?.[1];
    if (info === undefined) continue;
    if (depth === 0) {
      if (MARKDOWN.test(info)) [first, depth, isNested] = [index, 1, false];
      continue;
    }
    // With no language, only the blank line's side tells a fence that opens from one that closes.
    const opens = info.trim() !== '' || (depth === 1 && isBlank(index - 1) && !isBlank(index + 1));
    depth += opens ? 1 : -1;
    isNested ||= opens;
    if (depth > 0 || !isNested) continue;
    for (let inside = first; inside <= index; inside += 1) lines[inside] = ' '.repeat(lines[inside]?.length ?? 0);
  }
  return lines.join('\n');
}
