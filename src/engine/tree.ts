// Answers questions about the paths of a repository. An index of 100,000 files would cost more than the rest of a run,
// so each is built only as far as a question needs it.
import type { Tree } from '../model/repo.js';
import type { Entry } from '../model/snapshot.js';
import { groupBy } from '../text/collections.js';
import { lazy, memoised } from '../text/lazy.js';
import { baseName, directoryOf } from '../text/paths.js';
import { byPath } from '../text/phrases.js';

/** The first of the sorted entries that is not before `path`. */
function firstFrom(sorted: readonly Entry[], path: string): Entry | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.path ?? '') < path) low = middle + 1;
    else high = middle;
  }
  return sorted[low];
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

const nameLengthOf = (path: string): number => path.length - path.lastIndexOf('/');

export function treeOf(entries: readonly Entry[]): Tree {
  const sorted = entries.toSorted(byPath);
  const paths = sorted.map(({ path }) => path);
  const byNameLength = lazy(() => groupBy(paths.concat(directoriesOf(paths)), nameLengthOf));
  const byName = memoised((length: number) =>
    groupBy(byNameLength().get(length) ?? [], (path) => baseName(path).toLowerCase()),
  );
  return {
    isKnown: true,
    entries: sorted,
    paths,
    kindOf(path) {
      const entry = firstFrom(sorted, path);
      if (entry?.path === path) return entry.kind;
      return path === '' || firstFrom(sorted, `${path}/`)?.path.startsWith(`${path}/`) ? 'directory' : undefined;
    },
    namesakesOf: (path) => byName(nameLengthOf(path)).get(baseName(path).toLowerCase()) ?? [],
  };
}

/** Of a directory that is too large to walk. */
export const UNKNOWN_TREE: Tree = {
  isKnown: false,
  entries: [],
  paths: [],
  kindOf: () => 'unknown',
  namesakesOf: () => [],
};
