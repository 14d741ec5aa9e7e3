// A handoff's own text for a briefing, the most useful sections first.
import type { HandoffSection } from '../../../model/handoff.js';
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

export function digestOf(outline: Outline): HandoffSection[] {
  return passagesOf(outline)
    .filter(({ isLabel, section }) => !isLabel && section.items.length > 0)
    .map(({ section, age, under }) => ({ section, age, rank: USEFULNESS.indexOf(section.topics[0] ?? under[0]) }))
    .sort((a, b) => a.age - b.age || a.rank - b.rank)
    .map(({ section }) => ({ title: section.title, items: section.items.map(written) }));
}
