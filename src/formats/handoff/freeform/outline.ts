// What a handoff in anyone's own words says, the same whatever form it was written in.
import type { Fault } from '../../../model/rule.js';
import type { Span } from '../../../text/lines.js';
import type { Field } from '../read/fields.js';
import { FIELD_OF, type Topic } from './meaning/phrases.js';
import { topicsOf } from './meaning/topics.js';

export type ItemState = 'done' | 'open';

export interface Item extends Span {
  readonly kind: 'paragraph' | 'bullet' | 'code' | 'table-head' | 'row' | 'value';
  /** As written, with its line breaks and all that is nested in it, but without its bullet or box. */
  readonly text: string;
  /** The text without an object's bookkeeping, such as its id and status. */
  readonly gist: string;
  /** Of an object: what it is about, with its other keys in brackets. */
  readonly annotated?: string;
  /** Undefined if nothing marks it either way. */
  readonly state?: ItemState | undefined;
  /** The list that is nested in it. */
  readonly children: readonly Item[];
}

/** A heading or a key. What comes before the first heading is a section with an empty title. */
export interface Section {
  readonly title: string;
  readonly at: Span;
  /** What the title means, in the order in which it says so. */
  readonly topics: readonly Topic[];
  /** The packet's field that it stands for. */
  readonly field: Field | undefined;
  /** Those before its first subsection. */
  readonly items: readonly Item[];
  readonly sections: readonly Section[];
  /** Of a key in JSON or YAML: the parsed value, whole. */
  readonly value?: unknown;
}

export interface Outline {
  readonly form: 'markdown' | 'text' | 'json' | 'yaml';
  /** The keys of front matter come first. */
  readonly sections: readonly Section[];
  /** Those of JSON and YAML, which are in no section. */
  readonly comments?: readonly Span[];
  /** A key of JSON or YAML that is given again, so that its first value is in no section. */
  readonly repeatedKey?: Span | undefined;
  /** Why some of it is not valid JSON or YAML. That part is read as plain text. */
  readonly problem?: Fault | undefined;
}

export function sectionOf(title: string, at: Span, items: readonly Item[], sections: readonly Section[] = []): Section {
  const topics = topicsOf(title);
  return { title, at, topics, field: topics[0] && FIELD_OF[topics[0]], items, sections };
}

/** Every section at any depth, in the order of the file. */
export const allSections = (sections: readonly Section[]): Section[] =>
  sections.flatMap((section) => [section, ...allSections(section.sections)]);
