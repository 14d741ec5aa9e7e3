import type { Node } from 'jsonc-parser';
import { parseJson, valueOf } from '../../../parse/json.js';
import type { Span } from '../../../text/lines.js';
import { HANDOFF_RULES } from '../rules/declarations.js';
import type { Entry, Parsed } from './document.js';

const spanOf = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

function entryOf({ children: [key, value] = [] }: Node): Entry[] {
  if (!key || !value) return [];
  const itemSpans = value.type === 'array' ? value.children?.map(spanOf) : undefined;
  return [{ key: String(key.value), keySpan: spanOf(key), value: valueOf(value), span: spanOf(value), itemSpans }];
}

export function readJson(text: string): Parsed {
  const parsed = parseJson(text);
  if ('problem' in parsed) return parsed;
  const { root, extension } = parsed;
  return {
    form: 'json',
    entries: root.type === 'object' ? (root.children ?? []).flatMap(entryOf) : undefined,
    problems: extension
      ? [{ rule: HANDOFF_RULES.looseJson, message: `${extension.what} is not standard JSON`, at: extension }]
      : [],
  };
}
