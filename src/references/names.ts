// What a path alone says. It is loaded on every commit.
import type { Run } from '../model/run.js';
import { baseName } from '../text/paths.js';

export const MANIFEST_WILDCARDS = ['package.json', '*[Mm]akefile*', '*.mk', '*[Jj]ustfile', '*.just'];

/** The program that runs what a file defines, if it is such a file. */
export function runnerOf(path: string): 'package' | 'make' | 'just' | undefined {
  const name = baseName(path);
  if (name === 'package.json') return 'package';
  if (/^(?:GNU)?[Mm]akefile(?:\.\w+)?$|\.mk$/.test(name)) return 'make';
  return /^\.?[Jj]ustfile$|\.just$/.test(name) ? 'just' : undefined;
}

/** Whether the change may make an untouched file untrue. */
export const mayRemoveSomething = ({ snapshot: { deleted, targets } }: Run): boolean =>
  deleted.length > 0 || targets.some(({ path, status }) => status === 'modified' && runnerOf(path) !== undefined);
