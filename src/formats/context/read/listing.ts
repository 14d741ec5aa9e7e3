// The repository's context files: by their names, and as an agent finds them through symbolic links.
import type { RepoView } from '../../../model/repo.js';
import type { ContextFile } from '../../../model/report.js';
import type { Run } from '../../../model/run.js';
import type { Entry } from '../../../model/snapshot.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, directoryOf, resolveWithin } from '../../../text/paths.js';
import { isInReach, scanContext } from './scan.js';

export const listContext = oncePer(async (run: Run): Promise<ContextFile[]> =>
  scanContext((await run.repo.tree()).entries, run),
);

/** Also the files that someone relies on, which git may ignore, or which may be missing. */
const listWithNamed = oncePer(async (run: Run): Promise<ContextFile[]> => {
  const { reliedOn = new Set<string>() } = run.intent;
  const named = [...reliedOn].map((path): Entry => ({ path, kind: 'file' }));
  return [...(await listContext(run)), ...scanContext(named, run, reliedOn)];
});

export const contextPathsOf = oncePer(
  async (run: Run): Promise<ReadonlySet<string>> => new Set((await listWithNamed(run)).map(({ path }) => path).sort()),
);

/** A longer chain of links is taken for a loop. */
const MAX_LINKS = 8;

/** Where a path ends once every link on it is followed. Undefined for a loop, and for a way out of the repository. */
export async function realPath(start: string, view: RepoView): Promise<string | undefined> {
  const tree = await view.tree();
  let path: string | undefined = start;
  for (let followed = 0; path !== undefined && followed <= MAX_LINKS; followed += 1) {
    const link: string | undefined = [...ancestorsOf(path), path].find((each) => tree.kindOf(each) === 'symlink');
    if (link === undefined) return path;
    const target: string | undefined = (await view.read(link))?.text;
    path = target === undefined ? undefined : resolveWithin(directoryOf(link), target + path.slice(link.length));
  }
  return undefined;
}

/** A file at the path where its agent finds it. */
export interface Loaded extends ContextFile {
  /** Where its text is. Behind a link, that is another path. */
  readonly source: string;
}

type Alias = Entry & { readonly source: string };

/** A linked directory may hold links to directories, as when `.claude` is a link and so is each skill in it. */
const MAX_LINKED_DIRECTORIES = 3;

/** The files that a link stands for. `entered` are the directories that led to it. */
async function filesBehind(link: Alias, view: RepoView, entered: readonly string[] = []): Promise<Alias[]> {
  const [tree, source] = await Promise.all([view.tree(), realPath(link.source, view)]);
  if (!source) return [];
  if (tree.kindOf(source) === 'file') return [{ path: link.path, kind: 'file', source }];
  const isLoop = link.source.startsWith(`${source}/`) || entered.includes(source);
  if (isLoop || entered.length === MAX_LINKED_DIRECTORIES) return [];
  const inside = tree.entriesIn(source).map(async ({ path, kind }) => {
    const alias = { path: link.path + path.slice(source.length), kind, source: path };
    return kind === 'symlink' ? filesBehind(alias, view, [...entered, source]) : [alias];
  });
  return (await Promise.all(inside)).flat();
}

/** The context files that have text: each link gives way to the files behind it. */
export const loadedFiles = oncePer(async (run: Run): Promise<Loaded[]> => {
  const [tree, listed, paths] = await Promise.all([run.repo.tree(), listWithNamed(run), contextPathsOf(run)]);
  const links = tree.entries.filter(
    ({ path, kind }) =>
      kind === 'symlink' && (paths.has(path) || (/(?:^|\/)\.[\w-]+$/.test(path) && isInReach(path, run))),
  );
  const aliases = (
    await Promise.all(links.map((link) => filesBehind({ ...link, source: link.path }, run.repo)))
  ).flat();
  const sources = new Map(aliases.map(({ path, source }) => [path, source]));
  const plain = new Map(listed.filter(({ path }) => tree.kindOf(path) !== 'symlink').map((file) => [file.path, file]));
  return [...plain.values(), ...scanContext(aliases, run)].map((file) => ({
    ...file,
    source: sources.get(file.path) ?? file.path,
  }));
});
