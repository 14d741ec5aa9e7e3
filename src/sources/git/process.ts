import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, type SpawnOptions } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { causeOf, codeOf, GateError } from '../../model/errors.js';
import { oncePer } from '../../text/lazy.js';

/** Where git runs. */
export interface Place {
  readonly root: string;
  /** Options that go before every git command. */
  readonly options?: readonly string[] | undefined;
  /** A partial clone may download what it lacks. */
  readonly mayFetch?: boolean | undefined;
  /** The processes that are running there, for whoever has to end them. */
  readonly children?: Set<ChildProcess>;
  /** Work that outlives a failed run must start no process that nobody would end. */
  readonly isClosed?: boolean;
}

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

const NO_GIT = 'git was not found; install it, or put it on PATH';

export const startFailure = (error: unknown): GateError =>
  new GateError(codeOf(error) === 'ENOENT' ? NO_GIT : `git could not be started: ${causeOf(error)}`);

/**
 * Windows looks for a program in the working directory first, and so does any system with a relative entry on PATH.
 * That directory is a repository that may be a stranger's, as is a `node_modules` that npx puts on PATH.
 */
function findGit(): string {
  const name = process.platform === 'win32' ? 'git.exe' : 'git';
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory.replaceAll('"', ''), name))
    .find((file) => isAbsolute(file) && !file.includes('node_modules') && isProgram(file));
  if (found === undefined) throw new GateError(NO_GIT);
  return found;
}

function isProgram(file: string): boolean {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats !== undefined && stats.isFile() && (process.platform === 'win32' || (stats.mode & 0o111) !== 0);
  } catch {
    return false; // PATH may name a file, or a directory that this user cannot enter.
  }
}

/** Added to the caller's, since a hook's GIT_INDEX_FILE says which index is being committed. */
const ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '0',
  GIT_GLOB_PATHSPECS: '0',
  GIT_NOGLOB_PATHSPECS: '0',
  GIT_ICASE_PATHSPECS: '0',
  LC_ALL: 'C',
};

/** A partial clone downloads an object as soon as it is asked for. Older versions of git know only the second setting. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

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

/** Each costs a millisecond to work out. */
const launchOf = oncePer(({ mayFetch }: Place) => ({
  program: findGit(),
  env: { ...process.env, ...ENVIRONMENT, ...(!mayFetch && OFFLINE) },
}));

export function startGit(
  place: Place,
  args: readonly string[],
  { timeout, env }: Pick<SpawnOptions, 'timeout' | 'env'> = {},
): ChildProcessWithoutNullStreams {
  const { root, options = [], children } = place;
  if (place.isClosed) throw new Error('the repository is closed');
  const launch = launchOf(place);
  const child = spawn(launch.program, [...PLAIN_OUTPUT, ...options, ...args], {
    cwd: root,
    env: { ...launch.env, ...env },
    timeout,
    windowsHide: true,
  });
  children?.add(child);
  return child.on('close', () => children?.delete(child));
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

const [OLDEST_MAJOR, OLDEST_MINOR] = [2, 29];

/** The version is asked for only after a failure, since an old git answers a newer option with a bare usage line. */
export async function requireNewEnough(place: Place): Promise<void> {
  const [version = '', major, minor] = /(\d+)\.(\d+)\S*/.exec((await tryGit(place, ['--version'])).stdout) ?? [];
  if ((Number(major) - OLDEST_MAJOR || Number(minor) - OLDEST_MINOR) < 0)
    throw new GateError(`git ${version} is too old; install git ${OLDEST_MAJOR}.${OLDEST_MINOR} or later`);
}

export async function failureOf(place: Place, complaint: string): Promise<GateError> {
  await requireNewEnough(place);
  return new GateError(complaint);
}

export async function git(place: Place, args: readonly string[]): Promise<string> {
  const { ok, stdout, stderr } = await tryGit(place, args);
  if (!ok) throw await failureOf(place, `git ${args[0] ?? ''} failed: ${gitComplaint(stderr)}`);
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
