import type { Fault, Problem } from '../../../model/rule.js';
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
  /** Which elements are ticked, where the value itself does not show it. */
  readonly ticked?: readonly boolean[];
  /** The YAML values that a `#` ends, though the rest of the line does not look like a comment. */
  readonly cutShort?: readonly Span[];
  /** Prose stands where a time or a token should, so `span` may be the writer's own words. */
  readonly isUnclear?: boolean;
}

export interface Document {
  readonly form: Form;
  /** In order, repeats included. Undefined if the top level is a list or a single value. */
  readonly entries: readonly Entry[] | undefined;
  /** The first comment or trailing comma in JSON. */
  readonly extension?: Span & { readonly what: string };
  /** Why the front matter is not YAML. Its keys are then read line by line. */
  readonly frontMatterSlip?: Problem;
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
