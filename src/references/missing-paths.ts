// Resolves each path that a file names, and finds what the repository can say of those that are not there.
import { isChange } from '../model/intent.js';
import type { Tree } from '../model/repo.js';
import type { Run } from '../model/run.js';
import { oncePer } from '../text/lazy.js';
import { ancestorsOf, foreignDirectory, resolveWithin } from '../text/paths.js';
import { wasThereBefore } from './earlier-text.js';
import { mentionsOf, type Placed } from './read/mentions.js';
import type { PathMention } from './read/paths.js';
import { isOnlyUntracked, type Removal, removalOf, removalsEndingIn } from './removals.js';
import { basesOf, type Citing } from './subject.js';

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

/** Every project has these, so a file that speaks of one need not mean the one that was removed. */
const COMMON_NAME =
  /^(?:(?:index|main|lib|mod|app|utils?|types|config|settings|setup|__init__|page|layout|route|package|tsconfig|manifest|mcp|pyproject|tasks|Cargo|README|SKILL|AGENTS|CLAUDE|summary|requirements)\.\w+|go\.(?:mod|sum)|\.env.*|src|tests?|docs?|build|dist|examples?|scripts)$/;

/** A directory tree or a list under a heading gives only the end of a path. That is evidence only on the change itself. */
async function removalOfTail(
  { path, setting, isDirectory, anchor }: PathMention,
  run: Run,
  tree: Tree,
): Promise<Removal | undefined> {
  const isPath = isDirectory || /\.\w+$/.test(path) || (setting !== 'prose' && path.includes('/'));
  if (
    !isChange(run.intent) ||
    setting === 'link' ||
    anchor === 'rooted' ||
    !isPath ||
    COMMON_NAME.test(path) ||
    existsSomewhere(path, tree)
  )
    return undefined;
  const [only, ...others] = await removalsEndingIn(path, run);
  return only && others.length === 0 && !foreignDirectory(`${only.path}/`) ? only : undefined;
}

/** A word with no slash or dot is more often a command or a term than a directory. */
function fits({ path: written, isDirectory, setting }: PathMention, { path, files }: Removal): boolean {
  if (files[0] === path) return !isDirectory;
  return isDirectory || setting === 'link' || /[/_-]/.test(written);
}

async function removalBehind(
  mention: PathMention & Placed,
  places: readonly Resolved[],
  subject: Citing,
): Promise<Removal | undefined> {
  const { run } = subject;
  const direct = await Promise.all(places.map(({ path }) => removalOf(path, run)));
  const removal = direct.find(Boolean) ?? (await removalOfTail(mention, run, await run.repo.tree()));
  if (!removal || !fits(mention, removal) || (await isOnlyUntracked(removal, run))) return undefined;
  return (await wasThereBefore(mention, removal.step, subject)) ? removal : undefined;
}

export const missingPathsOf = oncePer(async (subject: Citing): Promise<MissingPath[]> => {
  const { paths } = await mentionsOf(subject);
  if (paths.length === 0) return [];
  const tree = await subject.run.repo.tree();
  const bases = basesOf(subject.file.path);
  const missing = paths.flatMap((mention) => {
    const places = bases
      .map((base) => ({ base, path: resolveWithin(base, mention.path) }))
      .filter((place): place is Resolved => place.path !== undefined);
    if (places.length === 0 || places.some(({ path }) => mayBeThere(path, tree))) return [];
    if (mention.anchor === 'inner') return { ...mention, places: [] };
    const isBareName = !mention.path.includes('/') && mention.setting !== 'link';
    return isBareName && existsSomewhere(mention.path, tree) ? [] : { ...mention, places };
  });
  return Promise.all(
    missing.map(async (each) => ({ ...each, removal: await removalBehind(each, each.places, subject) })),
  );
});
