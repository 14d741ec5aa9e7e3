import type { Problem, Span } from '../../../model/legacy.js';

export type Form = 'json' | 'yaml' | 'markdown';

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
  readonly problems: readonly Problem[];
}

export type Parsed = Document | { readonly problem: Problem };

export function formByName(path: string): Form | undefined {
  if (/\.json$/i.test(path)) return 'json';
  if (/\.ya?ml$/i.test(path)) return 'yaml';
  return /\.md$/i.test(path) ? 'markdown' : undefined;
}

export function formOf(path: string, text: string): Form {
  const byContent = (): Form => {
    if (/^\s*(?:[{[]|\/[/*])/.test(text)) return 'json';
    return /^(?:#+ |(?:- )?\*\*)objective\b/im.test(text) || /\.markdown$/i.test(path) ? 'markdown' : 'yaml';
  };
  return formByName(path) ?? byContent();
}

export async function parseDocument(text: string, form: Form): Promise<Parsed> {
  if (form === 'json') return (await import('./json.js')).readJson(text);
  if (form === 'yaml') return (await import('./yaml.js')).readYaml(text);
  return (await import('./markdown.js')).readMarkdown(text);
}
