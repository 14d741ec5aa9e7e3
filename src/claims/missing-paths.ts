// Resolves each path that a file names, and finds what the repository can say of those that are not there.
import { isChange } from '../model/intent.js';
import type { Tree } from '../model/repo.js';
import { oncePer } from '../text/lazy.js';
import { ancestorsOf, baseName, foreignDirectory, resolveWithin } from '../text/paths.js';
import { readHistoryOf, wasLinkedBefore, wasThereBefore } from './earlier-text.js';
import { isPackageName } from './manifests.js';
import { mentionsOf, type Placed } from './read/mentions.js';
import type { PathMention } from './read/paths.js';
import { UNKNOWN_DIRECTORY } from './read/trees.js';
import { isOnlyUntracked, removalOf, removalsEndingIn } from './removals.js';
import { basesOf, type ClaimSubject } from './subject.js';
import type { Removal } from './timeline.js';
import { isAboutAnyProject, isCommonName, isMeantBy } from './vague-names.js';

export interface Resolved {
  readonly base: string;
  readonly path: string;
}

export type MissingPath = PathMention &
  Placed & {
    /** Where it would be, from each base. */
    readonly places: readonly Resolved[];
    /** Set if a step removed it after the line was written. */
    readonly removal?: Removal;
  };

const existsSomewhere = (tail: string, tree: Tree): boolean =>
  tree.namesakesOf(tail).some((path) => `/${path}`.endsWith(`/${tail}`));

function mayBeThere(path: string, tree: Tree): boolean {
  const leadsElsewhere = (above: string): boolean =>
    tree.kindOf(above) === 'symlink' || tree.kindOf(above) === 'submodule';
  return tree.kindOf(path) !== undefined || ancestorsOf(path).some(leadsElsewhere);
}

/** A list under a heading gives only the end of a path. That is evidence only on the change itself. */
async function removalOfTail(
  { path, setting, isDirectory, anchor, under }: PathMention,
  subject: ClaimSubject,
): Promise<Removal | undefined> {
  const hasExtension = /\.\w+$/.test(path);
  // With a slash before it and no extension, it is more often a route.
  const isPath =
    anchor === 'rooted'
      ? hasExtension && path.includes('/')
      : isDirectory || hasExtension || (setting !== 'prose' && path.includes('/'));
  if (!isChange(subject.run.intent) || setting === 'link' || !isPath) return undefined;
  const tree = await subject.run.repo.tree();
  // A tree that starts at a real directory says where its entry is, so a namesake elsewhere is another thing.
  const isPlaced = under !== undefined && tree.kindOf(under.replace(/\/.*/, '')) === 'directory';
  for (const tail of under === undefined ? [path] : [`${under}/${path}`, ...(isPlaced ? [] : [path])]) {
    if (isCommonName(tail) || existsSomewhere(tail, tree)) return undefined;
    const [shortest, ...others] = removalsEndingIn(tail, subject.run)
      .filter((each) => !foreignDirectory(`${each.path}/`) && isMeantBy(subject, tail, each))
      .sort((a, b) => a.path.length - b.path.length);
    if (shortest) return others.length === 0 ? shortest : { ...shortest, isOneOfSeveral: true };
  }
  return undefined;
}

/** A word with no slash or dot is more often a command or a term than a directory. */
function fits({ path: written, isDirectory, setting }: PathMention, { path, files }: Removal): boolean {
  if (files[0] === path) return !isDirectory;
  return isDirectory || setting === 'link' || /[/_-]/.test(written);
}

async function removalBehind(
  mention: PathMention & Placed,
  places: readonly Resolved[],
  subject: ClaimSubject,
): Promise<Removal | undefined> {
  const { run } = subject;
  const paths = places.map(({ path }) => path);
  const removal = removalOf(paths, run) ?? (await removalOfTail(mention, subject));
  if (!removal || !fits(mention, removal) || isAboutAnyProject(subject, mention, removal)) return undefined;
  if (await isOnlyUntracked(removal, run)) return undefined;
  const mayBePackage = /^[\w-]+\.\w+$/.test(mention.path) && mention.anchor === 'loose' && mention.setting !== 'link';
  if (mayBePackage && (await isPackageName(mention.path, run))) return undefined;
  const isOlder =
    (await wasThereBefore(mention, removal.step, subject)) ||
    (mention.setting === 'link' && (await wasLinkedBefore(mention, removal.step, subject)));
  return isOlder ? removal : undefined;
}

/** What stands between a base and an entry of a tree. The top of a tree may be the name of the project. */
function stemsOf(under: string, bases: readonly string[], tree: Tree): string[] {
  if (under === UNKNOWN_DIRECTORY) return [];
  const [top = '', ...rest] = under.split('/');
  const isDirectory = bases.some((base) => tree.kindOf(resolveWithin(base, top) ?? '') === 'directory');
  return isDirectory ? [under] : [under, rest.join('/')];
}

function placesOf(path: string, stems: readonly string[], bases: readonly string[]): Resolved[] {
  return stems
    .flatMap((stem) => bases.flatMap((base) => resolveWithin(base, stem) ?? []))
    .map((base) => ({ base, path: resolveWithin(base, path) }))
    .filter((place): place is Resolved => place.path !== undefined);
}

/** In a tree, a removed directory stands for the entries under it. */
function withoutEntriesOfRemoved(missing: readonly MissingPath[]): MissingPath[] {
  const drawn = new Set(missing.filter(({ setting }) => setting === 'shell').map(({ removal }) => removal?.path));
  return missing.filter(
    ({ under, removal }) =>
      under === undefined || !removal || !ancestorsOf(removal.path).some((path) => drawn.has(path)),
  );
}

/** A name that fits several removals says nothing new beside its whole path, as in the text of a link. */
function withoutVagueRepeats(missing: readonly MissingPath[]): MissingPath[] {
  const placed = ({ unit, path }: MissingPath): string => `${unit.start} ${baseName(path)}`;
  const whole = new Set(
    missing.filter(({ path, removal }) => path.includes('/') && !removal?.isOneOfSeveral).map(placed),
  );
  return missing.filter((each) => !each.removal?.isOneOfSeveral || !whole.has(placed(each)));
}

export const missingPathsOf = oncePer(async (subject: ClaimSubject): Promise<MissingPath[]> => {
  const { paths } = await mentionsOf(subject);
  if (paths.length === 0) return [];
  const tree = await subject.run.repo.tree();
  const bases = basesOf(subject.file.path);
  const missing = paths.flatMap((mention) => {
    const { path, under, setting, anchor } = mention;
    const stems = under === undefined ? [''] : stemsOf(under, bases, tree);
    const places = placesOf(path, stems, bases);
    if ((places.length === 0 && under === undefined) || places.some((place) => mayBeThere(place.path, tree))) return [];
    const isBareName = !path.includes('/') && stems.includes('') && setting !== 'link' && anchor !== 'exact';
    return (isBareName || anchor === 'anywhere') && existsSomewhere(path, tree) ? [] : { ...mention, places };
  });
  if (missing.length > 0) await readHistoryOf(subject);
  const explained = missing.map(async (each) => ({
    ...each,
    removal: await removalBehind(each, each.places, subject),
  }));
  return withoutVagueRepeats(withoutEntriesOfRemoved(await Promise.all(explained)));
});
