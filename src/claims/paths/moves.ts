// Where a removed file or directory went. git pairs files that only share a licence, so the pairing is done here.
import type { Revision, Tree } from '../../model/repo.js';
import type { Change } from '../../model/snapshot.js';
import { groupBy } from '../../text/collections.js';
import { memoised, oncePer } from '../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf, extensionOf, stemOf } from '../../text/paths.js';
import { isCommentLine } from '../code/source.js';
import { byFile } from '../history.js';
import { type Removal, removalsIn } from './removals.js';

export interface Move {
  readonly to: string;
  /** Otherwise it is a guess, which no fix may write. */
  readonly isCertain: boolean;
}

const LICENCE = /copyright|licen[cs]e|spdx|all rights reserved/i;
const BOILERPLATE =
  /^(?:\W*|#!.*|(?:import|use|using|package|namespace|set -\w+|(?:pub )?mod)\b.*|(?:from|export)\b.*\b(?:import|from)\b.*|['"]use \w+['"];?)$/;

/** The lines that tell one file from another. Comments count only in a file that has nothing else. */
function ownLines(text: string): string[] {
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  const filled = lines.filter((line) => !BOILERPLATE.test(line));
  const code = filled.filter((line) => !isCommentLine(line));
  return code.length > 0 ? code : LICENCE.test(text) ? [] : filled;
}

function shareIn(lines: readonly string[], others: readonly string[]): number {
  const known = new Set(others);
  return lines.length === 0 ? 0 : lines.filter((line) => known.has(line)).length / lines.length;
}

/** Any header is at the top, in whatever syntax. So what tells is how much survives after the first difference. */
function isSameFile(old: readonly string[], fresh: readonly string[], minLines: number): boolean {
  const header = old.findIndex((line, index) => line !== fresh[index]);
  if (header === -1) return old.length > 0 && old.length * 2 > fresh.length;
  const [oldRest, freshRest] = [old.slice(header), fresh.slice(header)];
  const kept = shareIn(oldRest, freshRest);
  return kept > 0.6 && kept * oldRest.length >= minLines && shareIn(freshRest, oldRest) > 0.4;
}

/** Each is read and compared. */
const MAX_CANDIDATES = 30;
const MAX_WITNESSES = 12;
/** The lines that two files of different names must share past their header. */
const MIN_SHARED_LINES = 8;

/** Pairs the files that one revision deletes with those that it adds. */
class Pairing {
  private readonly added: readonly Change[];
  private readonly deleted: readonly Change[];
  private readonly deletedIds: ReadonlySet<string | undefined>;
  private readonly addedPaths: ReadonlySet<string>;
  private readonly addedByName: ReadonlyMap<string, Change[]>;
  private readonly oldLines = memoised(async (path: string) => ownLines((await this.revision.before(path)) ?? ''));
  private readonly newLines = memoised(async (path: string) => ownLines((await this.revision.after(path)) ?? ''));

  constructor(private readonly revision: Revision) {
    this.added = revision.changes.filter(({ status }) => status === 'added');
    this.deleted = revision.changes.filter(({ status }) => status === 'deleted');
    this.deletedIds = new Set(this.deleted.map(({ beforeId }) => beforeId));
    this.addedPaths = new Set(this.added.map(({ path }) => path));
    this.addedByName = groupBy(this.added, ({ path }) => baseName(path));
  }

  async ofFile(file: Change): Promise<Move | undefined> {
    const own = await this.byContent(file);
    if (own?.isCertain) return own;
    // A file with nothing of its own goes where its neighbours go.
    for (const directory of ancestorsOf(file.path).reverse()) {
      const move = await this.ofDirectory(directory);
      const to = move && move.to + file.path.slice(directory.length);
      if (to !== undefined && this.addedPaths.has(to) && !(await this.revision.hadDirectory(directoryOf(to))))
        return { to, isCertain: true };
    }
    return own;
  }

  /** A directory moved if a file that is known by its content did, and the others arrived beside it. */
  readonly ofDirectory = memoised(async (directory: string): Promise<Move | undefined> => {
    const files = this.deleted.filter(({ path }) => path.startsWith(`${directory}/`));
    const inside = ({ path }: Change): string => path.slice(directory.length);
    const witnesses = files.filter(({ path }) => this.addedByName.has(baseName(path))).slice(0, MAX_WITNESSES);
    const targets = await Promise.all(
      witnesses.map(async (file) => {
        const move = await this.byContent(file);
        return move?.isCertain && move.to.endsWith(inside(file)) ? move.to.slice(0, -inside(file).length) : [];
      }),
    );
    const [to, other] = new Set(targets.flat());
    if (to === undefined) return undefined;
    const arrived = files.filter((file) => this.addedPaths.has(to + inside(file))).length;
    return arrived * 2 > files.length ? { to, isCertain: arrived === files.length && other === undefined } : undefined;
  });

  private readonly byContent = oncePer(async (file: Change): Promise<Move | undefined> => {
    const old = await this.oldLines(file.path);
    const copies = this.added.filter(({ id }) => id !== undefined && id === file.beforeId);
    // A submodule or a large file is known by its id alone.
    const hasSubstance = old.length > 0 || (await this.revision.before(file.path)) === undefined;
    if (!hasSubstance) return undefined;
    if (copies[0]) {
      const isAlone =
        copies.length === 1 && this.deleted.filter(({ beforeId }) => beforeId === file.beforeId).length === 1;
      return isAlone ? { to: copies[0].path, isCertain: true } : undefined;
    }
    const [best, second] = await this.rank(file, old);
    if (!best || best.share < 0.5) return undefined;
    return {
      to: best.path,
      isCertain: best.isSame && second?.isSame !== true && !(await this.hasBetterOrigin(best.path, file, best.share)),
    };
  });

  private async rank(
    { path: from }: Change,
    old: readonly string[],
  ): Promise<{ path: string; share: number; isSame: boolean }[]> {
    const near = this.added.filter(
      ({ path }) => stemOf(path) === stemOf(from) || directoryOf(path) === directoryOf(from),
    );
    const others = this.added.filter(({ path }) => extensionOf(path) === extensionOf(from));
    const candidates = [...new Set([...(this.addedByName.get(baseName(from)) ?? []), ...near, ...others])].slice(
      0,
      MAX_CANDIDATES,
    );
    // A copy of another deleted file is that one's.
    const ranked = candidates
      .filter(({ id }) => id === undefined || !this.deletedIds.has(id))
      .map(async ({ path }) => {
        const fresh = await this.newLines(path);
        const isSame = isSameFile(old, fresh, stemOf(path) === stemOf(from) ? 1 : MIN_SHARED_LINES);
        return { path, isSame, share: shareIn(old, fresh) };
      });
    return (await Promise.all(ranked)).sort((a, b) => Number(b.isSame) - Number(a.isSame) || b.share - a.share);
  }

  private async hasBetterOrigin(to: string, file: Change, share: number): Promise<boolean> {
    const rivals = this.deleted.filter(
      (each) =>
        each !== file && (baseName(each.path) === baseName(to) || directoryOf(each.path) === directoryOf(file.path)),
    );
    const fresh = await this.newLines(to);
    const shares = await Promise.all(
      rivals.slice(0, MAX_CANDIDATES).map(async ({ path }) => shareIn(await this.oldLines(path), fresh)),
    );
    return shares.some((each) => each >= share);
  }
}

const pairingOf = oncePer((revision: Revision) => new Pairing(revision));

/** The first revision after `index` that removes `path` again. A file's name may have been reused since. */
function nextRemoval(
  path: string,
  { index, isDirectory }: Removal,
  revisions: readonly Revision[],
  tree: Tree,
): Removal | undefined {
  if (isDirectory) {
    const last = tree.kindOf(path) === undefined ? removalsIn(revisions).at(path) : undefined;
    return last && last.index < index ? last : undefined;
  }
  const next = byFile(revisions)
    .get(path)
    ?.findLast((edit) => edit.index < index && edit.change.status === 'deleted');
  return next && { path, isDirectory, revision: next.revision, index: next.index, files: [next.change] };
}

/** Where it is now, by one rename after another. */
export async function destinationOf(
  removal: Removal,
  revisions: readonly Revision[],
  tree: Tree,
): Promise<Move | undefined> {
  const {
    path,
    isDirectory,
    revision,
    files: [file],
  } = removal;
  const move = await (isDirectory ? pairingOf(revision).ofDirectory(path) : file && pairingOf(revision).ofFile(file));
  if (!move) return undefined;
  const next = nextRemoval(move.to, removal, revisions, tree);
  if (!next) return tree.kindOf(move.to) === undefined ? undefined : move;
  const further = await destinationOf(next, revisions, tree);
  return further && { to: further.to, isCertain: move.isCertain && further.isCertain };
}
