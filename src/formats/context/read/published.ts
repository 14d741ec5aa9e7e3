// The skills and plugins that are written for other projects: those that a repository publishes, and those that it
// installed from a third party.
import type { Run } from '../../../model/run.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf } from '../../../text/paths.js';
import { isRecord, tryParseJson } from '../../../text/values.js';
import { SKILL_FILE } from './conventions.js';
import { isInReach } from './scan.js';

export interface Packages {
  /** The directories with a SKILL.md, wherever they are. */
  readonly skills: ReadonlySet<string>;
  /** The root directories of plugins. */
  readonly plugins: ReadonlySet<string>;
}

const MANIFEST = /(?:^|\/)(?:\.(?:claude|codex|cursor)-plugin\/(?:plugin|marketplace)|gemini-extension)\.json$/;
const MARKER =
  /SKILL\.md$|-plugin\/\w+\.json$|gemini-extension\.json$|^plugins\/[^/]+\/(?:agents|commands)\/[^/]+\.md$/;

/** What lies in these is often broken or unfinished on purpose. */
const SAMPLES = /(?:^|\/)_?(?:tests?|e2e|evals?|examples?|samples?|templates?|snapshots)\//;

/** The directory that a plugin's manifest describes. Undefined for any other file. */
export const pluginOfManifest = (path: string): string | undefined =>
  MANIFEST.test(path) ? path.replace(MANIFEST, '') : undefined;

export const packagesOf = oncePer(async (run: Run): Promise<Packages> => {
  const tree = await run.repo.tree();
  // A skill may itself be called "test" or "examples".
  const isMeant = (path: string): boolean => isInReach(path, run) && !SAMPLES.test(directoryOf(path));
  const markers = tree.paths
    .filter((path) => MARKER.test(path) && isMeant(path))
    .concat([...(run.intent.reliedOn ?? [])]);
  // A marketplace can describe its plugins, which then need no manifest.
  const hasMarketplace = tree.kindOf('.claude-plugin/marketplace.json') === 'file';
  const listed = hasMarketplace
    ? markers.flatMap((path) => /^plugins\/[^/]+(?=\/(?:agents|commands)\/)/.exec(path) ?? [])
    : [];
  return {
    skills: new Set(markers.filter((path) => baseName(path) === SKILL_FILE).map(directoryOf)),
    plugins: new Set([...markers.flatMap((path) => pluginOfManifest(path) ?? []), ...listed]),
  };
});

export const pluginOf = (path: string, { plugins }: Packages): string | undefined =>
  ['', ...ancestorsOf(path)].findLast((above) => plugins.has(above));

/** The directory of the outermost skill that a file is part of. A skill at the root does not own the whole repository. */
export function skillOf(path: string, { skills }: Packages): string | undefined {
  const atRoot = skills.has('') && /^SKILL\.md$|^references\//.test(path) ? '' : undefined;
  return ancestorsOf(path).find((above) => skills.has(above)) ?? atRoot;
}

/** The directory of the skill or plugin that gives this file to an agent. */
export function packageOf(path: string, packages: Packages): string | undefined {
  const plugin = pluginOf(path, packages);
  const inside = plugin === undefined ? '' : path.slice(plugin === '' ? 0 : plugin.length + 1);
  const isComponent = /^(?:agents|commands)\/.*\.md$|^hooks\/hooks\.json$/.test(inside);
  return skillOf(path, packages) ?? (isComponent || (plugin && inside === '.mcp.json') ? plugin : undefined);
}

const LOCK_FILES = ['skills-lock.json', '.skill-lock.json', '.agents/.skill-lock.json'];

/** The names of the skills that were installed from elsewhere. */
export const installedSkills = oncePer(async ({ repo }: Run): Promise<ReadonlySet<string>> => {
  const tree = await repo.tree();
  const locks = await Promise.all(LOCK_FILES.filter((path) => tree.kindOf(path) === 'file').map(repo.read));
  const skills = locks.flatMap((file) => {
    const lock = tryParseJson(file?.text ?? '');
    return isRecord(lock) && isRecord(lock.skills) ? Object.entries(lock.skills) : [];
  });
  return new Set(skills.filter(([, entry]) => !isRecord(entry) || entry.sourceType !== 'local').map(([name]) => name));
});
