// The edits that --fix makes. Each works on the file's own characters, so that escapes stay as they were written.
import type { Edit } from '../../text/edits.js';
import type { Span } from '../../text/lines.js';
import type { Element } from './read/xml.js';

interface Attribute extends Span {
  /** `start` is at the white space before the name. */
  readonly name: string;
  readonly value: string;
}

function attributesOf(text: string, { start, tagEnd, name }: Element): Attribute[] {
  const from = start + name.length + 1;
  return [...text.slice(from, tagEnd).matchAll(/\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/gy)].map((match) => ({
    name: match[1] ?? '',
    value: match[2] ?? match[3] ?? '',
    start: from + match.index,
    end: from + match.index + match[0].length,
  }));
}

const attribute = (text: string, element: Element, name: string): Attribute | undefined =>
  attributesOf(text, element).find((each) => each.name === name);

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
const afterName = ({ start, name }: Element): number => start + name.length + 1;
const replaceElement = ({ start, end }: Element, text: string): Edit[] => [{ start, end, text }];

export function setSr(text: string, element: Element, value: string): Edit[] {
  const sr = attribute(text, element, 'sr');
  if (!sr) return [insert(afterName(element), ` sr="${value}"`)];
  return [{ start: sr.end - 1 - sr.value.length, end: sr.end - 1, text: value }];
}

export function moveSrFirst(text: string, element: Element): Edit[] | undefined {
  const sr = attribute(text, element, 'sr');
  return (
    sr && [
      insert(afterName(element), ` ${text.slice(sr.start, sr.end).trimStart()}`),
      { start: sr.start, end: sr.end, text: '' },
    ]
  );
}

export const addDvi = (text: string, root: Element): Edit[] => [
  insert(attribute(text, root, 'sr')?.end ?? afterName(root), ' dvi="1"'),
];

const contentOf = (text: string, { tagEnd, end }: Element): string =>
  end === tagEnd ? '' : text.slice(tagEnd, text.lastIndexOf('<', end - 1));

/** Nothing is rewritten that holds a comment, which would be lost, or two different values. */
export function strFromVal(text: string, element: Element): Edit[] | undefined {
  const value = attribute(text, element, 'val')?.value.replaceAll(']]>', ']]&gt;');
  const content = contentOf(text, element);
  if (value === undefined || (content.trim() !== '' && content !== value)) return undefined;
  const tag = `<Str sr="${element.sr ?? ''}" ve="${attribute(text, element, 've')?.value ?? '3'}"`;
  return replaceElement(element, value === '' ? `${tag}/>` : `${tag}>${value}</Str>`);
}

export function intFromValue(text: string, element: Element): Edit[] | undefined {
  const values = new Set(
    [attribute(text, element, 'val')?.value.trim(), contentOf(text, element).trim()].filter(Boolean),
  );
  const [value = ''] = values;
  if (values.size !== 1 || value.includes('<')) return undefined;
  const tag = `<Int sr="${element.sr ?? ''}"`;
  if (/^-?\d+$/.test(value)) return replaceElement(element, `${tag} val="${value}"/>`);
  return value.startsWith('%') ? replaceElement(element, `${tag}><var>${value}</var></Int>`) : undefined;
}

export function addPercent(text: string, element: Element): Edit[] | undefined {
  const isPlainName = /^\p{L}[\p{L}\p{N}_]*(?:\([^()<]*\))?$/u.test(contentOf(text, element));
  return isPlainName ? [insert(element.tagEnd, '%')] : undefined;
}
