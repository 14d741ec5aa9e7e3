// Which untouched files a change may have made untrue, found without parsing them.
import type { SourceFile } from '../model/format.js';
import type { Run } from '../model/run.js';
import { oncePer } from '../text/lazy.js';
import { ancestorsOf, baseName } from '../text/paths.js';
import { scriptsDropped } from './manifests.js';

/** Past this many names, searching for each costs more than parsing. */
const MAX_NAMES = 300;

/** The part of a name that stays the same when it is escaped or percent-encoded. */
const plainPartOf = (name: string): string =>
  (name.match(/[A-Za-z0-9.-]+/g) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));

const removedNames = oncePer(async (run: Run): Promise<string[]> => {
  const { deleted } = run.repo;
  const directories = new Set(deleted.flatMap(ancestorsOf));
  const tree = directories.size > 0 ? await run.repo.tree() : undefined;
  const gone = [...deleted, ...[...directories].filter((path) => tree?.kindOf(path) === undefined)];
  return [...new Set([...gone.map(baseName), ...(await scriptsDropped(run))].map(plainPartOf))];
});

/** Whether the change removes a file, a script or a target. */
export const removesSomething = async (run: Run): Promise<boolean> =>
  run.repo.deleted.length > 0 || (await removedNames(run)).length > 0;

/** Tells whether a text may name something that the change removes. */
export const removedNameTest = oncePer(async (run: Run): Promise<(text: string) => boolean> => {
  const names = await removedNames(run);
  if (names.length === 0 || names.length > MAX_NAMES) return () => names.length > 0;
  // Only the end of a name is a sure border: an escape such as \n or %20 may stand before it.
  const pattern = new RegExp(`(?:${names.join('|').replaceAll('.', '\\.')})(?![A-Za-z0-9])`);
  return (text) => pattern.test(text);
});

/** An untouched file that has none of those names need not be parsed. */
export const isUnaffected = async ({ isUntouched, text }: SourceFile, run: Run): Promise<boolean> =>
  isUntouched === true && !(await removedNameTest(run))(text);
