// The files and directories that a list of revisions removed.
import type { Revision, Tree } from '../../model/repo.js';
import type { Change } from '../../model/snapshot.js';
import { groupBy } from '../../text/collections.js';
import { lazy, oncePer } from '../../text/lazy.js';
import { ancestorsOf, baseName, isWithin, stemOf } from '../../text/paths.js';
import { byFile } from '../history.js';
import type { Period } from '../kind.js';

export interface Removal {
  readonly path: string;
  readonly isDirectory: boolean;
  readonly revision: Revision;
  /** The revision's place in the list. */
  readonly index: number;
  /** The file itself, or those that the revision deleted in the directory. */
  readonly files: readonly Change[];
}

interface Removals {
  /** The newest revision to delete a path, or anything in it. If the path is gone, that revision removed it. */
  readonly at: (path: string) => Removal | undefined;
  /** Those with the same last name, whatever its extension. */
  readonly namedLike: (path: string) => readonly Removal[];
}

export const removalsIn = oncePer((revisions: readonly Revision[]): Removals => {
  const newest = new Map<string, Removal & { files: Change[] }>();
  for (const [index, revision] of revisions.entries()) {
    for (const change of revision.changes.filter(({ status }) => status === 'deleted')) {
      for (const path of [change.path, ...ancestorsOf(change.path)]) {
        const known = newest.get(path);
        if (!known) newest.set(path, { path, isDirectory: path !== change.path, revision, index, files: [change] });
        else if (known.index === index) known.files.push(change);
      }
    }
  }
  const byStem = lazy(() => groupBy(newest.values(), ({ path }) => stemOf(path)));
  return {
    at: (path) => newest.get(path),
    namedLike: (path) => [...new Set([stemOf(path), baseName(path)])].flatMap((stem) => byStem().get(stem) ?? []),
  };
});

/** The last names of what a change removes. */
export function removedNames({ changes }: Revision, tree: Tree): string[] {
  const deleted = changes.filter(({ status }) => status === 'deleted').map(({ path }) => path);
  const directories = [...new Set(deleted.flatMap(ancestorsOf))].filter((path) => tree.kindOf(path) === undefined);
  return [...deleted, ...directories].map(baseName);
}

const MAX_STRAY_FILES = 2;

/** Whether it came after the line was written, as a file or two that a tool made and someone committed by accident. */
export async function wasStray({ path, files }: Removal, past: () => Promise<Period>): Promise<boolean> {
  if (files.length > MAX_STRAY_FILES) return false;
  const { revisions, writtenAt } = await past();
  const lives = [...byFile(revisions)].filter(([file]) => file === path || file.startsWith(`${path}/`));
  const isLateAndUnedited = ([, edits]: (typeof lives)[number]): boolean =>
    edits.every(({ change, index }) => change.status !== 'modified' && index < writtenAt) &&
    edits.at(-1)?.change.status === 'added';
  return lives.length > 0 && lives.length <= MAX_STRAY_FILES && lives.every(isLateAndUnedited);
}

const MIN_LIVES = 3;

/** Whether it comes and goes, as a release note does that each release uses up. */
export function isTransient({ path }: Removal, { revisions }: Period): boolean {
  const edits = [...byFile(revisions)].flatMap(([file, own]) => (isWithin(path, file) ? own : []));
  let [files, lives] = [0, 0];
  // Back from the present, in which it has no files.
  for (const [, together] of [...groupBy(edits, ({ index }) => index)].sort(([a], [b]) => a - b)) {
    const count = (status: Change['status']): number =>
      together.filter(({ change }) => change.status === status).length;
    if (files === 0 && count('deleted') > 0) lives += 1;
    files += count('deleted') - count('added');
  }
  return lives >= MIN_LIVES;
}

/** Whether it came only after the line was written, which then meant something else. */
export function cameLater({ files }: Removal, { revisions, writtenAt }: Period): boolean {
  return files.every(({ path }) => {
    const first = byFile(revisions).get(path)?.at(-1);
    return first?.change.status === 'added' && first.index < writtenAt;
  });
}
