// A handoff's own text for a briefing, the most useful sections first.
import type { Handoff } from '../../../model/handoff.js';
import { passagesOf } from './meaning/passages.js';
import type { Topic } from './meaning/phrases.js';
import type { Item, Outline } from './outline.js';

/** Undefined stands for a title that means nothing to the gate. */
const USEFULNESS: readonly (Topic | undefined)[] = [
  ...([
    'first',
    'next',
    'blockers',
    'problems',
    'risks',
    'session',
    'todo',
    'resume',
    'state',
    'goal',
    'summary',
  ] as const),
  ...(['assumptions', 'plan', 'completed', undefined, 'reference', 'branch', 'time', 'past'] as const),
];

function written({ kind, state, text }: Item): string {
  if (kind !== 'bullet' && kind !== 'value') return text;
  return state === undefined ? text : `[${state === 'done' ? 'x' : ' '}] ${text}`;
}

const MAX_EARLIER = 3;

/** Of a log's earlier sessions, only the newest few sections are kept, and only on what no later one covers. */
export function digestOf(outline: Outline): Pick<Handoff, 'sections' | 'itemsLeftOut'> {
  const ordered = passagesOf(outline)
    .filter(({ isLabel, section }) => !isLabel && section.items.length > 0)
    .map(({ section, age, under }) => ({ section, age, topic: section.topics[0] ?? under[0] }))
    .sort((a, b) => a.age - b.age || USEFULNESS.indexOf(a.topic) - USEFULNESS.indexOf(b.topic));
  const newestOn = new Map(ordered.toReversed().map(({ topic, age }) => [topic, age]));
  const earlier = ordered.filter(({ topic, age }) => age > 0 && (!topic || newestOn.get(topic) === age));
  const kept = [...ordered.filter(({ age }) => age === 0), ...earlier.slice(0, MAX_EARLIER)];
  const itemsIn = (some: typeof ordered): number => some.reduce((sum, { section }) => sum + section.items.length, 0);
  return {
    sections: kept.map(({ section: { title, items }, age }) => ({
      title: age > 0 ? `(Earlier) ${title}` : title,
      items: items.map(written),
    })),
    itemsLeftOut: itemsIn(ordered) - itemsIn(kept),
  };
}
