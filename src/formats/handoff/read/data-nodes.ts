// JSON and YAML as one kind of tree, with the place of every key and value.
import type { Node } from 'jsonc-parser';
import type { Pair, ParsedNode } from 'yaml';
import { type Span, textAt } from '../../../text/lines.js';
import { isRecord } from '../../../text/values.js';

export interface DataNode extends Span {
  /** `plain` is a YAML value without quotes, which a `#` can end. */
  readonly kind: 'map' | 'list' | 'plain' | 'other';
  readonly value: unknown;
  /** Of a value in a map. */
  readonly key?: Span & { readonly name: string };
  /** In order, with repeated keys. What an alias or a merge key brings in is only in `value`. */
  readonly children: readonly DataNode[];
}

/** As numbers, version 1.10 would be 1.1, and a long id would lose its last digits. */
const asWritten = (value: unknown, written: string): unknown =>
  typeof value === 'number' && written !== String(value) ? written : value;

const recordOf = (children: readonly DataNode[]): Record<string, unknown> =>
  Object.fromEntries(children.map(({ key, value }) => [key?.name ?? '', value]));

export function jsonNode(node: Node, text: string, key?: DataNode['key']): DataNode {
  const [start, end] = [node.offset, node.offset + node.length];
  const children = (node.children ?? []).flatMap((child) => {
    if (child.type !== 'property') return jsonNode(child, text);
    const [name, value] = child.children ?? [];
    if (!name || !value) return [];
    return jsonNode(value, text, { name: String(name.value), start: name.offset, end: name.offset + name.length });
  });
  if (node.type === 'object') return { kind: 'map', start, end, key, children, value: recordOf(children) };
  if (node.type === 'array')
    return { kind: 'list', start, end, key, children, value: children.map(({ value }) => value) };
  return { kind: 'other', start, end, key, children, value: asWritten(node.value, text.slice(start, end)) };
}

type YamlItem = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

/**
 * `expanded` is the node's value with aliases resolved, and `offset` is where its document starts in `text`.
 * Nodes are told apart by their shape, so that this file does not load the YAML library.
 */
export function yamlNode(node: ParsedNode, expanded: unknown, text: string, offset: number): DataNode {
  const spanOf = ({ range: [from, to] }: ParsedNode): Span => ({
    start: offset + from,
    end: offset + from + text.slice(offset + from, offset + to).trimEnd().length,
  });
  const span = spanOf(node);
  if (!('items' in node)) {
    const value = 'value' in node ? asWritten(node.value, node.source) : expanded;
    return { kind: 'type' in node && node.type === 'PLAIN' ? 'plain' : 'other', ...span, children: [], value };
  }
  const items: readonly YamlItem[] = node.items;
  const inner = (name: string): unknown =>
    typeof expanded === 'object' ? Reflect.get(expanded ?? {}, name) : undefined;
  const children = items.flatMap((item, index): DataNode | [] => {
    if (!('key' in item)) return yamlNode(item, inner(String(index)), text, offset);
    if (!('value' in item.key) || item.key.source === '<<') return [];
    const key = { name: String(item.key.value), ...spanOf(item.key) };
    if (!item.value) return { kind: 'other', start: key.end, end: key.end, children: [], value: null, key };
    return { ...yamlNode(item.value, inner(key.name), text, offset), key };
  });
  const isMap = items[0] ? 'key' in items[0] : !Array.isArray(expanded);
  if (!isMap) return { kind: 'list', ...span, children, value: children.map(({ value }) => value) };
  return { kind: 'map', ...span, children, value: { ...(isRecord(expanded) && expanded), ...recordOf(children) } };
}

/** The node and all that are in it, in order. */
export function* allNodes(node: DataNode): Generator<DataNode> {
  yield node;
  for (const child of node.children) yield* allNodes(child);
}

/** The first key whose value a later one of the same name replaces. */
export function repeatedKeyIn(root: DataNode): Span | undefined {
  for (const { children } of allNodes(root)) {
    const last = new Map(children.map((child) => [child.key?.name, child]));
    const replaced = children.find((child) => child.key && last.get(child.key.name) !== child);
    if (replaced) return replaced.key;
  }
  return undefined;
}

const COMMENT = /(?:#|\/\/).*|\/\*[^]*?\*\//g;

/** In valid JSON or YAML, there is little else between the keys and the values. */
export function commentsIn(text: string, document: Span, root: DataNode | undefined): Span[] {
  const written = [...(root ? allNodes(root) : [])]
    .flatMap((node): Span[] => [...(node.key ? [node.key] : []), ...(node.children.length === 0 ? [node] : [])])
    .sort((a, b) => a.start - b.start);
  return [...written, { start: document.end }].flatMap(({ start: end }, index) => {
    const gap = { start: written[index - 1]?.end ?? document.start, end };
    return [...textAt(text, gap).matchAll(COMMENT)].map((found) => {
      const start = gap.start + found.index;
      return { start, end: start + found[0].length };
    });
  });
}
