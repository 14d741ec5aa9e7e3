// What became of a path that is not there.
import type { Step } from '../model/past.js';
import type { Tree } from '../model/repo.js';
import type { Run } from '../model/run.js';
import { groupBy } from '../text/collections.js';
import { oncePer } from '../text/lazy.js';
import { ancestorsOf, baseName } from '../text/paths.js';

export interface Removal {
  readonly path: string;
  readonly step: Step;
  /** The files that the step removed: the path itself, or those in the directory. */
  readonly files: readonly string[];
  /** What was written fits other removed paths as well, so the new name of this one is no safe fix. */
  readonly isOneOfSeveral?: boolean;
}

/** The newest removal of each file, and of a file in each directory. */
const removalIndex = oncePer(async ({ repo }: Run) => {
  const index = new Map<string, Removal & { files: string[] }>();
  for (const step of await repo.steps()) {
    for (const file of step.removed) {
      for (const path of [file, ...ancestorsOf(file)]) {
        const removal = index.get(path) ?? { path, step, files: [] };
        index.set(path, removal);
        if (removal.step === step) removal.files.push(file);
      }
    }
  }
  return index;
});

export const removalOf = async (path: string, run: Run): Promise<Removal | undefined> =>
  (await removalIndex(run)).get(path);

const removalsByName = oncePer(async (run: Run) =>
  groupBy((await removalIndex(run)).values(), ({ path }) => baseName(path)),
);

/** The removals of the paths that end in `tail`. */
export async function removalsEndingIn(tail: string, run: Run): Promise<Removal[]> {
  return ((await removalsByName(run)).get(baseName(tail)) ?? []).filter(({ path }) => path.endsWith(`/${tail}`));
}

/** A path that git ignores was untracked, and is still on the disks of those who have it. */
export async function isOnlyUntracked({ path, files }: Removal, { repo }: Run): Promise<boolean> {
  if (files[0] === path) return repo.isIgnored(path);
  return (await Promise.all(files.slice(0, 20).map((file) => repo.isIgnored(file)))).every(Boolean);
}

/** A directory was renamed only if all its files went to one place. */
async function renamedTo({ path, step, files }: Removal, tree: Tree): Promise<string | undefined> {
  const renames = await step.renames();
  const inside = (file: string): string => file.slice(path.length);
  const witness = files.find((file) => renames.get(file)?.endsWith(inside(file)));
  if (witness === undefined) return undefined;
  const moved = renames.get(witness) ?? '';
  const target = moved.slice(0, moved.length - inside(witness).length);
  // Git may pair identical files crosswise, or miss one that was also rewritten.
  const arrived = (file: string): boolean =>
    renames.get(file) === target + inside(file) || tree.kindOf(target + inside(file)) !== undefined;
  return files.every(arrived) ? target : undefined;
}

const MAX_RENAMES = 10;

/** Where it is now, if git knows. */
export const newNameOf = oncePer((run: Run) =>
  oncePer(async (removal: Removal): Promise<string | undefined> => {
    const tree = await run.repo.tree();
    let current: Removal | undefined = removal;
    for (let hop = 0; hop < MAX_RENAMES && current; hop += 1) {
      const target: string | undefined = await renamedTo(current, tree);
      if (target === undefined || tree.kindOf(target) !== undefined) return target;
      current = await removalOf(target, run);
    }
    return undefined;
  }),
);
