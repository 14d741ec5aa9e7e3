// Where each part of a JSON or YAML value is written.
import type { Node } from 'jsonc-parser';
import type { Pair, ParsedNode } from 'yaml';
import type { Span } from '../../../../text/lines.js';

export interface Place extends Span {
  readonly key?: Span;
  /** By key, or by index in a list. */
  readonly inner?: ReadonlyMap<string, Place>;
  /** A key, at any depth, whose value a later one of the same name replaces. */
  readonly repeatedKey?: Span;
}

function placeWith(start: number, end: number, entries: readonly [string, Place][]): Place {
  const inner = new Map(entries);
  const repeats = entries.map(([name, place]) => (inner.get(name) === place ? place.repeatedKey : place.key));
  return { start, end, inner, repeatedKey: repeats.find(Boolean) };
}

export function jsonPlace({ type, offset, length, children = [] }: Node): Place {
  const entries = children.map((child, index): [string, Place] => {
    const [key, value] = type === 'object' ? (child.children ?? []) : [];
    return key && value
      ? [String(key.value), { ...jsonPlace(value), key: jsonPlace(key) }]
      : [String(index), jsonPlace(child)];
  });
  return placeWith(offset, offset + length, entries);
}

/** Nodes are told apart by their shape, so that this file does not load the YAML library. */
export function yamlPlace(node: ParsedNode, offset: number): Place {
  const items: readonly (ParsedNode | Pair<ParsedNode, ParsedNode | null>)[] = 'items' in node ? node.items : [];
  const entries = items.map((item, index): [string, Place] => {
    if (!('key' in item)) return [String(index), yamlPlace(item, offset)];
    const name = 'value' in item.key ? String(item.key.value) : '';
    return [name, { ...yamlPlace(item.value ?? item.key, offset), key: yamlPlace(item.key, offset) }];
  });
  return placeWith(offset + node.range[0], offset + node.range[1], entries);
}
