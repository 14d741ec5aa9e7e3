// How 0.1.0 read a packet's fields, faults included. Its receipts hold only a hash of that reading, so this folder
// must never be improved. Later receipts also hash the text, and need no such copy.
import { isUtf8 } from 'node:buffer';
import { findFrontMatter } from '../../../../parse/front-matter.js';
import { parseJson, valueOf } from '../../../../parse/json.js';
import { loadYaml } from '../../../../parse/on-demand.js';
import { isRecord } from '../../../../text/values.js';
import { formOf } from '../../read/document.js';
import { type Field, fieldOf, isSingleValue } from '../../read/fields.js';
import { hashOfFields } from '../receipt.js';
import { sections } from './sections.js';

type Pair = readonly [key: string, value: unknown];

export function releasedText(source: Uint8Array): string {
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
  const parsed = parseJson(text);
  const value = 'root' in parsed && valueOf(parsed.root);
  return isRecord(value) ? Object.entries(value) : [];
}

async function yamlPairs(text: string): Promise<Pair[]> {
  const parsed = (await loadYaml()).parseYaml(text);
  if ('problem' in parsed || !isRecord(parsed.value)) return [];
  return Object.entries(parsed.value).map(([key, value]) => {
    const node = isSingleValue(fieldOf(key)) && parsed.document.get(key, true);
    return [key, isRecord(node) && node.type !== undefined && value !== null ? node.source : value];
  });
}

async function markdownPairs(text: string): Promise<Pair[]> {
  const block = findFrontMatter(text);
  const hasKeys = block?.bodyStart !== undefined && /^["']?\w[\w -]*["']?:/m.test(text.slice(block.start, block.end));
  if (!hasKeys) return sections(text, []);
  const pairs = await yamlPairs(text.slice(0, block.end));
  const given = pairs.flatMap(([key]) => fieldOf(key) ?? []);
  return [...pairs, ...sections(text.slice(block.bodyStart), given)];
}

const READERS = { json: jsonPairs, yaml: yamlPairs, markdown: markdownPairs };

/** The token that 0.1.0 found in this file, and the `content_sha256` that it gave it. */
export async function releasedSeal(path: string, bytes: Uint8Array): Promise<{ token?: string; hash: string }> {
  const text = releasedText(bytes);
  const pairs = await READERS[formOf(path, text)](text);
  const textsOf = (field: Field): string[] => {
    const value = pairs.find(([key]) => fieldOf(key) === field)?.[1];
    return (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);
  };
  return { token: textsOf('resume_token')[0], hash: hashOfFields(textsOf) };
}
