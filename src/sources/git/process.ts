import { type ChildProcessWithoutNullStreams, spawn, type SpawnOptions } from 'node:child_process';
import { causeOf, codeOf, GateError } from '../../model/errors.js';
import { lazy } from '../../text/lazy.js';

export interface Repository {
  readonly root: string;
  /** Of this worktree. */
  readonly gitDirectory: string;
  /** Shared by all worktrees. */
  readonly commonDirectory: string;
  /** Options that go before every git command. */
  readonly options?: readonly string[];
}

type Place = Pick<Repository, 'root' | 'options'>;

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

const NO_GIT = 'git was not found; install it, or put it on PATH';

export const startFailure = (error: unknown): GateError =>
  new GateError(codeOf(error) === 'ENOENT' ? NO_GIT : `git could not be started: ${causeOf(error)}`);

/** The caller's is kept, since a hook's GIT_INDEX_FILE says which index is being committed. */
const environment = lazy(() => ({
  ...process.env,
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '0',
  GIT_GLOB_PATHSPECS: '0',
  GIT_NOGLOB_PATHSPECS: '0',
  GIT_ICASE_PATHSPECS: '0',
  LC_ALL: 'C',
}));

/** In place of the user's settings that change what git prints. */
const PLAIN_OUTPUT = [
  'color.diff=false',
  'color.ui=false',
  'core.quotePath=false',
  'diff.algorithm=myers',
  'diff.relative=false',
  'i18n.logOutputEncoding=UTF-8',
  'log.follow=false',
  'log.showRoot=true',
  'log.showSignature=false',
].flatMap((setting) => ['-c', setting]);

export function startGit(
  { root, options = [] }: Place,
  args: readonly string[],
  { timeout, env }: Pick<SpawnOptions, 'timeout' | 'env'> = {},
): ChildProcessWithoutNullStreams {
  return spawn('git', [...PLAIN_OUTPUT, ...options, ...args], {
    cwd: root,
    env: { ...environment(), ...env },
    timeout,
    windowsHide: true,
  });
}

export function tryGit(place: Place, args: readonly string[], timeout?: number): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = startGit(place, args, { timeout });
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    child.on('error', (error) => {
      reject(startFailure(error));
    });
    // After a time-out, a helper that git started may still hold the pipes open.
    child.on('exit', (_code, signal) => {
      if (signal) for (const stream of [child.stdout, child.stderr]) stream.destroy();
    });
    // Decoded at the end, because a chunk may end inside a character.
    child.on('close', (code) => {
      resolve({ ok: code === 0, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
    });
  });
}

export const gitComplaint = (stderr: string): string =>
  /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? (stderr.trim().split('\n')[0] || 'it gave no reason');

export async function git(place: Place, args: readonly string[]): Promise<string> {
  const { ok, stdout, stderr } = await tryGit(place, args);
  if (!ok) throw new GateError(`git ${args[0] ?? ''} failed: ${gitComplaint(stderr)}`);
  return stdout;
}

/** One line of output, or undefined if git has no answer. */
export async function askGit(place: Place, args: readonly string[]): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(place, args);
  return (ok && stdout.trim()) || undefined;
}

export const resolveCommit = (place: Place, ref: string): Promise<string | undefined> =>
  askGit(place, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);

export const splitNul = (output: string): string[] => output.split('\0').slice(0, -1);
