import { lazy } from '../../../text/lazy.js';
import type { Item } from '../read/packet.js';
import { DOING, RUNNABLE, STAGES } from './filler.js';
import { splitList, vocabularies, wordsOf } from './words.js';

const OVERLAP = 0.8;

/** Enough to make "migrate", "migrated" and "migration" one word. */
const stem = (word: string): string =>
  word.length > 3 ? word.replace(/(?:(?<=ment)ation|ions?|ing|ed|es|e|s)$/, '').replace(/([gnp])\1$/, '$1') : word;

const stems = (list: string): Set<string> => new Set(splitList(list).map(stem));
const doing = lazy(() => stems(DOING));
const stages = lazy(() => stems(STAGES));
const runnable = lazy(() => stems(RUNNABLE));

const withoutNumber = (step: string): string => step.replace(/^\d+[.)] /, '');

const isFiller = (word: string): boolean => vocabularies().some(({ words }) => words.has(word));

function workNamedBy(text: string): Set<string> {
  const work = new Set<string>();
  for (const word of wordsOf(text)) {
    const root = stem(word);
    if (stages().has(root) || !(isFiller(word) || doing().has(root))) work.add(root);
  }
  return work;
}

/** Japanese puts the verb last. */
function startsSomething(text: string): boolean {
  const [first = ''] = wordsOf(withoutNumber(text.slice(0, 40)));
  const ending = text.slice(-12).replace(/(?:する|します)?。?$/, '');
  return vocabularies().some(({ start, pattern }) =>
    pattern ? start.some((verb) => text.startsWith(verb) || ending.endsWith(verb)) : start.includes(first),
  );
}

function isSameWork(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  if (a.size === 0 || Math.min(a.size, b.size) < OVERLAP * Math.max(a.size, b.size)) return false;
  const differing = [...a, ...b].filter((word) => !a.has(word) || !b.has(word));
  const shared = (a.size + b.size - differing.length) / 2;
  // However long the rest is, "phase 2" is not "phase 3", and a plan is not the work.
  return (
    shared >= OVERLAP * Math.max(a.size, b.size) && !differing.some((word) => /\d/.test(word) || stages().has(word))
  );
}

/** "Start the dev server" may well follow "Built the dev server". "Start building the dev server" may not. */
export function mayMeanRun(nextAction: string): boolean {
  const last = [...wordsOf(nextAction.slice(-40))].at(-1) ?? '';
  return /^start (?!\w+ing |work |on )/i.test(withoutNumber(nextAction)) && runnable().has(stem(last));
}

/** The completed item that the next action would start again. */
export function findRestarted(nextAction: string, completed: readonly Item[]): Item | undefined {
  if (!startsSomething(nextAction)) return undefined;
  const next = workNamedBy(withoutNumber(nextAction));
  return completed.find(({ gist }) => isSameWork(next, workNamedBy(gist)));
}
