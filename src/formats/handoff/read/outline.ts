// What a handoff says, the same whatever form it was written in. A free-form handoff is searched for what its titles
// mean, and a packet is a strict view of the same outline.
import type { Fault } from '../../../model/rule.js';
import type { Span } from '../../../text/lines.js';
import type { Topic } from '../wording/phrases.js';
import type { DataNode } from './data-nodes.js';
import type { ItemState } from './done.js';
import type { Row } from './rows.js';
import { topicsOf } from './topics.js';

export interface Item extends Span {
  readonly kind: 'paragraph' | 'bullet' | 'code' | 'table-head' | 'row' | 'value';
  /** As written, with its line breaks and all that is nested in it, but without its bullet or box. */
  readonly text: string;
  /** The text without a fence, or without an object's bookkeeping, such as its id and status. */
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
  /** Those before its first subsection. */
  readonly items: readonly Item[];
  readonly sections: readonly Section[];
  /** Of a key in JSON or YAML: the parsed value, whole. */
  readonly value?: unknown;
}

export interface Outline {
  readonly form: 'markdown' | 'text' | 'json' | 'yaml';
  /** The top level of JSON, of YAML's first document, or of front matter. */
  readonly root?: DataNode | undefined;
  /** Of Markdown's body. */
  readonly rows: readonly Row[];
  /** The keys and rows, nested. They are worked out on first use, since a packet's check needs no topics. */
  readonly sections: () => readonly Section[];
  /** The words that are in no section: comments, and what a page hides. */
  readonly comments: () => readonly Span[];
  /** A key of JSON or YAML that is given again, so that its first value is in no section. */
  readonly repeatedKey?: () => Span | undefined;
  /** Why some of it is not valid JSON or YAML. That part is read as plain text. */
  readonly problem?: Fault | undefined;
  /** The front matter, if the problem is there. */
  readonly brokenFrontMatter?: Span | undefined;
  /** The first comment or trailing comma in JSON. */
  readonly extension?: (Span & { readonly what: string }) | undefined;
  /** Where a second YAML document starts. */
  readonly secondDocument?: number | undefined;
  /** It is so long that only its start and its end were read. */
  readonly isAbridged?: boolean;
}

export const sectionOf = (
  title: string,
  at: Span,
  items: readonly Item[],
  sections: readonly Section[] = [],
): Section => ({
  title,
  at,
  topics: topicsOf(title),
  items,
  sections,
});

/** Every section at any depth, in the order of the file. */
export const allSections = (sections: readonly Section[]): Section[] =>
  sections.flatMap((section) => [section, ...allSections(section.sections)]);

export interface Heading extends Span {
  readonly title: string;
  readonly level: number;
}

/** Puts each item under the heading before it, and each heading under the nearest higher one. */
export function nest(parts: Iterable<Heading | Item>): Section[] {
  const top: Section[] = [];
  const open: { level: number; sections: Section[] }[] = [];
  let items: Item[] | undefined;
  for (const part of parts) {
    if ('level' in part) {
      const { title, level, start, end } = part;
      while ((open.at(-1)?.level ?? 0) >= level) open.pop();
      const sections: Section[] = [];
      items = [];
      (open.at(-1)?.sections ?? top).push(sectionOf(title, { start, end }, items, sections));
      open.push({ level, sections });
    } else if (items) {
      items.push(part);
    } else {
      items = [part];
      top.push(sectionOf('', { start: part.start, end: part.start }, items));
    }
  }
  return top;
}

export const BULLET = /^[ \t]*(?:[-*+•・]|\d{1,9}[.)])(?:[ \t\u00a0]+|$)/;

/** An item's lines without its bullet, and without the indentation that only keeps them under the bullet. */
export function withoutBullet(written: string): string {
  const width = BULLET.exec(written)?.[0].length ?? 0;
  const [first = '', ...rest] = written.slice(width).split(/\r\n?|\n/);
  const outdented = rest.map((line) => line.slice(Math.min(width, line.length - line.trimStart().length)));
  return [first, ...outdented].join('\n').trim();
}
