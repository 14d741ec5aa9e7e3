import { stringify } from 'yaml';
import { validateHandoff } from '../../src/library.js';
import { EXAMPLE_NOW, EXAMPLE_PACKET } from '../../src/model/examples.js';

const NOW = EXAMPLE_NOW;

export type Fields = Record<string, unknown>;

export const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

/** Fresh by the real clock. */
export const packet = (changes: Fields = {}): Fields => ({ ...EXAMPLE_PACKET, updated_at: hoursAgo(1), ...changes });

export const stalePacket = (changes: Fields = {}) => packet({ updated_at: hoursAgo(100), ...changes });

/** Fresh at NOW. */
export const dated = (changes: Fields = {}): Fields => ({ ...EXAMPLE_PACKET, ...changes });

export const judge = (content: string | Uint8Array | Fields, path?: string) =>
  validateHandoff(content, { now: new Date(NOW), path });

const title = (name: string) => name.replace('_', ' ').replace(/^./, (first) => first.toUpperCase());
const body = (value: unknown) =>
  Array.isArray(value) ? value.map((item) => `- ${String(item)}`).join('\n') : String(value);
const each = (fields: Fields, write: (name: string, value: unknown) => string) =>
  Object.entries(fields)
    .map(([name, value]) => write(name, value))
    .join('');
const headings = (fields: Fields, marks = '##') =>
  each(fields, (name, value) => `${marks} ${title(name)}\n\n${body(value)}\n\n`);
const rename = (fields: Fields, spell: (name: string) => string) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [spell(name), value]));
const json = (fields: Fields) => `${JSON.stringify(fields, null, 2)}\n`;

/** Ways to write one packet, by file name. */
export const FORMS: Record<string, (fields: Fields) => string> = {
  'plain.json': json,
  'one-line.json': (fields) => JSON.stringify(fields),
  'camel.json': (fields) =>
    json(rename(fields, (name) => name.replace(/_(.)/, (_, letter: string) => letter.toUpperCase()))),
  'shouted.json': (fields) => json(rename(fields, (name) => name.toUpperCase().replace('_', '-'))),
  'block.yaml': (fields) => stringify(fields),
  'quoted.yml': (fields) =>
    `---\n# Paused\n${stringify(rename(fields, title), { defaultStringType: 'QUOTE_SINGLE' })}---\n`,
  'headings.md': (fields) => `# Handoff\n\n${headings(fields)}`,
  'decorated.md': (fields) => `\`\`\`\n## Risks\n\`\`\`\n\n${headings(fields, '#### 📌')}`,
  'underlined.md': (fields) => each(fields, (name, value) => `${title(name)}\n---\n\n${body(value)}\n\n`),
  'bold.md': (fields) =>
    each(fields, (name, value) => `**${title(name)}:**${Array.isArray(value) ? '\n' : ' '}${body(value)}\n\n`),
  'front-matter.md': ({ updated_at, resume_token, ...rest }) =>
    `---\n${stringify({ updated_at, resume_token })}---\n${headings(rest)}`,
};

/** Ways to save one text. */
export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

/** A Markdown packet, fresh at NOW, whose `fields` are written as `text`. */
export const markdownWith = (fields: string[], text: string) =>
  `${text}\n\n${headings(Object.fromEntries(Object.entries(dated()).filter(([name]) => !fields.includes(name))))}`;
