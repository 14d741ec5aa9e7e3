// A command can run the script, target, recipe or task that it names.
import type { RepoView } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { oncePer } from '../../text/lazy.js';
import { nearest } from '../../text/nearest.js';
import { ancestorsOf, baseName, directoryOf, foreignDirectory, resolveWithin } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import type { Document } from '../document.js';
import {
  type Claim,
  type ClaimKind,
  claimRule,
  DOUBTFUL,
  FALSE,
  leftBehind,
  miswritten,
  toReread,
  TRUE,
  UNKNOWN,
  whoDid,
} from '../kind.js';
import type { Runner } from '../manifests/manifest.js';
import {
  editsOfChange,
  type ManifestEdit,
  manifestEdits,
  type ManifestFile,
  manifestsOf,
} from '../manifests/present.js';
import type { Command } from '../read/commands.js';
import { type ScriptCall, scriptsRunBy } from '../read/scripts.js';
import { governedBy, isGuide, isOnDemand } from '../subject.js';

interface NamedScript extends ScriptCall {
  readonly name: string;
  readonly command: Command;
  readonly document: Document;
}

const withScripts = (...names: string[]): { 'package.json': string } => ({
  'package.json': JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, `node ${name}.js`])) }),
});

const removedScript = claimRule('removed-script', 'Correct or remove that command', {
  reason: 'A commit removed a script, target, recipe or task, and a line still tells the reader to run it.',
  ...leftBehind('Fill the database with `npm run seed`.', 'The database fills itself.', {
    shown: 'package.json loses "seed"',
    before: withScripts('seed'),
    files: withScripts(),
  }),
});

const unknownScript = claimRule('unknown-script', 'Correct or remove that command', {
  reason: 'No manifest has the script, target, recipe or task that a line tells the reader to run.',
  ...miswritten('Finish with `npm run verify`.', 'Finish with `npm run check`.', withScripts('check')),
});

const NOUNS: Record<Runner, string> = {
  npm: 'script',
  deno: 'task',
  make: 'target',
  just: 'recipe',
  task: 'task',
  python: 'script',
  composer: 'script',
  cargo: 'alias',
};

const homeOf = (path: string): string => directoryOf(path).replace(/(?:^|\/)\.cargo$/, '');

/** Where the command may run, the likeliest first. */
function directoriesOf({ command, directory = '', document }: NamedScript): string[] {
  const home = governedBy(document.path);
  const steps = command.directories.map((each) => [each, directory].filter(Boolean).join('/'));
  return steps.flatMap((step) => (step === '' ? home : [home, ''].flatMap((base) => resolveWithin(base, step) ?? [])));
}

function isWorkspace({ name = '', path }: ManifestFile, filter: string): boolean {
  const wanted = filter.replace(/^\.\/|\/$/g, '');
  return filter === '*' || [name, baseName(name), homeOf(path), baseName(homeOf(path))].includes(wanted);
}

/** The manifests that the command would use. */
function usedBy(script: NamedScript, manifests: readonly ManifestFile[]): ManifestFile[] {
  const { workspace } = script;
  if (workspace !== undefined) return manifests.filter((each) => isWorkspace(each, workspace));
  const used = directoriesOf(script).flatMap((directory) => {
    const upwards = [directory, ...ancestorsOf(directory).reverse(), ''];
    const home = upwards.find((each) => manifests.some(({ path }) => homeOf(path) === each));
    return manifests.filter(({ path }) => homeOf(path) === home);
  });
  return used.some(({ hasIncludes }) => hasIncludes)
    ? [...used, ...manifests.filter(({ path }) => /\.(?:ma?k|just)$|file\.\w+$/.test(path) && !/\.ya?ml$/.test(path))]
    : used;
}

/** A package's program is nearly always a word of its name. */
function isProgramOf(name: string, { dependencies = [], programs = [] }: ManifestFile): boolean {
  const packages = [...programs, ...dependencies.map((each) => (each.name === 'typescript' ? 'tsc' : each.name))];
  return packages.some(
    (each) => each === name || each.split(/[@/]|-cli$/).some((word) => word === name || word === `${name}s`),
  );
}

const defines = (manifest: ManifestFile, name: string): boolean =>
  manifest.scripts?.has(name) === true || manifest.mayRun?.(name) === true;

async function manifestsFor({ runner, document }: NamedScript, view: RepoView): Promise<ManifestFile[]> {
  // deno also runs the scripts of package.json.
  const all = [...(await manifestsOf(view, runner)), ...(runner === 'deno' ? await manifestsOf(view, 'npm') : [])];
  return all.filter(({ path }) => !foreignDirectory(path) || foreignDirectory(document.path));
}

/** For each name, the edits that took it out of a manifest, newest first. */
const dropsAmong = oncePer((edits: readonly ManifestEdit[]) =>
  groupBy(
    edits.flatMap((edit) =>
      [...(edit.before.scripts?.keys() ?? [])]
        .filter((name) => !edit.after.scripts?.has(name))
        .map((name) => ({ ...edit, name })),
    ),
    ({ name }) => name,
  ),
);

/** The one new script that runs what the old one ran. */
function successorOf(name: string, { before, after }: ManifestEdit): string | undefined {
  const body = before.scripts?.get(name);
  const running = (own: ManifestFile, other: ManifestFile): string[] =>
    [...(own.scripts ?? [])].filter(([each, runs]) => runs === body && !other.scripts?.has(each)).map(([each]) => each);
  const heirs = running(after, before);
  // A recipe that uses its target's name does another thing under another name.
  return /\w/.test(body ?? '') && !body?.includes('$@') && heirs.length === 1 && running(before, after).length === 1
    ? heirs[0]
    : undefined;
}

/** "In web, run …" chooses the manifest too. */
const NAMED_DIRECTORY = /(?<=[`/]|\b(?:[Ii]n|[Ff]rom)(?: the)? )[\w-]+|[\w-]+(?=\/)/g;

/** No dependency installs a program by such a name. */
const SURELY_A_SCRIPT = /:|^(?:build|dev|test|lint|format|typecheck|type-check|start|clean|check|verify)$/;
/** With a slash, as in `make lint/test`, it offers a choice. */
const PLACEHOLDER =
  /^(?:script|command|cmd|target|task|recipe|name|foo|bar|x{1,3}|my[\w-]*|your[\w-]*|some[\w-]*|[A-Z_]+)(?:[-_]name)?$|\//;

export const scriptKind: ClaimKind<NamedScript> = {
  rules: [removedScript, unknownScript],
  isMadeIn: ({ isPortable }) => !isPortable,

  cues: async (change, run) => [...dropsAmong(await editsOfChange(change, run)).keys()],

  *extract(document): Generator<Claim<NamedScript>> {
    for (const part of document.parts) {
      for (const command of document.commandsIn(part)) {
        for (const invocation of command.directories.length > 0 ? scriptsRunBy(command) : []) {
          const { value: name, start, end } = invocation.script;
          const offset = Math.max(0, document.text.slice(start, end).indexOf(name));
          const at = { start: start + offset, end: Math.min(end, start + offset + name.length) };
          // A fence with no language may hold a sentence that starts with "make".
          const isVague =
            command.setting === 'prose' || (part.language !== undefined && !part.isShell && command.words.length > 3);
          yield {
            value: { ...invocation, name, command, document },
            at,
            isVague,
            isLiteral: document.options.commands !== undefined,
          };
        }
      }
    }
  },

  async evaluate({ value: script, at }, view) {
    const { name, mayBeProgram, document } = script;
    const all = await manifestsFor(script, view);
    const used = usedBy(script, all);
    const broken = used.find(({ isUnreadable }) => isUnreadable);
    if (broken)
      return {
        is: 'unknown',
        why: `The scripts of ${mention(broken.path)} were not checked, because it cannot be parsed.`,
      };
    if (used.some((each) => defines(each, name))) return TRUE;
    const tree = await view.tree();
    const isFile = (file: string): boolean =>
      directoriesOf(script).some((each) => tree.kindOf(resolveWithin(each, file) ?? '/') === 'file');
    // With no such script, npm starts server.js. Other programs run a file by its name.
    if (isFile(name === 'start' ? 'server.js' : name) || (mayBeProgram && all.some((each) => isProgramOf(name, each))))
      return UNKNOWN;
    const others = script.workspace === undefined || used.length === 0 ? all.filter((each) => defines(each, name)) : [];
    const around = others.length > 0 ? document.surroundingsOf(at).match(NAMED_DIRECTORY) : undefined;
    if (others.some(({ path }) => around?.includes(baseName(homeOf(path))))) return TRUE;
    return others.length > 0 ? DOUBTFUL : FALSE;
  },

  async trace({ value: script }, { revisions }, repo) {
    const { name, runner, workspace, directory, command } = script;
    const drops = dropsAmong(await manifestEdits(revisions, repo, runner))
      .get(name)
      ?.filter(({ before }) => !foreignDirectory(before.path));
    if (!drops?.length) return undefined;
    const present = await manifestsFor(script, repo);
    const used = new Set(usedBy(script, [...present, ...drops.map(({ before }) => before)]).map(({ path }) => path));
    // A line that chooses no manifest may have meant any, so long as none has the script now.
    const isOpen =
      workspace === undefined &&
      directory === undefined &&
      command.directories.includes('') &&
      !present.some((each) => defines(each, name));
    const drop = drops.find(({ before }) => used.has(before.path)) ?? (isOpen ? drops[0] : undefined);
    // A manifest that moved took its scripts along.
    if (!drop || (!drop.after.scripts && present.some((each) => defines(each, name)))) return undefined;
    const {
      revision,
      before: { path },
    } = drop;
    const successor = successorOf(name, drop);
    const fate =
      successor === undefined
        ? `${whoDid(revision, 'remove')} from`
        : `${whoDid(revision, 'rename')} to ${mention(successor)} in`;
    const message = `names the ${NOUNS[runner]} ${mention(name)}, which ${fate} ${mention(path)}`;
    const { start, end } = script.script;
    const old = script.document.text.slice(start, end);
    const edit =
      successor !== undefined && /^\w[\w:.-]*$/.test(successor)
        ? { start, end, text: old.replace(name, successor) }
        : undefined;
    return { revision, what: `${path} ${name}`, ruling: () => ({ rule: removedScript, message, successor, edit }) };
  },

  async diagnose({ value: script, isVague }, { options, repo, path }) {
    const { name, runner, mayBeProgram } = script;
    if (!(isGuide(options) || options.commands) || isVague || PLACEHOLDER.test(name)) return undefined;
    if (mayBeProgram && !(/^(?:npm|composer)$/.test(runner) && SURELY_A_SCRIPT.test(name))) return undefined;
    const tree = await repo.tree();
    const used = usedBy(script, await manifestsFor(script, repo));
    const [manifest] = used;
    // After a cd into what is not here, the command is another project's.
    if (
      !manifest ||
      used.some(({ hasIncludes }) => hasIncludes) ||
      !directoriesOf(script).some((each) => tree.kindOf(each) === 'directory')
    )
      return undefined;
    const twin = nearest(
      name,
      used.flatMap(({ scripts }) => [...(scripts?.keys() ?? [])]),
      name.length / 4,
    );
    const where = script.workspace === '*' ? 'no package has' : `${mention(manifest.path)} does not have`;
    const message = `names the ${NOUNS[runner]} ${mention(name)}, which ${where}${twin === undefined ? '' : `; it has ${mention(twin)}`}`;
    return twin === undefined && isOnDemand(path) ? toReread(message, 0.6) : { rule: unknownScript, message };
  },
};
