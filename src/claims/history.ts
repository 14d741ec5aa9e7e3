// Questions about a list of revisions, each answered once for the list.
import type { Revision } from '../model/repo.js';
import type { Change } from '../model/snapshot.js';
import { groupBy } from '../text/collections.js';
import { oncePer } from '../text/lazy.js';
import { baseName, siblingOf } from '../text/paths.js';
import type { Period } from './kind.js';

export interface FileRevision {
  readonly revision: Revision;
  readonly change: Change;
  /** The revision's place in the list. */
  readonly index: number;
}

/** For each path, the revisions that touched it, newest first. */
export const byFile = oncePer((revisions: readonly Revision[]): ReadonlyMap<string, FileRevision[]> => {
  const files = new Map<string, FileRevision[]>();
  for (const [index, revision] of revisions.entries()) {
    for (const change of revision.changes) {
      const list = files.get(change.path) ?? [];
      if (list.push({ revision, change, index }) === 1) files.set(change.path, list);
    }
  }
  return files;
});

/** The newest revision before which a file had something. For a thing that is gone, that revision removed it. */
export async function lastToHave(
  edits: readonly FileRevision[],
  has: (text: string, path: string) => boolean | Promise<boolean>,
): Promise<FileRevision | undefined> {
  // In rounds that double, so that git is asked for few more versions than are needed, and seldom.
  for (let start = 0; start < edits.length; start = start * 2 + 8) {
    const round = edits.slice(start, start * 2 + 8);
    const answers = await Promise.all(
      round.map(async ({ revision, change: { path } }) => {
        const text = await revision.before(path);
        return text !== undefined && has(text, path);
      }),
    );
    if (answers.includes(true)) return round[answers.indexOf(true)];
  }
  return undefined;
}

const oldText = oncePer(({ revision, change }: FileRevision) => revision.before(change.path));

const SAME_ROLE: Partial<Record<string, string>> = { 'AGENTS.md': 'CLAUDE.md', 'CLAUDE.md': 'AGENTS.md' };
const MAX_DONORS = 20;

const donorsIn = oncePer(({ changes }: Revision) => {
  const old = changes.filter(({ status }) => status !== 'added');
  return {
    byPath: new Map(changes.map((change) => [change.path, change])),
    byContent: groupBy(old, ({ beforeId }) => beforeId),
    pages: old.filter(({ path }) => /\.(?:mdc?|txt)$|rules$/.test(path)).slice(0, MAX_DONORS),
  };
});

/** The files that a revision may have moved text out of, into `path`. */
export function donorsOf(revision: Revision, path: string): Change[] {
  const { byPath, byContent, pages } = donorsIn(revision);
  const id = byPath.get(path)?.id;
  const twin = byPath.get(siblingOf(path, SAME_ROLE[baseName(path)] ?? ''));
  const likely = [
    ...((id === undefined ? undefined : byContent.get(id)) ?? []),
    ...(twin && twin.status !== 'added' ? [twin] : []),
  ];
  return (likely.length > 0 ? likely.slice(0, MAX_DONORS) : pages).filter((change) => change.path !== path);
}

/** A revision's place, if the list shows where it is. */
type Place = Promise<number | undefined>;

/**
 * The place of the revision that first put `words` in a file. Rewording the rest of their line does not count, and
 * neither does moving the line here from another file.
 */
export async function blame(
  revisions: readonly Revision[],
  path: string,
  words: string,
  line: string,
  from = 0,
): Place {
  const edits = (byFile(revisions).get(path) ?? []).filter(({ index }) => index >= from);
  // The words are in every version from that revision on, so it is found by halving.
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const edit = edits[middle];
    if (edit && (await oldText(edit))?.includes(words)) low = middle + 1;
    else high = middle;
  }
  const writer = edits[low];
  if (!writer) return undefined;
  const isRenamed = writer.change.status === 'added';
  for (const donor of donorsOf(writer.revision, path)) {
    const edit = byFile(revisions)
      .get(donor.path)
      ?.find(({ index }) => index === writer.index);
    const text = edit && (await oldText(edit));
    if (text?.includes(isRenamed && donor.status === 'deleted' ? words : line))
      return blame(revisions, donor.path, words, line, writer.index + 1);
  }
  return writer.index;
}

/** One revision as a period, which the claim is older than. */
export const periodOf = oncePer((revision: Revision): Period => ({ revisions: [revision], writtenAt: 1 }));
