import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, run } from '../scratch.js';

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
