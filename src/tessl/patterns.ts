import { ancestorsOf } from '../text/paths.js';
import { compareText } from '../text/phrases.js';

const MAX_LISTED = 5;

/** `?` matches any one character, so it stands for whatever a matcher or the comma list might read as syntax. */
const literal = (path: string): string => path.replace(/[,*?[\]{}()!\\|\p{Cc}\u202a-\u202e\u2066-\u2069]|^[# ]/gu, '?');

function countByDirectory(paths: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const path of paths) for (const above of ancestorsOf(path)) counts.set(above, (counts.get(above) ?? 0) + 1);
  return counts;
}

/**
 * Tessl's matcher is undocumented, so only literal paths and `dir/**` are used: they mean the same under every
 * likely one. Without `allPaths`, nothing is known of a directory's other files, and none is collapsed.
 */
export function contextPatterns(contextPaths: readonly string[], allPaths: readonly string[] = []): string[] {
  const contextCounts = countByDirectory(contextPaths);
  const hasLargeDirectory = [...contextCounts.values()].some((count) => count > MAX_LISTED);
  const allCounts = countByDirectory(hasLargeDirectory ? allPaths : []);
  const patterns = contextPaths.map((path) => {
    const whole = ancestorsOf(path).filter((above) => {
      const count = contextCounts.get(above) ?? 0;
      return count > MAX_LISTED && count === allCounts.get(above);
    });
    // Of the directories that hold the same files, the deepest is least likely to have held others in older commits.
    const directory = whole.findLast((above) => contextCounts.get(above) === contextCounts.get(whole[0] ?? ''));
    return directory === undefined ? literal(path) : `${literal(directory)}/**`;
  });
  return [...new Set(patterns)].sort(compareText);
}
