// For the scripts that run the bundle in temporary repositories.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface Command {
  readonly cwd: string;
  readonly argv: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
  readonly exitCode?: number;
  readonly output?: RegExp;
}

/** NODE_EXTRA_CA_CERTS makes every start of Node 20 about three times slower, which would flatter each ratio. */
export const ENV: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:NODE_|GIT_)/.test(name)),
);

/** Throws unless the command gives the verdict that is expected of it. */
export function run({ cwd, argv: [program = '', ...args], env = ENV, input, exitCode = 0, output }: Command): {
  ms: number;
  stdout: string;
  stderr: string;
} {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - started;
  if (error) throw error;
  if (status !== exitCode || output?.test(stdout) === false) {
    throw new Error(
      `${[program, ...args].join(' ')} gave exit code ${String(status)}:\n${(stdout + stderr).slice(-2000)}`,
    );
  }
  return { ms, stdout, stderr };
}

export type Files = Record<string, string>;

export function writeFiles(root: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}
