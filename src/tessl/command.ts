// Writes the tessl command.
import { GateError } from '../model/errors.js';
import { ancestorsOf } from '../text/paths.js';
import { compareText, quote } from '../text/phrases.js';
import { shellQuote } from '../text/shell.js';

export interface ScenarioOptions {
  /** `owner/name` */
  readonly repo: string;
  readonly commits?: readonly string[];
  /** Pull request numbers, in place of commits. */
  readonly prs?: readonly (string | number)[];
  readonly contextFiles?: readonly (string | { readonly path: string })[];
  /** Every path in the repository. With it, a large directory of context files is written as one pattern. */
  readonly allPaths?: readonly string[];
  readonly workspace?: string;
}

function checked(value: string, pattern: RegExp, what: string, expected: string): string {
  if (pattern.test(value)) return value;
  throw new GateError(`${quote(value)} is not a valid ${what}: expected ${expected}`);
}

export const WORKSPACE_PATTERN = /^\w[\w.-]*$/;
const REPOSITORY_PATTERN = /^\w[\w.-]*(?:\/[\w.-]+)+$/;

export const checkedCommit = (id: string): string =>
  checked(id, /^[A-Za-z0-9]{1,64}$/, 'commit id', 'letters and digits');

/** The `--context` flag with a space before it, or nothing. */
export function contextFlag({ contextFiles = [], allPaths }: ScenarioOptions): string {
  const paths = contextFiles.map((file) => (typeof file === 'string' ? file : file.path));
  return paths.length === 0 ? '' : ` --context=${shellQuote(contextPatterns(paths, allPaths).join(','))}`;
}

/** One line that a shell runs as it stands. Every part is checked or quoted. */
export function scenarioCommand(options: ScenarioOptions): string {
  const { repo, commits = [], prs = [], workspace } = options;
  if ((commits.length === 0) === (prs.length === 0)) throw new GateError('give either commits or pull requests');
  const source =
    prs.length > 0
      ? `--prs=${prs.map((number) => checked(String(number).replace(/^#/, ''), /^[1-9]\d*$/, 'pull request', 'a number')).join(',')}`
      : `--commits=${commits.map(checkedCommit).join(',')}`;
  const workspaceFlag = workspace
    ? ` --workspace ${checked(workspace, WORKSPACE_PATTERN, 'workspace', 'letters, digits, dots, hyphens and underscores')}`
    : '';
  return `tessl scenario generate ${checked(repo, REPOSITORY_PATTERN, 'repository', 'OWNER/NAME')} ${source}${contextFlag(options)}${workspaceFlag}`;
}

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
