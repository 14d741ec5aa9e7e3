// The files that a context file, or a tool's settings, send an agent to.
import type { TextFile } from '../../../model/repo.js';
import type { Run } from '../../../model/run.js';
import { compileGlobs } from '../../../text/globs.js';
import { oncePer } from '../../../text/lazy.js';
import { baseName, directoryOf, resolveWithin } from '../../../text/paths.js';
import { isGuidance } from '../context-paths.js';
import { type Import, importsOf } from './imports.js';
import { type Loaded, realPath } from './listing.js';
import { isInReach } from './scan.js';
import { INSTRUCTION_SETTINGS, instructionsNamedIn } from './settings.js';

export type Place = Pick<Loaded, 'path' | 'source'>;

interface Following {
  readonly maxHops?: number;
  /** Imports that this refuses are not followed. */
  readonly follows?: (candidate: Import) => boolean;
}

/** The files that `starts` import, and those that these import. Each comes once, so a cycle ends by itself. */
export async function importedBy(
  starts: readonly Place[],
  { repo }: Run,
  { maxHops = Infinity, follows = () => true }: Following = {},
): Promise<Place[]> {
  const tree = await repo.tree();
  const seen = new Set(starts.flatMap(({ path, source }) => [path, source]));
  const isWanted = (each: Import): boolean => each.target !== undefined && !seen.has(each.target) && follows(each);
  const targetsOf = async ({ path, source }: Place): Promise<Place[]> => {
    const file = isGuidance(path) ? await repo.read(source) : undefined;
    if (!file) return [];
    // Behind a link, agents differ on which of the two paths an import starts from.
    const imports = await Promise.all(
      [...new Set([source, path])].map((from) => importsOf({ ...file, path: from }, tree, isWanted)),
    );
    return filesAt(
      imports.flat().flatMap(({ target }) => target ?? []),
      repo,
    );
  };
  const found: Place[] = [];
  for (let [hop, importers] = [0, starts]; hop < maxHops && importers.length > 0; hop += 1) {
    const targets = (await Promise.all(importers.map(targetsOf))).flat();
    importers = targets.filter(({ source }) => !seen.has(source) && seen.add(source));
    found.push(...importers);
  }
  return found;
}

/** Those of `paths` that lead to a file of the repository. */
export async function filesAt(paths: readonly string[], repo: Run['repo']): Promise<Place[]> {
  const [tree, sources] = await Promise.all([repo.tree(), Promise.all(paths.map((path) => realPath(path, repo)))]);
  return paths.flatMap((path, index) => {
    const source = sources[index];
    return source !== undefined && tree.kindOf(source) === 'file' ? { path, source } : [];
  });
}

/** The files that a tool's settings name as its instructions. */
export const namedInSettings = oncePer(async (run: Run): Promise<(Place & { tool: string })[]> => {
  const tree = await run.repo.tree();
  const found = INSTRUCTION_SETTINGS.filter(({ path }) => tree.kindOf(path) === 'file').map(async (row) => {
    const names = instructionsNamedIn(await run.repo.read(row.path));
    if (names.length === 0) return [];
    const matches = row.isFileName ? (path: string) => names.includes(baseName(path)) : compileGlobs(names);
    const paths = tree.paths.filter((path) => matches(path) && isInReach(path, run));
    return (await filesAt(paths, run.repo)).map((place) => ({ ...place, tool: row.tool }));
  });
  return (await Promise.all(found)).flat();
});

const FENCED = /^[ \t]*(```|~~~)[^]*?^[ \t]*\1/gm;
const PAGE = /(?<![\w@:/.%~$-])[\w./%-]{1,200}\.md(?![\w/-])/g;
const SAYS_TO_READ =
  /\b(?:read|see|follow|consult|refer|review|check|start with|(?:described|documented|details?) in)\b/i;
const LIST_ITEM = /^\s*(?:[-*+|]|\d+[.)])\s/;

/** The paths of the Markdown pages that a file links to or says to read. Each may be relative to it or to the root. */
export function pagesNamedIn({ path, text }: TextFile): string[] {
  const found = new Set<string | undefined>();
  // "Read these first:" also covers the list below it.
  let lead = '';
  for (const line of text.replace(FENCED, '').split(/[\r\n]+/)) {
    if (!LIST_ITEM.test(line)) lead = line;
    for (const { 0: page, index } of line.includes('.md') ? line.matchAll(PAGE) : []) {
      const isLink = /\]\(<?$|^ {0,3}\[[^\]]+\]: *<?$/.test(line.slice(Math.max(0, index - 100), index));
      if (!isLink && !SAYS_TO_READ.test(line) && !SAYS_TO_READ.test(lead)) continue;
      const written = page.replaceAll('%20', ' ');
      found.add(resolveWithin(directoryOf(path), written));
      if (written.includes('/') || !isLink) found.add(resolveWithin('', written.replace(/^\//, '')));
    }
  }
  return [...found].filter((page) => page !== undefined);
}
