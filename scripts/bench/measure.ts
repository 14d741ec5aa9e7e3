import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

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
  return { ms, stdout };
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The two run in turn, so that a change in the machine's load falls on both. The first round only warms caches. */
export function compare(first: Command, second: Command, rounds: number): { ratio: number; medians: number[] } {
  const times = Array.from({ length: rounds + 1 }, () => [run(first).ms, run(second).ms] as const).slice(1);
  return {
    ratio: median(times.map(([a, b]) => a / b)),
    medians: [median(times.map(([a]) => a)), median(times.map(([, b]) => b))],
  };
}

/** Of the Node process, at its largest. */
export function peakMegabytes(command: Command, scratch: string): number {
  const [probe, result] = [join(scratch, 'peak.cjs'), join(scratch, 'peak.txt')];
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS)));`,
  );
  run({ ...command, argv: command.argv.toSpliced(1, 0, '--require', probe) });
  return Math.round((Number(readFileSync(result, 'utf8')) * 1024) / 1e6);
}
