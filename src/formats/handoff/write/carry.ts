// A section's items as the texts of a packet's field.
import type { Item, ItemState, Section } from '../freeform/outline.js';

export interface Carried {
  readonly text: string;
  readonly state: ItemState | undefined;
}

/** Joins lines that were only wrapped. Code and nested lists keep theirs. */
function textOf({ kind, gist, annotated }: Item): string {
  if (kind === 'value') return annotated ?? gist;
  const isWrapped = (kind === 'paragraph' || kind === 'bullet') && !/^[ \t]*(?:```|~~~)/m.test(gist);
  return isWrapped ? gist.replace(/\n(?![ \t]*(?:[-*+]|\d+[.)]) )[ \t]*/g, ' ') : gist;
}

const hasOpenWork = ({ children }: Item): boolean =>
  children.some((child) => child.state === 'open' || hasOpenWork(child));

/** An item is taken apart if an unticked box is nested in it, so that the box stays open work. */
function carried(item: Item): Carried[] {
  const text = textOf(item);
  if (item.state === 'open' || !hasOpenWork(item)) return [{ text, state: item.state }];
  const own = text.split(/\n(?=[ \t]*(?:[-*+]|\d+[.)]) )/, 1).join('');
  const parts = item.children.flatMap(carried).map((part) => ({ ...part, text: `${own} – ${part.text}` }));
  return item.state === 'done' ? [{ text: own, state: 'done' }, ...parts] : parts;
}

/** "Run these:" is no item of its own, and belongs to what follows it. */
export function carriedFrom(items: readonly Item[]): Carried[] {
  const result: Carried[] = [];
  let lead = '';
  for (const [index, item] of items.entries()) {
    if (item.kind === 'table-head') continue;
    if (item.kind === 'paragraph' && /[:：][*_]{0,2}$/.test(item.gist) && index < items.length - 1) {
      lead += `${textOf(item)} `;
      continue;
    }
    const opening = item.kind === 'code' ? lead.replace(/ $/, '\n') : lead;
    result.push(
      ...carried(item).map((part, position) => (position === 0 ? { ...part, text: opening + part.text } : part)),
    );
    lead = '';
  }
  return lead === '' ? result : [...result, { text: lead.trimEnd(), state: undefined }];
}

const BOXES = { open: '[ ] ', done: '[x] ' };

/** All of a section, for a field of its own. */
export function wholeTextOf({ items, sections }: Pick<Section, 'items' | 'sections'>): string[] {
  const own = items.map(
    (item) =>
      (item.kind === 'bullet' && item.state ? BOXES[item.state] : '') +
      (item.kind === 'value' ? item.text : textOf(item)),
  );
  const below = sections.flatMap((inner) => {
    const texts = wholeTextOf(inner);
    return texts.length > 0 ? texts.map((text) => `${inner.title}: ${text}`) : inner.title;
  });
  return [...own, ...below];
}
