// A file or a directory is where the line says it is.
import type { Query, Repo, Tree } from '../../model/repo.js';
import { baseName, directoryOf, endsIn, foreignDirectory, isSidePath, isWithin, stemOf } from '../../text/paths.js';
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
import { destinationOf, type Move } from '../paths/moves.js';
import { diagnosePath, NEVER_TRUE_RULES } from '../paths/never-true.js';
import { endingIn, isSpelledAs, mayBeThere, type NamedPath, namedPathsIn } from '../paths/places.js';
import { cameLater, isTransient, type Removal, removalsIn, removedNames, wasStray } from '../paths/removals.js';
import { editFor } from '../paths/rewrite.js';
import { isCommonName } from '../paths/twins.js';
import { governedBy, isOnDemand, isWorkInProgress } from '../subject.js';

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

/** A word with no slash or dot is more often a command or a term than a file or a directory. */
function fits({ path, isDirectory, setting, anchor }: NamedPath, removal: Removal): boolean {
  if (!removal.isDirectory)
    return !isDirectory && (/[./]|^[A-Z]/.test(path) || setting === 'link' || anchor === 'exact');
  return isDirectory || setting === 'link' || (anchor !== 'rooted' && /[/_-]/.test(path));
}

/** Such as `(shop)`, which is in no address, and so is often left out of a path. */
const ROUTE_GROUPS = /(?:\/\([^/]*\))+$/;

/** Whether a text names the directory in which `tail` starts. */
function namesParent(text: string, path: string, tail: string): boolean {
  const parent = path.split('/').slice(0, -tail.split('/').length).join('/').replace(ROUTE_GROUPS, '');
  return (
    parent !== '' &&
    text
      .toLowerCase()
      .split(/[^\w.-]+/)
      .includes(baseName(parent).toLowerCase())
  );
}

/** A file there is named like the one that the product's users write, and a bare name means theirs. */
const SAMPLES = /(?:^|\/)(?:examples?|samples?|fixtures|testdata)\//;

/** Whether the end of a path meant the one that was removed, and not a namesake or any project's. */
function isMeantBy(named: NamedPath, tail: string, { path, isDirectory }: Removal, tree: Tree): boolean {
  const { document, at } = named;
  if (foreignDirectory(`${path}/`) && !foreignDirectory(document.path)) return false;
  if (!isWithin(governedBy(document.path), path) || (isDirectory && named.setting === 'prose' && !tail.includes('/')))
    return false;
  const around = document.surroundingsOf(at);
  const namesakes = endingIn(tail, named, tree);
  if (namesakes.some((each) => namesParent(around, each, tail))) return false;
  if (namesParent(around, path, tail)) return true;
  if (isOnDemand(document.path) && isDirectory) return false;
  if (SAMPLES.test(path) && !SAMPLES.test(document.path) && !tail.includes('/')) return false;
  if (isCommonName(tail) || namesakes.some((each) => !isSidePath(each) || isSidePath(path) || /\btest/i.test(around)))
    return false;
  // A lone public/ could be any project's, unless the file names the directory that held it, or is beside it.
  return (
    !isDirectory ||
    tail.includes('/') ||
    namesParent(document.text, path, tail) ||
    document.path.startsWith(`${directoryOf(directoryOf(path))}/`)
  );
}

/** The removals of what the line may have meant, the likeliest first. */
function removalsOf(named: NamedPath, period: Period, tree: Tree): Removal[] {
  const { path, places, tails, anchor } = named;
  const gone = removalsIn(period.revisions)
    .namedLike(path)
    .filter((each) => fits(named, each) && !mayBeThere(each.path, tree));
  if (gone.length === 0) return [];
  // A bare name is still true of a file that only moved.
  const isBare = tails[0]?.includes('/') !== true && anchor !== 'exact' && named.setting !== 'link';
  const hasStandIn = (isBare || anchor === 'anywhere') && endingIn(path, named, tree).some((each) => !isSidePath(each));
  const placed = places.flatMap((place) =>
    gone.filter((each) => each.path.startsWith(place.path) && isSpelledAs(each.path, place.path, named)),
  );
  if (hasStandIn) return [];
  if (placed[0]) return [placed.reduce((a, b) => (b.index < a.index ? b : a))];
  for (const tail of tails) {
    const meant = gone.filter(
      (each) => isSpelledAs(each.path, tail, named) && isMeantBy(named, tail, each, tree) && !cameLater(each, period),
    );
    const newest = Math.min(...meant.map(({ index }) => index));
    if (meant.length > 0)
      return meant.filter(({ index }) => index === newest).sort((a, b) => a.path.length - b.path.length);
  }
  return [];
}

const AGENT_DIRECTORY = /^\.[\w-]+\/(?:skills?|commands|agents|prompts|rules)$/;

/** A skill or a command often explains a tool: "your tsconfig.json", or "agents go in `.cursor/agents/<name>.md`". */
function isAboutAnyProject({ path, setting, anchor, isDirectory, document }: NamedPath, removal: Removal): boolean {
  if (!isOnDemand(document.path)) return false;
  if (isWorkInProgress(removal.path)) return true;
  if (removal.path !== path) return false;
  return (
    AGENT_DIRECTORY.test(path) || (setting === 'prose' && anchor === 'loose' && !isDirectory && isCommonName(path))
  );
}

/** In a drawn tree, a removed directory stands for the entries under it. */
const isUnderRemoved = ({ under, path }: NamedPath, removal: Removal, tree: Tree): boolean =>
  under !== undefined &&
  endsIn(removal.path, `${baseName(under)}/${path}`) &&
  tree.kindOf(removal.path.slice(0, -path.length - 1)) === undefined;

/** `.env.example` is not `.env` with its extension left off, though `cart.service.ts` is `cart.service`. */
const isTemplateOf = ({ path }: NamedPath, removal: Removal): boolean =>
  baseName(path).includes('.') &&
  baseName(removal.path) !== baseName(path) &&
  !/\.(?:[cm]?[jt]sx?|vue|svelte)$/.test(removal.path);

/** Such as chart.js or `@shop/api`, which read like paths. */
function asPackage({ path, anchor, setting, at, document }: NamedPath): string | undefined {
  if (anchor !== 'loose' || setting === 'link') return undefined;
  if (document.text[at.start - 1] === '@') return `@${path}`;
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
    const [removal, ...others] = removalsOf(named, period, tree);
    if (!removal || isAboutAnyProject(named, removal) || isUnderRemoved(named, removal, tree)) return undefined;
    if (isTemplateOf(named, removal)) return undefined;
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
