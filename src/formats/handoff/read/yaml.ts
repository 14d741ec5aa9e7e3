import { isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { syntaxFault } from '../../../parse/faults.js';
import { parseYaml } from '../../../parse/yaml.js';
import type { Span } from '../../../text/lines.js';
import { isRecord } from '../../../text/values.js';
import type { Entry, Parsed } from './document.js';
import { fieldOf, isSingleValue } from './fields.js';

export function readYaml(text: string): Parsed {
  const parsed = parseYaml(text);
  if ('problem' in parsed) return parsed;
  const { document, value: values, secondDocument } = parsed;
  if (secondDocument !== undefined)
    return { problem: syntaxFault('a second YAML document starts here; a packet is one', secondDocument) };
  const problems: [] = [];
  if (!isMap(document.contents) || !isRecord(values)) return { form: 'yaml', entries: undefined, problems };

  const spanOf = ({ range: [start, end] }: ParsedNode): Span => ({
    start,
    end: start + text.slice(start, end).trimEnd().length,
  });
  const entries = document.contents.items.flatMap(({ key, value: node }): Entry[] => {
    if (!isScalar(key)) return [];
    const name = key.source;
    const keySpan = spanOf(key);
    // 0012e345 is a token and not a number, and a time is judged as it was written.
    const asWritten = isScalar(node) && node.value !== null && isSingleValue(fieldOf(name));
    const span = node ? spanOf(node) : { start: keySpan.end, end: keySpan.end };
    // To YAML, an unfilled {{slot}} is a map in a map.
    const slot = isMap(node) && text.startsWith('{{', span.start) ? text.slice(span.start, span.end) : undefined;
    return [
      {
        key: name,
        keySpan,
        value: asWritten ? node.source : (slot ?? values[name]),
        span,
        itemSpans: isSeq(node) ? node.items.map(spanOf) : undefined,
      },
    ];
  });
  return { form: 'yaml', entries, problems };
}
