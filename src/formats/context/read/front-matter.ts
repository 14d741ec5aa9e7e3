// The front matter of a skill, a subagent or a rule, read as leniently as agents read it.
import type { Problem } from '../../../model/rule.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { loadYaml } from '../../../parse/on-demand.js';
import { oncePer } from '../../../text/lazy.js';
import { linesOf, type Span } from '../../../text/lines.js';
import { isRecord } from '../../../text/values.js';

export const FIRST_LINE: Span = { start: 0, end: 3 };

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

export function keyAt(text: string, key: string): Span {
  const start = fieldsOf(text).get(key)?.at.start;
  return start === undefined ? FIRST_LINE : { start, end: start + key.length };
}

export type Header =
  | { readonly is: 'absent' | 'broken'; readonly problem: Problem }
  /** It is not valid YAML, but becomes so once its values are quoted, which the main loaders try. */
  | { readonly is: 'repaired'; readonly problem: Problem; readonly values: Record<string, unknown> }
  | { readonly is: 'valid'; readonly values: Record<string, unknown> };

/** A value on one line that YAML cannot take as plain text: it has a colon, or starts with a sign. */
const NEEDS_QUOTES = /^([ \t]*(?:[\w-]+:|-(?! [\w-]+:))[ \t]+)([@`*%&!].*|[[{].*\S.*|[^\s"'|>].*:(?:[ \t].*)?)$/gm;

export const headerOf = oncePer(async ({ text }: { readonly text: string }): Promise<Header> => {
  const block = findFrontMatter(text);
  const broken = (message: string, at = FIRST_LINE): Header => ({ is: 'broken', problem: { message, at } });
  if (!block) {
    // Further down, it is more likely an example.
    return /^---[ \t]*[\r\n]+(?:name|description):/m.test(text.slice(0, 500).split('```')[0] ?? '')
      ? broken('the front matter is not the first thing in the file')
      : { is: 'absent', problem: { message: 'there is no front matter', at: FIRST_LINE } };
  }
  if (block.bodyStart === undefined) return broken('the front matter is never closed with ---');

  const { parseYaml } = await loadYaml();
  const valuesOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});
  const source = text.slice(0, block.end);
  const parsed = parseYaml(source);
  if ('value' in parsed) return { is: 'valid', values: valuesOf(parsed.value) };
  const quoted = source.replace(NEEDS_QUOTES, (_, key: string, value: string) => key + JSON.stringify(value));
  const repaired = parseYaml(quoted);
  if ('value' in repaired) {
    const problem = { message: `in the front matter: ${parsed.problem.message}`, at: parsed.problem.at };
    return { is: 'repaired', problem, values: valuesOf(repaired.value) };
  }
  // Quoting moves the columns, but not the lines.
  const index = quoted.slice(0, repaired.problem.at?.start).split('\n').length - 1;
  const lines = [...linesOf(source.trimEnd())];
  return broken(`in the front matter: ${repaired.problem.message}`, lines[index] ?? lines.at(-1));
});

/** A field as text. Empty if it is missing, a list or a map. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value).trim() : '';
