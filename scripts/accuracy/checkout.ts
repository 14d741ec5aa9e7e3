// Runs the bundle on a scratch copy of a clone. The copy borrows the clone's objects, so the clone is only read.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '../../src/model/report.js';
import { ENV, run } from '../scratch.js';

const BUNDLE = fileURLToPath(new URL('../../dist/index.js', import.meta.url));

export const clonePath = (clones: string, repository: string): string => resolve(clones, repository.replace('/', '+'));

/** A work tree or a bare repository, at OWNER+NAME or in a `repo` directory there. */
export function findClone(clones: string, repository: string): string | undefined {
  const path = clonePath(clones, repository);
  const has = (directory: string, name: string): boolean => existsSync(join(directory, name));
  return [path, join(path, 'repo')].find((each) => has(each, '.git') || (has(each, 'HEAD') && has(each, 'objects')));
}

export class Checkout {
  private readonly root: string;
  private readonly env: NodeJS.ProcessEnv;

  private constructor(scratch: string) {
    this.root = join(scratch, 'tree');
    // Nobody's git settings reach the figures. Nor does NODE_EXTRA_CA_CERTS, which slows every start of Node.
    this.env = { PATH: ENV.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: '1' };
    mkdirSync(this.root);
  }

  /** The copy lasts as long as `use` runs. */
  static of<Result>(clone: string, use: (checkout: Checkout) => Result): Result {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'handoff-gate-accuracy-')));
    try {
      const checkout = new Checkout(scratch);
      checkout.git('clone', '--quiet', '--shared', '--no-checkout', clone, '.');
      return use(checkout);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }

  git(...args: string[]): string {
    return run({ cwd: this.root, argv: ['git', ...args], env: this.env }).stdout.trimEnd();
  }

  /** The commit's id, if the clone has it. */
  find(revision: string): string | undefined {
    const { status, stdout } = this.spawn('git', ['rev-parse', '--quiet', '--verify', `${revision}^{commit}`]);
    return status === 0 ? stdout.trim() : undefined;
  }

  /** A mirror may lack its largest files. Git then complains, but it checks out the rest and moves HEAD. */
  switchTo(revision: string): void {
    const wanted = this.find(revision);
    const { stderr } = this.spawn('git', ['checkout', '--quiet', '--force', '--detach', revision]);
    if (wanted === undefined || this.find('HEAD') !== wanted) throw new Error(`Can't check out ${revision}: ${stderr}`);
  }

  /** Without the space around it. It is empty if the commit has no such line. */
  lineAt(revision: string, path: string, line: number): string {
    const { stdout } = this.spawn('git', ['show', `${revision}:${path}`]);
    return stdout.split('\n')[line - 1]?.trim() ?? '';
  }

  /** The commit that last wrote the line. */
  blame(revision: string, path: string, line: number): string | undefined {
    const { stdout } = this.spawn('git', ['blame', '--porcelain', '-L', `${line},${line}`, revision, '--', path]);
    return /^[\da-f]+/.exec(stdout)?.[0];
  }

  check(...args: string[]): { report: Report; ms: number } {
    const { stdout, stderr, ms } = this.spawn(process.execPath, [BUNDLE, 'check', ...args, '--format', 'json']);
    try {
      return { report: JSON.parse(stdout) as Report, ms };
    } catch (cause) {
      throw new Error(`${['check', ...args].join(' ')} gave no report:\n${(stdout + stderr).slice(-2000)}`, { cause });
    }
  }

  /** How long Node takes to start and do nothing, in milliseconds. */
  timeNode(): number {
    return this.spawn(process.execPath, ['-e', '0']).ms;
  }

  /** For commands whose exit code is an answer, and not a failure. */
  private spawn(program: string, args: readonly string[]): SpawnSyncReturns<string> & { ms: number } {
    const started = performance.now();
    const result = spawnSync(program, args, { cwd: this.root, env: this.env, encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (result.error) throw result.error;
    return { ...result, ms: performance.now() - started };
  }
}
