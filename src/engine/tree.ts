// Answers questions about the paths of a repository.
import type { Tree } from '../model/repo.js';
import type { Entry } from '../model/snapshot.js';
import { groupBy } from '../text/collections.js';
import { lazy } from '../text/lazy.js';
import { baseName, directoryOf, stemOf } from '../text/paths.js';
import { byPath } from '../text/phrases.js';

/** How many of the sorted entries come before `path`. */
function countBefore(sorted: readonly Entry[], path: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.path ?? '') < path) low = middle + 1;
    else high = middle;
  }
  return low;
}

function directoriesOf(paths: readonly string[]): string[] {
  const found = new Set<string>();
  let previous = '';
  for (const path of paths) {
    const directory = directoryOf(path);
    if (directory === previous) continue;
    previous = directory;
    for (let above = directory; above !== '' && !found.has(above); above = directoryOf(above)) found.add(above);
  }
  return [...found];
}

export function treeOf(entries: readonly Entry[]): Tree {
  const sorted = entries.toSorted(byPath);
  const paths = sorted.map(({ path }) => path);
  const byStem = lazy(() => groupBy(paths.concat(directoriesOf(paths)), (path) => stemOf(path).toLowerCase()));
  const namedLike = (path: string): string[] => byStem().get(stemOf(path).toLowerCase()) ?? [];
  return {
    isKnown: true,
    entries: sorted,
    paths,
    kindOf(path) {
      const entry = sorted[countBefore(sorted, path)];
      if (entry?.path === path) return entry.kind;
      return path === '' || sorted[countBefore(sorted, `${path}/`)]?.path.startsWith(`${path}/`)
        ? 'directory'
        : undefined;
    },
    // "0" is the character after "/".
    entriesIn: (directory) =>
      directory === ''
        ? sorted
        : sorted.slice(countBefore(sorted, `${directory}/`), countBefore(sorted, `${directory}0`)),
    namedLike,
    namesakesOf: (path) =>
      namedLike(path).filter((each) => baseName(each).toLowerCase() === baseName(path).toLowerCase()),
  };
}

/** Of a directory that is too large to walk. */
export const UNKNOWN_TREE: Tree = {
  isKnown: false,
  entries: [],
  paths: [],
  kindOf: () => 'unknown',
  entriesIn: () => [],
  namesakesOf: () => [],
  namedLike: () => [],
};
