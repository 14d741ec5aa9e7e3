import { type Document, isMap, isScalar, isSeq, type ParsedNode, visit } from 'yaml';
import { syntaxFault } from '../../../parse/faults.js';
import { parseYaml } from '../../../parse/yaml.js';
import { type Span, textAt } from '../../../text/lines.js';
import { isRecord } from '../../../text/values.js';
import type { Entry, Parsed } from './document.js';
import { fieldOf, isSingleValue } from './fields.js';

/** 1.10 is a version, and not the number 1.1. */
function withNumbersAsWritten(document: Document): unknown {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
  return document.toJS();
}

/** A comment that is meant as one follows a value, and has a space after its #. */
function cutShortIn(node: ParsedNode, text: string): Span[] {
  const spans: Span[] = [];
  visit(node, {
    Scalar(role, { type, range }) {
      const [start = 0, end = 0] = range ?? [];
      const comment = start === end && role !== null ? /^ *#/ : /^ *#[^\s#]/;
      if (type === 'PLAIN' && comment.test(text.slice(end, end + 10))) spans.push({ start, end });
    },
  });
  return spans;
}

function spanOf({ range: [start, end] }: ParsedNode, text: string): Span {
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

function entryOf(key: string, keySpan: Span, node: ParsedNode | null, value: unknown, text: string): Entry {
  if (!node) return { key, keySpan, value, span: { start: keySpan.end, end: keySpan.end } };
  const span = spanOf(node, text);
  // A token such as `true` is text, and to YAML an unfilled {{slot}} is a map in a map.
  const source = isScalar(node) && node.value !== null && isSingleValue(fieldOf(key)) ? node.source : undefined;
  const slot = isMap(node) && text.startsWith('{{', span.start) ? textAt(text, span) : undefined;
  const itemSpans = isSeq(node) ? node.items.map((item) => spanOf(item, text)) : undefined;
  return { key, keySpan, value: source ?? slot ?? value, span, itemSpans, cutShort: cutShortIn(node, text) };
}

export function readYaml(text: string): Parsed {
  const parsed = parseYaml(text);
  if ('problem' in parsed) return parsed;
  const { document, secondDocument } = parsed;
  if (secondDocument !== undefined)
    return { problem: syntaxFault('a second YAML document starts here; a packet is one', secondDocument) };
  const values = withNumbersAsWritten(document);
  if (!isMap(document.contents) || !isRecord(values)) return { form: 'yaml', entries: undefined };
  const entries = document.contents.items.flatMap(({ key, value }) =>
    isScalar(key) ? entryOf(key.source, spanOf(key, text), value, values[key.source], text) : [],
  );
  return { form: 'yaml', entries };
}
