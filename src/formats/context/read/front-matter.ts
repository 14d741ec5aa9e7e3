import { findFrontMatter } from '../../../parse/front-matter.js';
import { linesOf, type Span } from '../../../text/lines.js';

interface Field {
  /** With the items of a list below it joined by commas. */
  value: string;
  readonly at: Span;
}

/** Read by lines and never as YAML: Cursor's documented unquoted globs are not valid YAML. */
export function fieldsOf(text: string): Map<string, Field> {
  const fields = new Map<string, Field>();
  const block = findFrontMatter(text);
  if (block?.bodyStart === undefined) return fields;
  let last: Field | undefined;
  for (const line of linesOf(text.slice(0, block.end), block.start)) {
    const content = line.text.replace(/\s#.*/, '').trim();
    const [, key, value = ''] = /^["']?(\w[\w.-]*)["']? ?:(.*)/.exec(content) ?? [];
    if (key && /^\S/.test(line.text)) fields.set(key, (last = { value: value.trim(), at: line }));
    else if (last && content !== '' && !content.startsWith('#')) last.value += `,${content.replace(/^- /, '')}`;
  }
  return fields;
}
