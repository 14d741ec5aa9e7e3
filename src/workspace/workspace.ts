import { loadSettings, type NamedFile } from '../config/load.js';
import { ruleIds } from '../engine/formats.js';
import { GateError } from '../model/errors.js';
import { type Intent, isChange } from '../model/intent.js';
import { MAX_TEXT_BYTES, MAX_TOKEN_LIST_BYTES } from '../model/limits.js';
import type { GateRequest } from '../model/run.js';
import { localClone } from '../sources/disk/clone.js';
import { Directory, readFile, relativePath } from '../sources/disk/directory.js';
import { askGit } from '../sources/git/process.js';
import { Repository } from '../sources/git/repository.js';
import { quote } from '../text/phrases.js';
import { invocationFor } from './invocation.js';

/** Where a command runs: a repository, or else the current directory. */
export interface Workspace {
  readonly repository: Repository | undefined;
  readonly directory: Directory;
}

/** What the user may set for any run, as typed. */
export interface WorkspaceOptions {
  readonly now?: string;
  readonly config?: string;
  readonly consumed?: string;
  readonly by?: string;
}

/** Opens the repository that `from` is in, and closes it once `use` is done. */
export async function withWorkspace<T>(use: (workspace: Workspace) => Promise<T>, from = process.cwd()): Promise<T> {
  const repository = await Repository.open(from);
  try {
    return await use({ repository, directory: new Directory(repository?.root ?? from, repository !== undefined) });
  } finally {
    repository?.close();
  }
}

export function requireRepository({ repository }: Workspace, advice: string): Repository {
  if (!repository) throw new GateError(`not in a git repository; ${advice}`);
  return repository;
}

export async function presentTime({ now }: WorkspaceOptions): Promise<Date> {
  if (now === undefined) return new Date();
  const parsed = (await import('../formats/handoff/read/time.js')).parseTime(now);
  if ('fault' in parsed) throw new GateError(`--now ${quote(now)} ${parsed.fault}`);
  return new Date(parsed.time);
}

const namedFile = (path: string | undefined, maxBytes: number): NamedFile | undefined =>
  path === undefined ? undefined : { path, content: readFile(path, maxBytes) };

/** What a run looks at. */
export type Source = Pick<GateRequest, 'snapshot' | 'history' | 'intent'>;

/** Adds the user's settings, and what this clone knows. */
export async function requestFor(
  { directory, repository }: Workspace,
  source: Source,
  options: WorkspaceOptions,
): Promise<GateRequest> {
  const now = await presentTime(options);
  const clone = localClone(directory, repository);
  const settings = await loadSettings({
    snapshot: source.snapshot,
    clone,
    configFile: namedFile(options.config, MAX_TEXT_BYTES),
    tokenList: namedFile(options.consumed, MAX_TOKEN_LIST_BYTES),
    ruleIds,
  });
  const configPath = options.config === undefined ? settings.configPath : relativePath(directory.root, options.config);
  return {
    ...settings,
    ...source,
    configPath,
    now,
    clone,
    lastChanges: isChange(source.intent)
      ? undefined
      : (await import('../sources/git/last-change.js')).lastChangesOf(directory.root, repository),
    invocation: invocationFor(directory.root, source.intent.subject === 'commit'),
  };
}

export const asking = (request: GateRequest, intent: Partial<Intent>): GateRequest => ({
  ...request,
  intent: { ...request.intent, ...intent },
});

/** The name that a receipt records. */
export async function userName({ repository }: Workspace, { by }: WorkspaceOptions): Promise<string> {
  const named = by ?? (repository && (await askGit(repository, ['config', 'user.name'])));
  return named ?? process.env.GIT_AUTHOR_NAME ?? process.env.USER ?? process.env.USERNAME ?? 'unknown';
}
