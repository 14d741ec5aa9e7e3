// A file or a directory is where the line says it is.
import type { Query, Repo } from '../../model/repo.js';
import { stemOf } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { isComment } from '../code/source.js';
import {
  type Claim,
  type ClaimKind,
  claimRule,
  DOUBTFUL,
  FALSE,
  leftBehind,
  type Period,
  type Ruling,
  toReread,
  TRUE,
  whoDid,
} from '../kind.js';
import { hasPackage } from '../manifests/present.js';
import { removalsMeantBy } from '../paths/meant.js';
import { destinationOf, type Move } from '../paths/moves.js';
import { diagnosePath, NEVER_TRUE_RULES } from '../paths/never-true.js';
import { endingIn, mayBeThere, type NamedPath, namedPathsIn } from '../paths/places.js';
import { cameLater, isTransient, type Removal, removedNames, wasStray } from '../paths/removals.js';
import { editFor } from '../paths/rewrite.js';
import { isCommonName } from '../paths/twins.js';
import { isOnDemand } from '../subject.js';

const SEARCH = 'export const search = [];\n';

export const removedPath = claimRule('removed-path', 'Correct or remove that line', {
  reason: 'A commit deleted or renamed a file or directory, and a line still sends the reader there.',
  ...leftBehind('Search is in `src/search.ts`.', 'Search is in `src/query.ts`.', {
    shown: 'git mv src/search.ts src/query.ts',
    before: { 'src/search.ts': SEARCH },
    deleted: ['src/search.ts'],
    files: { 'src/query.ts': SEARCH },
  }),
});

/** Such as chart.js or `@shop/api`, which read like paths. */
function asPackage({ path, anchor, setting, isAfterAt }: NamedPath): string | undefined {
  if (anchor !== 'loose' || setting === 'link') return undefined;
  if (isAfterAt) return `@${path}`;
  return /^[\w-]+\.\w+$/.test(path) ? path : undefined;
}

/** As in `settings.local.json`. Tools put such files in the user's own list of what git ignores. */
const PERSONAL = /\.local(?:\.\w+)?$/;

/** A path that git ignores was only untracked, and is still on the disks of those who have it. */
export async function isOnlyUntracked({ files }: Removal, repo: Repo): Promise<boolean> {
  const shared = files.slice(0, 20).filter(({ path }) => !PERSONAL.test(path));
  return (await Promise.all(shared.map(({ path }) => repo.isIgnored(path)))).every(Boolean);
}

/** Data whose path the code still has as a string may be written again by that code. A manifest's value only points. */
async function mayBeRemade({ path }: Removal, repo: Repo): Promise<boolean> {
  if (!/\.(?:json|ya?ml|txt|csv|xml|lock)$/.test(path) || isCommonName(path)) return false;
  const counts: Query['counts'] = (text, offset) =>
    /(?<!": )["']$/.test(text.slice(Math.max(0, offset - 4), offset)) && !isComment(text, offset);
  return Boolean(await repo.search({ word: path, enough: 1, counts }));
}

/** Such as "this change renames to src/query.ts". */
export function fateOf({ revision, isDirectory }: Removal, move: Move | undefined): string {
  const to = move && mention(isDirectory ? `${move.to}/` : move.to);
  if (move?.isCertain) return `${whoDid(revision, 'rename')} to ${to}`;
  return whoDid(revision, isDirectory ? 'remove' : 'delete') + (to === undefined ? '' : `; it may now be ${to}`);
}

export const pathKind: ClaimKind<NamedPath> = {
  rules: [removedPath, ...NEVER_TRUE_RULES],

  // Code imports a file by its stem, and then after a slash or a dot.
  cues: async (change, { repo }) =>
    removedNames(change, await repo.tree()).flatMap((name) => [
      name,
      ...(/^\w[\w.-]*$/.test(stemOf(name)) ? [new RegExp(`[/.]${stemOf(name)}\\b`)] : []),
    ]),

  async extract(document) {
    const tree = await document.repo.tree();
    const { hasImports, commands, isPage } = document.options;
    return (function* (): Generator<Claim<NamedPath>> {
      for (const value of namedPathsIn(document, tree))
        // A page for people also names the files of their own projects.
        if (!(value.isImport && hasImports) && (value.isFirm || !isPage))
          yield { value, at: value.at, isVague: !value.isFirm, isLiteral: commands !== undefined };
    })();
  },

  async evaluate({ value }, view) {
    const tree = await view.tree();
    const isThere = ({ path }: { path: string }): boolean =>
      mayBeThere(path, tree) || endingIn(path, value, tree).some((real) => real.startsWith(path));
    if (value.places.some(isThere)) return TRUE;
    return value.tails.some((tail) => endingIn(tail, value, tree).length > 0) ? DOUBTFUL : FALSE;
  },

  async trace({ value: named }, period, repo) {
    const tree = await repo.tree();
    const [removal, ...others] = removalsMeantBy(named, period, tree);
    if (!removal) return undefined;
    const { path, revision, isDirectory } = removal;
    const ruling = async (past: () => Promise<Period>): Promise<Ruling | undefined> => {
      const name = asPackage(named);
      if ((await isOnlyUntracked(removal, repo)) || (name !== undefined && (await hasPackage(name, repo))))
        return undefined;
      // The name fits several removed files, and the line also gives one in full, as a link does.
      if (others.length > 0 && [removal, ...others].some((each) => named.document.isNamedNear(named.at, each.path)))
        return undefined;
      // A skill names the files that it makes, which come after it.
      if (
        isOnDemand(named.document.path)
          ? cameLater(removal, await past())
          : isDirectory && (await wasStray(removal, past))
      )
        return undefined;
      const move = await destinationOf(removal, period.revisions, tree);
      const edit = move?.isCertain && others.length === 0 ? editFor(named, path, move.to) : undefined;
      const message = `names ${mention(isDirectory ? `${path}/` : path)}, which ${fateOf(removal, move)}`;
      if (!move && isTransient(removal, await past())) return undefined;
      if (!move && (await mayBeRemade(removal, repo))) return toReread(message, 0.8);
      return { rule: removedPath, message, successor: edit?.text ?? move?.to, edit };
    };
    return { revision, what: path, ruling };
  },

  diagnose: ({ value }) => diagnosePath(value),
};
