import { findFrontMatter } from '../../../parse/front-matter.js';
import { linesOf, type Span } from '../../../text/lines.js';

interface Setting {
  /** With the items of a list below it joined by commas. */
  value: string;
  readonly at: Span;
}

/** Read by lines and never as YAML: Cursor's documented unquoted globs are not valid YAML. */
export function settingsOf(text: string): Map<string, Setting> {
  const settings = new Map<string, Setting>();
  const block = findFrontMatter(text);
  if (block?.bodyStart === undefined) return settings;
  let last: Setting | undefined;
  for (const line of linesOf(text.slice(0, block.end), block.start)) {
    const content = line.text.replace(/\s#.*/, '').trim();
    const [, key, value = ''] = /^["']?(\w[\w.-]*)["']? ?:(.*)/.exec(content) ?? [];
    if (key && /^\S/.test(line.text)) settings.set(key, (last = { value: value.trim(), at: line }));
    else if (last && content !== '' && !content.startsWith('#')) last.value += `,${content.replace(/^- /, '')}`;
  }
  return settings;
}
