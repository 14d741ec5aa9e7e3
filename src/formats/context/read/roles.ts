// What each file is to an agent, which decides what it is checked for.
import type { Run } from '../../../model/run.js';
import { groupBy } from '../../../text/collections.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf, foreignDirectory } from '../../../text/paths.js';
import { hasSettingsName, isGuidance } from '../context-paths.js';
import { isLoadedUnasked, SKILL_FILE } from './conventions.js';
import { canImport } from './imports.js';
import { contextPathsOf, loadedFiles } from './listing.js';
import { filesAt, importedBy, namedInSettings, pagesNamedIn, type Place } from './pointers.js';
import { installedSkills, packageOf, packagesOf, pluginOf, pluginOfManifest, skillOf } from './published.js';
import { isInReach } from './scan.js';
import { isAlwaysOn } from './scope.js';

export interface FileRole {
  /**
   * An agent obeys `instructions`, and opens a skill's `reference` pages when it needs them. `data` is anything else
   * that reaches it, such as a script. A `page` was written for people.
   */
  readonly kind: 'instructions' | 'reference' | 'data' | 'settings' | 'page';
  /** The directory of the skill or plugin, for a file that is written for other projects. */
  readonly portableIn?: string;
  /** An agent expands its `@path` words. */
  readonly hasImports?: boolean;
}

export type RoleFinder = (path: string) => FileRole | undefined;

/** Every path at which agents find a file, by the path where its text is. */
export const aliasesOf = oncePer(async (run: Run) => groupBy(await loadedFiles(run), ({ source }) => source));

function kindByName(path: string, isInSkill: boolean): FileRole['kind'] {
  if (!isInSkill || baseName(path) === SKILL_FILE) return isGuidance(path) ? 'instructions' : 'data';
  return /\.mdc?$/.test(path) ? 'reference' : 'data';
}

/** For the files that agents find by their names, or through a link. */
export const rolesByName = oncePer(async (run: Run): Promise<RoleFinder> => {
  const [context, aliases, packages, installed] = await Promise.all([
    contextPathsOf(run),
    aliasesOf(run),
    packagesOf(run),
    installedSkills(run),
  ]);
  const isNamed = (path: string): boolean => run.intent.reliedOn?.has(path) === true;

  function contextRole(path: string): FileRole | undefined {
    const names = context.has(path) ? [path] : (aliases.get(path) ?? []).map((alias) => alias.path);
    const skill = skillOf(path, packages);
    const [name = path] = names;
    if (!isNamed(path) && foreignDirectory(path)) {
      // A skill's fixtures are test data, but what a link leads to is read wherever it lies.
      return context.has(path) || /^\.tessl\//.test(path) || foreignDirectory(name) ? undefined : { kind: 'data' };
    }
    const isThirdParty =
      skill !== undefined && (installed.has(baseName(skill)) || baseName(skill).startsWith('tessl__'));
    const isAlsoPublished = !context.has(path) && pluginOf(path, packages) !== undefined;
    return {
      kind: kindByName(name, skill !== undefined),
      portableIn: isThirdParty || isAlsoPublished ? skill : undefined,
      // From another directory, it is not certain where an import starts.
      hasImports: canImport(name) && directoryOf(name) === directoryOf(path),
    };
  }

  return (path) => {
    if (context.has(path) || aliases.has(path)) return contextRole(path);
    const portableIn = packageOf(path, packages);
    const isSettings = hasSettingsName(path) && (portableIn !== undefined || /(?:^|\/)\.|(?<!hooks\.json)$/.test(path));
    if ((!isSettings && portableIn === undefined) || !(isNamed(path) || isInReach(path, run))) return undefined;
    if (isSettings) return { kind: 'settings', portableIn: portableIn ?? (pluginOfManifest(path) || undefined) };
    return { kind: kindByName(path, skillOf(path, packages) !== undefined), portableIn };
  };
});

/** These say what was true once, or what may be one day. */
const PAST_OR_PLANNED =
  /(?<![a-z])(?:change-?logs?|changes|history|news|release[-_ ]?notes|migrat(?:ions?|ing)|upgrad(?:e|ing)|adrs?|decisions?|rfcs?|proposals?|plans?|planning|roadmap|backlog|todo|prds?|post-?mortems?|incidents?|learnings|lessons|ledger|journal|record|recommendations|solutions|archived?|hand-?o(?:ff|ver)s?)(?![a-z])/i;

const DATED = /20\d\d-\d\d-\d\d|\d\.\d+\.\d+\.md$/;

const isPastOrPlanned = (path: string): boolean =>
  PAST_OR_PLANNED.test(path) || DATED.test(path) || ancestorsOf(path).some((above) => baseName(above) === 'specs');

const HANDOFF_OR_EXPORT =
  /hand[-_ ]?o(?:ff|ver)|continue[-_ ]here|session[-_ ]notes|next[-_ ]session|\.(?:tsk|prf|prj|scn)\.xml$/i;

/** For the files that a context file imports or points to, and those that settings name. */
export const rolesByPointer = oncePer(async (run: Run): Promise<ReadonlyMap<string, FileRole>> => {
  const [loaded, context, named] = await Promise.all([loadedFiles(run), contextPathsOf(run), namedInSettings(run)]);
  const unasked = loaded.filter(({ path, reason }) => isLoadedUnasked(reason) && isGuidance(path));
  const importers: Place[] = [
    ...unasked.filter(({ path }) => canImport(path)),
    ...named.filter(({ tool }) => tool === 'Gemini'),
  ];
  const imported = await importedBy(importers, run, {
    // Every importer is a start, so nothing is lost.
    follows: ({ target = '' }) => !(context.has(target) && canImport(target)),
  });

  const pagesOf = async ({ path, source }: Place): Promise<Place[]> => {
    const file = await run.repo.read(source);
    return file && isAlwaysOn({ path, text: file.text }) ? filesAt(pagesNamedIn(file), run.repo) : [];
  };
  const pointing = [...unasked, ...named, ...imported].filter(({ path }) => isGuidance(path) && !isPastOrPlanned(path));
  const pages = (await Promise.all(pointing.map(pagesOf))).flat();

  const roles = new Map<string, FileRole>();
  // The formats for handoffs and exports do not follow links, and would miss a key behind one.
  const links = (await run.repo.tree()).entries.filter(
    ({ path, kind }) => kind === 'symlink' && HANDOFF_OR_EXPORT.test(path) && isInReach(path, run),
  );
  for (const { source } of await filesAt(
    links.map(({ path }) => path),
    run.repo,
  ))
    roles.set(source, { kind: 'data' });
  for (const { source } of pages)
    if (!roles.has(source) && !isPastOrPlanned(source) && isInReach(source, run)) roles.set(source, { kind: 'page' });
  for (const place of [...named, ...imported]) {
    const { path, source } = place;
    const isForeign = foreignDirectory(source) !== undefined;
    if (isForeign ? source.startsWith('.tessl/') : !isInReach(source, run)) continue;
    const isInstructions = isGuidance(path) && !isPastOrPlanned(source) && !isForeign;
    const hasImports = imported.includes(place) || importers.includes(place);
    roles.set(source, isInstructions ? { kind: 'instructions', hasImports } : { kind: 'data' });
  }
  return roles;
});
