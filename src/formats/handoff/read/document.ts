import type { LegacyProblem } from '../../../model/legacy.js';
import type { Fault } from '../../../model/rule.js';
import type { Span } from '../../../text/lines.js';
import { isRecord, tryParseJson } from '../../../text/values.js';
import { type Form, formByName } from '../names.js';

/** A top-level key, or a Markdown section. */
export interface Entry {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: unknown;
  readonly span: Span;
  /** Of the elements, if the value is a list. */
  readonly itemSpans?: readonly Span[];
}

export interface Document {
  readonly form: Form;
  /** In order, repeats included. Undefined if the top level is a list or a single value. */
  readonly entries: readonly Entry[] | undefined;
  readonly problems: readonly LegacyProblem[];
}

export type Parsed = Document | { readonly problem: Fault };

export function formOf(path: string, text: string): Form {
  const byContent = (): Form => {
    if (/^\s*(?:[{[]|\/[/*])/.test(text)) return 'json';
    return /^(?:#+ |(?:- )?\*\*)objective\b/im.test(text) || /\.markdown$/i.test(path) ? 'markdown' : 'yaml';
  };
  // A parsed packet that is given to the library arrives as JSON, whatever its name.
  if (/\.md$/i.test(path) && isRecord(tryParseJson(text))) return 'json';
  return formByName(path) ?? byContent();
}
