import type { Run } from '../../model/format.js';
import { GateError } from '../../model/errors.js';
import { MAX_TEXT_BYTES, MAX_TOKEN_LIST_BYTES } from '../../model/limits.js';
import type { Snapshot } from '../../model/snapshot.js';
import { quote } from '../../text/phrases.js';
import { type NamedFile, startRun } from '../../gate.js';
import { localClone } from '../../sources/disk/clone.js';
import { Directory, readFile } from '../../sources/disk/directory.js';
import type { Repository } from '../../sources/git/process.js';
import { locateRepository } from '../../sources/git/locate.js';
import type { Options } from '../args.js';

/** Where a command runs: a repository, or else the current directory. */
export interface Workspace {
  readonly repository: Repository | undefined;
  readonly directory: Directory;
}

export async function openWorkspace(): Promise<Workspace> {
  const repository = await locateRepository(process.cwd());
  return { repository, directory: new Directory(repository?.root ?? process.cwd(), repository !== undefined) };
}

export function requireRepository({ repository }: Workspace, advice: string): Repository {
  if (!repository) throw new GateError(`not in a git repository; ${advice}`);
  return repository;
}

export async function presentTime({ now }: Options): Promise<Date> {
  if (now === undefined) return new Date();
  const parsed = (await import('../../formats/handoff/read/time.js')).parseTime(now);
  if ('fault' in parsed) throw new GateError(`--now ${quote(now)} ${parsed.fault}`);
  return new Date(parsed.time);
}

const namedFile = (path: string | undefined, maxBytes: number): NamedFile | undefined =>
  path === undefined ? undefined : { path, content: readFile(path, maxBytes) };

export async function startLocalRun(
  { directory, repository }: Workspace,
  snapshot: Snapshot,
  options: Options,
): Promise<Run> {
  return startRun({
    snapshot,
    now: await presentTime(options),
    clone: localClone(directory, repository),
    configFile: namedFile(options.config, MAX_TEXT_BYTES),
    tokenList: namedFile(options.consumed, MAX_TOKEN_LIST_BYTES),
    wantsDiffs: options.format === 'markdown',
  });
}
