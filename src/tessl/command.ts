import { GateError } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import { shellQuote } from '../text/shell.js';
import { contextPatterns } from './patterns.js';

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
