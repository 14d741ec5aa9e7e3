// What package.json, a Makefile or a justfile defines.
import type { Step } from '../model/past.js';
import type { Run } from '../model/run.js';
import { decode } from '../parse/decode.js';
import { memoised, oncePer } from '../text/lazy.js';
import { foreignDirectory } from '../text/paths.js';
import { grouped } from '../text/phrases.js';
import { isRecord, tryParseJson } from '../text/values.js';
import { OLD_FILES_MISSING } from './earlier-text.js';
import { isManifest, runnerOf } from './names.js';
import type { Runner, ScriptMention } from './read/commands.js';

export interface Manifest {
  readonly scripts: ReadonlySet<string>;
  /** The package and its dependencies, whose programs pnpm, yarn and bun also run by name. */
  readonly programs?: ReadonlySet<string>;
  /** For a name that a pattern rule matches. */
  readonly alsoRuns: (name: string) => boolean;
}

const keysOf = (value: unknown): string[] => (isRecord(value) ? Object.keys(value) : []);

/** A manifest that cannot be parsed may define anything. */
function packageManifest(text: string): Manifest {
  const json = tryParseJson(text);
  if (!isRecord(json)) return { scripts: new Set(), alsoRuns: () => true };
  return {
    scripts: new Set(keysOf(json.scripts)),
    alsoRuns: () => false,
    programs: new Set([
      ...(typeof json.name === 'string' ? [json.name] : []),
      ...[json.dependencies, json.devDependencies].flatMap(keysOf),
    ]),
  };
}

/** A rule's targets, with a colon that is not part of an assignment. */
const MAKE_RULE = /^([^\s#:=][^\r\n#:=]{0,500})::?(?![:=])/gm;

function makeManifest(text: string): Manifest {
  const targets = [...text.matchAll(MAKE_RULE)].flatMap(([, names = '']) => names.trim().split(/\s+/));
  // A lone % catches every word, to pass it on as an argument.
  const patterns = targets
    .map((target) => target.replace(/\$[({][^)}]*[)}]/g, '%').split('%'))
    .filter((parts) => parts.length > 1 && parts.join('') !== '');
  return {
    scripts: new Set(targets.filter((target) => /^\w[\w./-]*$/.test(target))),
    alsoRuns: (name) => patterns.some((parts) => name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? '')),
  };
}

const JUST_RECIPE =
  /^(?:alias[ \t]+([\w-]+)[ \t]*:=|mod\??[ \t]+([\w-]+)|@?([A-Za-z_][\w-]*)(?:[ \t][^\r\n:]{0,300})?:(?!=))/gm;

function justManifest(text: string): Manifest {
  const names = [...text.matchAll(JUST_RECIPE)].map(([, alias, module, recipe]) => alias ?? module ?? recipe ?? '');
  return { scripts: new Set(names), alsoRuns: () => false };
}

const READERS: Record<Runner, (text: string) => Manifest> = {
  package: packageManifest,
  make: makeManifest,
  just: justManifest,
};

const parseManifest = (runner: Runner, text: string): Manifest => READERS[runner](text);

const isOwn = (path: string, runner: Runner): boolean => runnerOf(path) === runner && !foreignDirectory(path);

const presentManifests = oncePer((run: Run) =>
  memoised(async (runner: Runner) => {
    const paths = (await run.repo.tree()).paths.filter((path) => isOwn(path, runner));
    const files = await Promise.all(paths.map((path) => run.repo.read(path)));
    return files.flatMap((file) => (file ? parseManifest(runner, file.text) : []));
  }),
);

/** Whether any manifest in the repository can still run it. */
export async function canRun(
  { runner, name, mayBeProgram }: Pick<ScriptMention, 'runner' | 'name' | 'mayBeProgram'>,
  run: Run,
): Promise<boolean> {
  const manifests = await presentManifests(run)(runner);
  return manifests.some(
    ({ scripts, programs, alsoRuns }) => scripts.has(name) || alsoRuns(name) || (mayBeProgram && programs?.has(name)),
  );
}

/** Such as chart.js, which reads like the name of a file. */
export async function isPackageName(name: string, { repo }: Run): Promise<boolean> {
  const file = await repo.read('package.json');
  return file !== undefined && packageManifest(file.text).programs?.has(name) === true;
}

export interface Definition {
  readonly step: Step;
  readonly manifest: string;
}

/** Reading every version of every manifest in a long history would take seconds. */
const MAX_VERSIONS = 5000;

/** For each name, the newest step before which a manifest defined it. For a name that is gone, that step removed it. */
export const lastDefinitions = oncePer((run: Run) =>
  memoised(async (runner: Runner) => {
    const versions = (await run.repo.editsOf(isManifest)).flatMap((step) =>
      [...step.modified, ...step.removed]
        .filter((path) => isOwn(path, runner))
        .map((manifest): Definition => ({ step, manifest })),
    );
    if (versions.length > MAX_VERSIONS)
      run.note(`Removed scripts were looked for in the newest ${grouped(MAX_VERSIONS)} edits of their files only.`);
    const namesBefore = async ({ step, manifest }: Definition): Promise<Iterable<string>> => {
      const bytes = await step.readBefore(manifest);
      if (!bytes && step.commit !== undefined) run.note(OLD_FILES_MISSING);
      return bytes ? parseManifest(runner, decode(bytes)).scripts : [];
    };
    const names = await Promise.all(versions.slice(0, MAX_VERSIONS).map(namesBefore));
    const newest = new Map<string, Definition>();
    for (const [index, version] of versions.entries())
      for (const name of names[index] ?? []) if (!newest.has(name)) newest.set(name, version);
    return newest;
  }),
);

/** The names that the change takes out of a manifest, whether or not another has them. */
export async function scriptsDropped({ repo }: Run): Promise<string[]> {
  const edited = [
    ...repo.deleted,
    ...repo.targets.filter(({ status }) => status === 'modified').map(({ path }) => path),
  ];
  const dropped = edited.map(async (path) => {
    const runner = runnerOf(path);
    if (!runner) return [];
    const [before, after] = await Promise.all([repo.before.read(path), repo.read(path)]);
    const kept = parseManifest(runner, after?.text ?? '').scripts;
    return [...parseManifest(runner, before?.text ?? '').scripts].filter((name) => !kept.has(name));
  });
  return (await Promise.all(dropped)).flat();
}
