// What a revision does to the code.
import type { Revision } from '../../model/repo.js';
import { oncePer } from '../../text/lazy.js';
import { isCodePath, isReadable } from './source.js';

/** One file's side of a diff. A line that only moved within the file is in neither list. */
export interface FileDiff {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

function linesOnlyIn(lines: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  });
}

function diffOf(path: string, before: string, after: string): FileDiff {
  const [old, fresh] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  return { path, before, after, removed: linesOnlyIn(old, fresh), added: linesOnlyIn(fresh, old) };
}

const MAX_DIFF_FILES = 3000;

/** Undefined if that is too much to read. */
export const codeDiffOf = oncePer(async ({ changes, before, after }: Revision): Promise<FileDiff[] | undefined> => {
  const oldIds = new Set(changes.map(({ status, beforeId }) => status === 'deleted' && beforeId));
  const newIds = new Set(changes.map(({ status, id }) => status === 'added' && id));
  const edited = changes.filter(({ path, kind, status, id, beforeId }) => {
    const isOnlyMoved =
      status === 'deleted' ? newIds.has(beforeId) : status === 'added' && id !== undefined && oldIds.has(id);
    return kind === 'file' && !isOnlyMoved && isCodePath(path);
  });
  if (edited.length > MAX_DIFF_FILES) return undefined;
  const diffs = edited.map(async ({ path }) => {
    const [old = '', fresh = ''] = await Promise.all([before(path), after(path)]);
    return isReadable(old) && isReadable(fresh) ? diffOf(path, old, fresh) : [];
  });
  return (await Promise.all(diffs)).flat();
});
