import { oncePer } from '../../../../text/lazy.js';
import type { Span } from '../../../../text/lines.js';
import type { Item, Outline, Section } from '../outline.js';
import { labelsIn } from '../read/labels.js';
import type { Topic } from './phrases.js';
import { sessionAges } from './sessions.js';
import { isMarkedDone } from './state.js';

/** A section or a label, with what its place in the file says about it. */
export interface Passage {
  readonly section: Section;
  readonly isLabel: boolean;
  /** How many sessions are newer than its own. */
  readonly age: number;
  /** How many sections it is in. */
  readonly depth: number;
  /** The topics of the nearest section above it that has any. */
  readonly under: readonly Topic[];
}

/** Older than any session that the file numbers or dates. */
export const LONG_AGO = 1e6;

function passagesAmong(siblings: readonly Section[], outer: Pick<Passage, 'age' | 'depth' | 'under'>): Passage[] {
  const ages = sessionAges(siblings);
  return siblings.flatMap((section) => {
    const { topics, items, sections } = section;
    const age = outer.age + (topics[0] === 'past' ? LONG_AGO : (ages.get(section) ?? 0));
    const inner = {
      age,
      depth: outer.depth + 1,
      under: topics.length > 0 && siblings.length > 1 ? topics : outer.under,
    };
    return [
      { section, isLabel: false, age, depth: outer.depth, under: outer.under },
      ...labelsIn(items).map((label) => ({ section: label, isLabel: true, ...inner })),
      ...passagesAmong(sections, inner),
    ];
  });
}

/** In the order of the file. */
export const passagesOf = oncePer(({ sections }: Outline) => passagesAmong(sections, { age: 0, depth: 0, under: [] }));

/** The items of a section and of those under it, but for what is done. */
export function openItemsUnder({ items, sections }: Section): Item[] {
  return [
    ...items.filter(({ state, kind }) => state !== 'done' && kind !== 'table-head'),
    ...sections.filter(({ title }) => !isMarkedDone(title)).flatMap(openItemsUnder),
  ];
}

/** The one heading that all others are under, if there is one. */
export function titleSectionOf({ sections }: Outline): Section | undefined {
  const [first, second] = sections.filter(({ title, value }) => title !== '' && value === undefined);
  return second ? undefined : first;
}

/** All of the text but a log's earlier sessions, which say what was true then. */
export function currentSpans(outline: Outline, length: number): Span[] {
  const spans: Span[] = [];
  let start: number | undefined = 0;
  for (const { section, age } of passagesOf(outline).filter(({ isLabel }) => !isLabel)) {
    if (age === 0) start ??= section.at.start;
    else if (start !== undefined) {
      spans.push({ start, end: section.at.start });
      start = undefined;
    }
  }
  return start === undefined ? spans : [...spans, { start, end: length }];
}
