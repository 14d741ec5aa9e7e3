import type { Form } from '../names.js';
import { type Field, FIELDS, isListField } from '../read/fields.js';

export type Draft = Partial<Record<Field, readonly string[]>>;

/** It fails the gate until someone replaces it. */
export const PLACEHOLDER = 'TODO';

/** Keeps a value from being read as a heading, a label, a list, a fence or a comment. */
const asMarkdownText = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/\\(?=[!-/:-@[-`{-~])/g, '\\\\')
    .replaceAll('<!--', '<\\!--')
    .replace(/^(?:[#>*_+=~[-]|`(?=``))/, '\\$&')
    .replace(/^(\d+)(?=[.)])/, '$1\\');

function markdownSection(field: Field, value: string | readonly string[]): string {
  const title = field.charAt(0).toUpperCase() + field.slice(1).replace('_', ' ');
  const body =
    typeof value === 'string' ? asMarkdownText(value) : value.map((item) => `- ${asMarkdownText(item)}`).join('\n');
  return `## ${title}\n\n${body}\n`;
}

/** The text of a new packet. Fields that the draft lacks get a placeholder. */
export async function composePacket(draft: Draft, form: Form): Promise<string> {
  const entries = FIELDS.map((field) => {
    const items = draft[field]?.length ? draft[field] : [PLACEHOLDER];
    return [field, isListField(field) || items.length > 1 ? items : items.join('')] as const;
  });
  if (form === 'markdown') return ['# Handoff\n', ...entries.map((entry) => markdownSection(...entry))].join('\n');
  const packet = Object.fromEntries(entries);
  return form === 'json'
    ? `${JSON.stringify(packet, null, 2)}\n`
    : (await import('yaml')).stringify(packet, { lineWidth: 0 });
}
