import { type Field, FIELDS, isListField } from '../packet/fields.js';
import type { Form } from '../paths.js';

export type Draft = Partial<Record<Field, readonly string[]>>;

/** A field beyond the eight. */
export interface Extra {
  readonly key: string;
  readonly texts: readonly string[];
  /** What JSON and YAML get in place of the texts. */
  readonly value?: unknown;
}

/** It fails the gate until someone replaces it. */
export const PLACEHOLDER = 'TODO';

const CODE_SPAN = /(?<![`\\])(`{1,2})(?!`)[^`]{1,500}\1(?!`)/.source;
const NEEDS_ESCAPE = new RegExp(String.raw`${CODE_SPAN}|\\(?=[!-/:-@[-\`{-~])|<(?=[!/a-z])`, 'g');

/** Keeps a line from being read as a heading, a label, a list, a fence or a tag. Code spans stay as they are. */
const escaped = (line: string): string =>
  line
    .replace(NEEDS_ESCAPE, (found) => (found.startsWith('`') ? found : `\\${found}`))
    .replace(/^(?:[#>*_+=~[|-]|`(?=``))/, '\\$&')
    .replace(/^(\d+)(?=[.)])/, '$1\\');

function fenced(lines: readonly string[]): string[] {
  const runs = lines.flatMap((line) => /^\s*(`{3,})/.exec(line)?.[1] ?? []);
  const fence = `${runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '``')}\``;
  return [fence, ...lines, fence];
}

const isListItem = (line: string): boolean => /^\s*(?:[-*+]|\d+[.)]) /.test(line);

/** The lines of a text that has fences of its own, which stay as they are. Undefined if it has none, or one is left open. */
function aroundFences(lines: readonly string[]): string[] | undefined {
  let open: string | undefined;
  let fences = 0;
  const kept: string[] = [];
  for (const line of lines) {
    const mark = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    const isProse = open === undefined && mark === undefined;
    if (open === undefined) open = mark;
    else if (mark?.startsWith(open) && line.trim() === mark) [open, fences] = [undefined, fences + 1];
    kept.push(isProse && (kept.length === 0 || !isListItem(line)) ? line.replace(/\S.*/, escaped) : line);
  }
  return open === undefined && fences > 0 ? kept : undefined;
}

/** Several lines are a script, and stay apart in a fence, unless they have one or are a nested list. */
function markdownLines(text: string): string[] {
  const lines = text.trim().split(/\r\n?|\n/);
  const [first = '', ...others] = lines;
  const withOwnFences = aroundFences(lines);
  if (withOwnFences) return withOwnFences;
  if (others.every(isListItem)) return [escaped(first), ...others];
  return first.endsWith(':') ? [escaped(first), ...fenced(others)] : fenced([first, ...others]);
}

function markdownSection(title: string, texts: readonly string[], isList: boolean): string {
  const blocks = texts.map(markdownLines).map((lines) => (isList ? `- ${lines.join('\n  ')}` : lines.join('\n')));
  return `## ${title.charAt(0).toUpperCase()}${title.slice(1).replace(/\s+/g, ' ')}\n\n${blocks.join('\n')}\n`;
}

/** The text of a new packet. Fields that the draft lacks get a placeholder. */
export async function composePacket(draft: Draft, form: Form, extras: readonly Extra[] = []): Promise<string> {
  const fields = FIELDS.map((field) => {
    const texts = draft[field]?.length ? draft[field] : [PLACEHOLDER];
    return { key: field, texts, isList: isListField(field) || texts.length > 1 };
  });
  if (form === 'markdown') {
    return [
      '# Handoff\n',
      ...fields.map(({ key, texts, isList }) => markdownSection(key.replace('_', ' '), texts, isList)),
      ...extras.map(({ key, texts }) => markdownSection(key, texts, texts.length > 1)),
    ].join('\n');
  }
  const packet = Object.fromEntries([
    ...fields.map(({ key, texts, isList }): [string, unknown] => [key, isList ? texts : texts[0]]),
    ...extras.map(({ key, texts, value }): [string, unknown] => [key, value === undefined ? texts : value]),
  ]);
  return form === 'json'
    ? `${JSON.stringify(packet, null, 2)}\n`
    : (await import('yaml')).stringify(packet, { lineWidth: 0 });
}
