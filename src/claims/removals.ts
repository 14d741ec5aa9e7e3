// What became of a path that is not there.
import type { Tree } from '../model/repo.js';
import type { Run } from '../model/run.js';
import { groupBy } from '../text/collections.js';
import { oncePer } from '../text/lazy.js';
import { baseName } from '../text/paths.js';
import { type Removal, timelineOf } from './timeline.js';

/** The newest removal of any of `paths`, in the history that has been read. */
export function removalOf(paths: readonly string[], run: Run): Removal | undefined {
  const { removals, steps } = timelineOf(run);
  const found = paths.flatMap((path) => removals.get(path) ?? []);
  return found.sort((a, b) => steps.indexOf(a.step) - steps.indexOf(b.step))[0];
}

const removalsByName = oncePer((run: Run) => groupBy(timelineOf(run).removals.values(), ({ path }) => baseName(path)));

/** The change's removals of the paths that end in `tail`. */
export const removalsEndingIn = (tail: string, run: Run): Removal[] =>
  (removalsByName(run).get(baseName(tail)) ?? []).filter(({ path }) => path.endsWith(`/${tail}`));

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
      current = removalOf([target], run);
    }
    return undefined;
  }),
);
