import type { Node } from 'jsonc-parser';
import { parseJson, valueOf } from '../../../parse/json.js';
import { type Span, textAt } from '../../../text/lines.js';
import type { Entry, Parsed } from './document.js';
import { fieldOf, isSingleValue } from './fields.js';

const spanOf = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

/** 1.10 is a version, and not the number 1.1. */
function withNumbersAsWritten(node: Node, text: string): Node {
  if (node.children) return { ...node, children: node.children.map((child) => withNumbersAsWritten(child, text)) };
  const written = textAt(text, spanOf(node));
  return node.type === 'number' && String(node.value) !== written ? { ...node, value: written } : node;
}

function entryOf({ children: [key, node] = [] }: Node, text: string): Entry[] {
  if (!key || !node) return [];
  const name = String(key.value);
  const value = valueOf(isSingleValue(fieldOf(name)) ? node : withNumbersAsWritten(node, text));
  const itemSpans = node.type === 'array' ? node.children?.map(spanOf) : undefined;
  return [{ key: name, keySpan: spanOf(key), value, span: spanOf(node), itemSpans }];
}

export function readJson(text: string): Parsed {
  const parsed = parseJson(text);
  if ('problem' in parsed) return parsed;
  const { root, extension } = parsed;
  const entries = root.type === 'object' ? (root.children ?? []).flatMap((pair) => entryOf(pair, text)) : undefined;
  return { form: 'json', entries, extension };
}
