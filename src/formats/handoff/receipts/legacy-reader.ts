// How 0.1.0 read a packet's fields, faults included. Its receipts hold only a hash of that reading, so this file must
// never be improved, and shares no code with the live reader. Later receipts also hash the text, and need no such copy.
import { isUtf8 } from 'node:buffer';
import { parse as parseJsonc } from 'jsonc-parser';
import { sha256 } from '../../../text/hash.js';
import { isRecord, tryParseJson } from '../../../text/values.js';

/** In the order in which they are hashed. */
const FIELDS = [
  'assumptions',
  'completed',
  'next_action',
  'objective',
  'resume_token',
  'risks',
  'unresolved',
  'updated_at',
] as const;

type Field = (typeof FIELDS)[number];

const fieldOf = (key: string): Field | undefined =>
  FIELDS.find((field) => field.replace('_', '') === key.toLowerCase().replace(/[\s_-]/g, ''));

const isSingleValue = (field: Field | undefined): boolean => field === 'updated_at' || field === 'resume_token';

interface OldLine {
  readonly kind: 'text' | 'heading' | 'code' | 'ignored';
  readonly text: string;
  readonly level?: number;
}

const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;

/** Also says whether a comment is left open. */
function withoutComments(text: string, startsInside: boolean): [string, boolean] {
  let result = '';
  let inside = startsInside;
  while (result.length < text.length) {
    const mark = text.indexOf(inside ? '-->' : '<!--', result.length);
    const stop = mark === -1 ? text.length : inside ? mark + 3 : mark;
    result += inside ? ' '.repeat(stop - result.length) : text.slice(result.length, stop);
    if (mark !== -1) inside = !inside;
  }
  return inside && !startsInside && result.trim() !== '' ? [text, false] : [result, inside];
}

function outsideCode(text: string): OldLine {
  const [marks = '', hashes] = /^ {0,3}(#{1,6})(?:[ \t]+|$)/.exec(text) ?? [];
  const isRule = /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replace(/[ \t]/g, ''));
  if (hashes === undefined) return { kind: isRule ? 'ignored' : 'text', text };
  const title = text.slice(marks.length).trimEnd();
  return { kind: 'heading', level: hashes.length, text: title.replace(/(?:^|[ \t])#+$/, '').trimEnd() };
}

const opensParagraph = (line: OldLine | undefined, before: OldLine | undefined): line is OldLine =>
  line?.kind === 'text' &&
  /^ {0,3}[^\s>]/.test(line.text) &&
  !LIST_MARKER.test(line.text) &&
  (before?.kind !== 'text' || before.text.trim() === '');

function scan(source: string): OldLine[] {
  const lines: OldLine[] = [];
  let fence: string | undefined;
  let inComment = false;
  for (let text of source.split(/\r\n?|\n/)) {
    if (fence !== undefined) {
      if (text.trimStart().startsWith(fence) && /^(?:`+|~+)$/.test(text.trim())) fence = undefined;
      lines.push({ text, kind: fence === undefined ? 'ignored' : 'code' });
      continue;
    }
    [text, inComment] = withoutComments(text, inComment);
    const previous = lines.at(-1);
    fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text.replace(LIST_MARKER, '').trimStart())?.[0];
    const underlines = /^ {0,3}(?:=+|--+)[ \t]*$/.test(text) && opensParagraph(previous, lines.at(-2));
    if (underlines) lines[lines.length - 1] = { ...previous, kind: 'heading', level: text.includes('=') ? 1 : 2 };
    lines.push(fence !== undefined || underlines ? { text, kind: 'ignored' } : outsideCode(text));
  }
  return lines;
}

const LAYOUT_TAG = /^\s*(?:<\/?(?:details|div|p|ul|ol|br|hr)\b[^<>]*>\s*)*(?:<summary>.*)?$/i;

const unescape = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');

const hasContent = ({ kind, text }: OldLine): boolean =>
  kind === 'code' ? text.trim() !== '' : kind !== 'ignored' && !LAYOUT_TAG.test(text);

const unlisted = ({ text, kind }: OldLine): string => (kind === 'text' ? text.replace(LIST_MARKER, '') : text);

const contentOf = (line: OldLine): string =>
  line.kind === 'text'
    ? unlisted(line)
        .replace(/^\s*(?:>\s*|\[[ xX]\](?:\s+|$))?/, '')
        .trimEnd()
    : line.text.trim();

function itemsOf(lines: readonly OldLine[], isNextAction: boolean): string[] {
  const items: { text: string; isTicked: boolean }[] = [];
  let listIndent = Infinity;
  let previous: OldLine | undefined;
  for (const [index, line] of lines.entries()) {
    if (!hasContent(line)) continue;
    if (line.kind === 'heading') listIndent = Infinity;
    const indent = line.text.search(/\S/);
    const isBullet = line.kind === 'text' && LIST_MARKER.test(line.text);
    const isNested = indent > listIndent;
    const afterHeading = previous?.kind === 'heading';
    const afterLead =
      listIndent === Infinity && (isNextAction || afterHeading || /:[*_\s]{0,4}$/.test(previous?.text ?? ''));
    const last = line.kind === 'heading' ? undefined : items.at(-1);
    if (last && (isNested || afterLead || (lines[index - 1] === previous && !isBullet))) {
      last.text += (afterHeading && line.kind !== 'code' ? ' – ' : ' ') + contentOf(line);
    } else {
      items.push({ text: contentOf(line), isTicked: /^\[x\]/i.test(unlisted(line)) });
    }
    if (isBullet && !isNested) listIndent = indent;
    previous = line;
  }
  const firstOpen = isNextAction ? items.findIndex(({ isTicked }) => !isTicked) : 0;
  return items.slice(Math.max(0, firstOpen)).map(({ text }) => text);
}

function singleValue(lines: readonly OldLine[], field: Field): string {
  const texts = lines.filter((line) => line.kind !== 'heading' && hasContent(line)).map(contentOf);
  const text = texts.find((each) => !each.endsWith(':')) ?? texts[0] ?? '';
  const wrapped = field === 'updated_at' ? /^(`{1,2}|[*_]{1,2}|["'])(.*?)\1/ : /^(`{1,2}|\*{1,2}|["'])(.*?)\1/;
  return wrapped.exec(text)?.[2] ?? text.split(/\s(?:[|·•—–]|by\s|\(|-\s)|<br|\\$/, 1).join('');
}

const sectionValue = (field: Field, lines: readonly OldLine[]): string[] =>
  (isSingleValue(field) ? [singleValue(lines, field)] : itemsOf(lines, field === 'next_action')).map(unescape);

interface Label {
  readonly index: number;
  readonly field: Field | undefined;
  readonly level: number;
  readonly rest: string;
  readonly weak: boolean;
}

const BOLD_LEVEL = 7;
const BULLET_LEVEL = 8;
const BOLD_LABEL = /^( {0,3}(?:[-*+>] {1,3})?)(\*\*|__)([^*:：]{1,60}?)(?: ?[:：] ?\2|\2 ?[:：]|\2(?=\s*$))/;
const PLAIN_LABEL = /^ {0,3}(?:(?:[-*+] )?([\w -]{1,60}):(?= +\S)|\|([^|]{1,200})\|(?= +[^|\s][^|]* \|))/;
const BETWEEN_LABELS = / {0,4}(?:[|·•]|<br ?\/?>) {0,4}(?=\*\*[^*]{1,60}(?::\*\*|\*\*:))/;

const fieldIn = (text: string): Field | undefined =>
  fieldOf(
    text
      .slice(0, 200)
      .replace(/\\(?=_)|[*`]/g, '')
      .replace(/^[^\p{L}]+|[^\p{L}\p{N})]+$/gu, ''),
  );

const splitAtLabels = (line: OldLine): OldLine[] =>
  line.kind === 'text' && BOLD_LABEL.test(line.text)
    ? line.text.split(BETWEEN_LABELS).map((text) => ({ ...line, text }))
    : [line];

function markedLabel({ kind, text, level }: OldLine, index: number): Label | [] {
  if (level !== undefined) {
    const [lead = ''] = /^[^:：]{1,60}[:：][*_]{0,2}/.exec(text) ?? [];
    const weak = lead !== '' && /[^*_]/.test(text.slice(lead.length));
    return { index, field: fieldIn(weak ? lead : text), level, rest: weak ? text.slice(lead.length) : '', weak };
  }
  const [whole, prefix = '', , key = ''] = (kind === 'text' && BOLD_LABEL.exec(text)) || [];
  if (whole === undefined) return [];
  const weak = LIST_MARKER.test(prefix);
  return { index, field: fieldIn(key), level: weak ? BULLET_LEVEL : BOLD_LEVEL, rest: text.slice(whole.length), weak };
}

function plainLabels(lines: readonly OldLine[], given: ReadonlySet<Field | undefined>): Label[] {
  return lines.flatMap(({ kind, text }, index) => {
    const [whole = '', inLine, inCell = ''] = (kind === 'text' && PLAIN_LABEL.exec(text)) || [];
    const field = fieldIn(inLine ?? inCell);
    const counts = isSingleValue(field) && !given.has(field) && !/^\|[ :]*-/.test(lines[index + 1]?.text ?? '');
    return counts ? { index, field, level: BULLET_LEVEL, rest: text.slice(whole.length), weak: true } : [];
  });
}

function fieldLabels(all: readonly Label[], inFrontMatter: readonly Field[]): Set<Label> {
  const named = all.filter(({ field }) => field !== undefined);
  const outermost = new Map<Field | undefined, number>(inFrontMatter.map((field) => [field, 0]));
  for (const { field, level, weak } of named) {
    if (!weak) outermost.set(field, Math.min(level, outermost.get(field) ?? level));
  }
  const fields = new Set<Label>();
  let above: Label | undefined;
  for (const label of named) {
    const level = outermost.get(label.field);
    const isInText = above !== undefined && label.level > above.level && !isSingleValue(above.field);
    if (level === undefined || !(label.weak || (isInText && label.level > level))) fields.add((above = label));
  }
  return fields;
}

function sections(body: string, inFrontMatter: readonly Field[]): [Field, string[]][] {
  const lines = scan(body).flatMap(splitAtLabels);
  const marked = lines.flatMap(markedLabel);
  const plain = plainLabels(lines, new Set([...inFrontMatter, ...marked.map(({ field }) => field)]));
  const all = [...marked, ...plain].sort((a, b) => a.index - b.index);
  const fields = fieldLabels(all, inFrontMatter);
  const found = new Map<Field, string[]>();
  for (const [position, label] of all.entries()) {
    const { field, level, index, rest } = label;
    if (!field || !fields.has(label) || found.has(field)) continue;
    const next = all.slice(position + 1).find((later) => fields.has(later) || later.level <= level);
    found.set(field, sectionValue(field, [{ kind: 'text', text: rest }, ...lines.slice(index + 1, next?.index)]));
  }
  return [...found];
}

type Pair = readonly [key: string, value: unknown];

export function legacyText(source: Uint8Array): string {
  const bytes = Buffer.from(source);
  const [first, second, third, fourth] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth);
  if (isBig) bytes.subarray(0, bytes.length & ~1).swap16();
  const text = bytes.toString(isLittle || isBig ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1');
  return text.replace(/^(?:\ufeff|\xef\xbb\xbf)/, '');
}

function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim();
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('; ');
  if (!isRecord(value)) return '';
  const pairs = Object.entries(value);
  const [only] = pairs;
  if (only && pairs.length === 1 && /^[^a-z]|\s/.test(only[0])) return `${only[0]}: ${textOf(only[1])}`.trim();
  const told = Object.values(value).filter((part) => typeof part !== 'number');
  return textOf(told.length === 0 ? pairs.map((pair) => pair.join(': ')) : told);
}

function jsonPairs(text: string): Pair[] {
  const value: unknown = parseJsonc(text, [], { allowTrailingComma: true });
  return isRecord(value) ? Object.entries(value) : [];
}

async function yamlPairs(text: string): Promise<Pair[]> {
  const options = { uniqueKeys: false, merge: true, logLevel: 'silent' } as const;
  const document = (await import('yaml'))
    .parseAllDocuments(text.replace(/\r(?!\n)/g, '\n'), options)
    .find(({ contents }) => contents && contents.range[1] > contents.range[0]);
  const values: unknown = document?.errors.length === 0 ? document.toJS() : undefined;
  if (!document || !isRecord(values)) return [];
  return Object.entries(values).map(([key, value]) => {
    const node = isSingleValue(fieldOf(key)) && document.get(key, true);
    return [key, isRecord(node) && node.type !== undefined && value !== null ? node.source : value];
  });
}

async function markdownPairs(text: string): Promise<Pair[]> {
  const [whole, frontMatter = ''] =
    /^(---[ \t]*[\r\n][^]*?)(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?![^\r\n])/.exec(text) ?? [];
  if (whole === undefined || !/^["']?\w[\w -]*["']?:/m.test(frontMatter)) return sections(text, []);
  const pairs = await yamlPairs(frontMatter);
  const given = pairs.flatMap(([key]) => fieldOf(key) ?? []);
  return [...pairs, ...sections(text.slice(whole.length), given)];
}

function pairsIn(path: string, text: string): Pair[] | Promise<Pair[]> {
  if (/\.json$/i.test(path)) return jsonPairs(text);
  if (/\.ya?ml$/i.test(path)) return yamlPairs(text);
  if (/\.md$/i.test(path)) return isRecord(tryParseJson(text)) ? jsonPairs(text) : markdownPairs(text);
  if (/^\s*(?:[{[]|\/[/*])/.test(text)) return jsonPairs(text);
  const isMarkdown = /^(?:#+ |(?:- )?\*\*)objective\b/im.test(text) || /\.markdown$/i.test(path);
  return isMarkdown ? markdownPairs(text) : yamlPairs(text);
}

/** The token that 0.1.0 found in this file, and the `content_sha256` that it gave it. */
export async function legacySeal(path: string, bytes: Uint8Array): Promise<{ token?: string; hash: string }> {
  const pairs = await pairsIn(path, legacyText(bytes));
  const textsOf = (field: Field): string[] => {
    const value = pairs.find(([key]) => fieldOf(key) === field)?.[1];
    return (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);
  };
  const fields = FIELDS.map((field) => [field, textsOf(field).map((text) => text.replace(/\s+/g, ' '))]);
  return { token: textsOf('resume_token')[0], hash: sha256(JSON.stringify(Object.fromEntries(fields))) };
}
