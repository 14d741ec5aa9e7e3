import { allSpecs, type Spec } from './index.js';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

/** A retired code has no name in the catalog, so a search by words leaves it out. */
const isRetired = ({ name }: Spec): boolean => name.startsWith('(');

/** Spaces and case do not count, so that "wifi" is "Wi-Fi". */
const squeezed = (name: string): string => wordsOf(name).join('');

const isNamed = ({ code, name }: Spec, words: readonly string[]): boolean =>
  [String(code), squeezed(name)].includes(words.join(''));

/** A lone number is a code, and no part of a name. */
const holdsWords = (spec: Spec, words: readonly string[]): boolean =>
  /[a-z]/.test(words.join('')) && !isRetired(spec) && words.every((word) => squeezed(spec.name).includes(word));

export interface Matches {
  /** What the query names: the only match, or the exact one. An action comes before an event or a state. */
  readonly chosen: Spec | undefined;
  readonly others: readonly Spec[];
}

/** A query is a code, a name or words from one. It may start with "action", "event" or "state". */
export function searchCatalog(query: string): Matches {
  const words = wordsOf(query);
  const specs = allSpecs();
  const ofKind = specs.filter(({ kind }) => kind.toLowerCase() === words[0]);
  if (ofKind.length > 0 && words.length === 1)
    return { chosen: undefined, others: ofKind.filter((spec) => !isRetired(spec)) };
  const [pool, wanted] = ofKind.length > 0 ? [ofKind, words.slice(1)] : [specs, words];
  const exact = pool.filter((spec) => isNamed(spec, wanted));
  const partial = pool.filter((spec) => !exact.includes(spec) && holdsWords(spec, wanted));
  const found = [...exact, ...partial];
  const isClear =
    found.length === 1 || exact.length === 1 || exact.filter(({ kind }) => kind === 'Action').length === 1;
  return isClear ? { chosen: found[0], others: found.slice(1) } : { chosen: undefined, others: found };
}
