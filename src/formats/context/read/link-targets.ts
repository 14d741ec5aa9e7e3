import type { Run } from '../../../model/run.js';
import { directoryOf, resolveWithin } from '../../../text/paths.js';
import { isGuidance } from '../names.js';
import { linksOf } from './listing.js';

/** The files that agents read through a link, such as docs/guide.md for a CLAUDE.md, and that are not context by name. */
export async function linkTargets(context: ReadonlySet<string>, run: Run): Promise<string[]> {
  // A link that someone relies on is followed when it is read.
  if (run.intent.reliedOn?.size) return [];
  const links = (await linksOf(run)).filter(({ path }) => context.has(path));
  const targets = links.map(async ({ path }) => {
    const link = await run.repo.read(path);
    const target = link && resolveWithin(directoryOf(path), link.text);
    if (target === undefined || context.has(target) || !isGuidance(target)) return [];
    return (await run.repo.tree()).kindOf(target) === 'file' ? [target] : [];
  });
  return [...new Set((await Promise.all(targets)).flat())];
}
