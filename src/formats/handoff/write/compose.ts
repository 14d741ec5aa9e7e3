import type { Form } from '../names.js';
import { type Field, FIELDS, isListField } from '../read/fields.js';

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

/** Several lines are a script, and stay apart in a fence, unless they are a nested list. */
function markdownLines(text: string): string[] {
  const [first = '', ...others] = text.trim().split(/\r\n?|\n/);
  if (others.every((line) => /^\s*(?:[-*+]|\d+[.)]) /.test(line))) return [escaped(first), ...others];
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
