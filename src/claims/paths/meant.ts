// Which of the removed files and directories a written path meant.
import type { Tree } from '../../model/repo.js';
import { baseName, directoryOf, endsIn, foreignDirectory, isSidePath, isWithin } from '../../text/paths.js';
import type { Period } from '../kind.js';
import { governedBy, isOnDemand, isWorkInProgress } from '../subject.js';
import { endingIn, isSpelledAs, mayBeThere, type NamedPath } from './places.js';
import { cameLater, type Removal, removalsIn } from './removals.js';
import { isCommonName } from './twins.js';

/** `.env.example` is not `.env` with its extension left off, though `cart.service.ts` is `cart.service`. */
const isTemplateOf = ({ path }: NamedPath, removal: Removal): boolean =>
  baseName(path).includes('.') &&
  baseName(removal.path) !== baseName(path) &&
  !/\.(?:[cm]?[jt]sx?|vue|svelte)$/.test(removal.path);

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
const SAMPLES = /(?:^|\/)(?:example|sample)s?\//;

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

function candidatesFor(named: NamedPath, period: Period, tree: Tree): Removal[] {
  const { path, places, tails, anchor } = named;
  const gone = removalsIn(period.revisions)
    .namedLike(path)
    .filter((each) => fits(named, each) && !isTemplateOf(named, each) && !mayBeThere(each.path, tree));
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

/** The removals of what the line may have meant, the likeliest first. */
export function removalsMeantBy(named: NamedPath, period: Period, tree: Tree): Removal[] {
  const candidates = candidatesFor(named, period, tree);
  const [likeliest] = candidates;
  return likeliest && !isAboutAnyProject(named, likeliest) && !isUnderRemoved(named, likeliest, tree) ? candidates : [];
}
