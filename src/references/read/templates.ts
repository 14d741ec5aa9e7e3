// A Markdown template that has fences of its own ends early for a parser, but not for its reader.
import { linesOf, type Span, textAt } from '../../text/lines.js';

const FENCE = /^\s*```([^`]*)$/;
const MARKDOWN = /^\s*(?:markdown|md)\b/i;

/** Each fence of Markdown with others inside it, as far as its author meant it to go. */
function nestedTemplatesIn(text: string): Span[] {
  if (!/``` ?(?:markdown|md)\b/i.test(text)) return [];
  const lines = [...linesOf(text)];
  const isBlank = (index: number): boolean => (lines[index]?.text ?? '').trim() === '';
  const templates: Span[] = [];
  let [start, depth, isNested] = [0, 0, false];
  for (const [index, line] of lines.entries()) {
    const info = FENCE.exec(line.text)?.[1];
    if (info === undefined) continue;
    if (depth === 0) {
      if (MARKDOWN.test(info)) [start, depth, isNested] = [line.start, 1, false];
      continue;
    }
    // With no language, only the blank line's side tells a fence that opens from one that closes.
    const opens = info.trim() !== '' || (depth === 1 && isBlank(index - 1) && !isBlank(index + 1));
    depth += opens ? 1 : -1;
    isNested ||= opens;
    if (depth === 0 && isNested) templates.push({ start, end: line.end });
  }
  return templates;
}

/** The text with those templates blanked, so that every offset stays the same. */
export function withoutNestedTemplates(text: string): string {
  let [result, done] = ['', 0];
  for (const template of nestedTemplatesIn(text)) {
    result += text.slice(done, template.start) + textAt(text, template).replace(/[^\r\n]/g, ' ');
    done = template.end;
  }
  return result + text.slice(done);
}
