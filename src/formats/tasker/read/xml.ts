import type { Span } from '../../../text/lines.js';

/** Only what the checks need, since a large export has over a million elements. */
export interface Element {
  readonly name: string;
  readonly sr: string | undefined;
  readonly val: string | undefined;
  readonly start: number;
  /** Where the opening tag ends. */
  readonly tagEnd: number;
  end: number;
  text: string;
  children: readonly Element[];
}

export interface XmlDocument {
  readonly text: string;
  /** What the XML declaration says, if anything. */
  readonly declaredEncoding: string | undefined;
  readonly root: Element;
  readonly rootAttributes: Readonly<Partial<Record<string, string>>>;
  /** Elements whose `sr` is not their first attribute. */
  readonly srNotFirst: readonly Element[];
}

export const tagOf = ({ start, tagEnd }: Element): Span => ({ start, end: tagEnd });

export const child = (parent: Element, name: string): Element | undefined =>
  parent.children.find((each) => each.name === name);

export const childrenNamed = (parent: Element, name: string): Element[] =>
  parent.children.filter((each) => each.name === name);

export const childText = (parent: Element, name: string): string | undefined => child(parent, name)?.text.trim();

/** Shared by every leaf. */
export const NO_CHILDREN: readonly Element[] = [];

export function appendChild(parent: Element, element: Element): void {
  if (parent.children === NO_CHILDREN) parent.children = [element];
  else (parent.children as Element[]).push(element);
}

/** The elements below `parent` that pass `test`, in text order. A bundle is left out, as its keys may have any name. */
export function descendants(parent: Element, test: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const inner of parent.children) {
    if (test(inner)) found.push(inner);
    if (inner.name !== 'Bundle') descendants(inner, test, found);
  }
  return found;
}
