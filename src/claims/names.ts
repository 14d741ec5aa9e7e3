// The names of the files that define scripts and targets.
import { baseName } from '../text/paths.js';

/** The program that runs what a file defines, if it is such a file. */
export function runnerOf(path: string): 'package' | 'make' | 'just' | undefined {
  const name = baseName(path);
  if (name === 'package.json') return 'package';
  if (/^(?:GNU)?[Mm]akefile(?:\.\w+)?$|\.mk$/.test(name)) return 'make';
  return /^\.?[Jj]ustfile$|\.just$/.test(name) ? 'just' : undefined;
}

export const isManifest = (path: string): boolean => runnerOf(path) !== undefined;
