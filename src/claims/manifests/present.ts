// The manifests of the repository as it is, and as its revisions changed them.
import type { Repo, RepoView, Revision } from '../../model/repo.js';
import type { Run } from '../../model/run.js';
import { lazy, memoised, oncePer } from '../../text/lazy.js';
import { mention } from '../../text/phrases.js';
import { periodOf } from '../history.js';
import type { Manifest, Runner } from './manifest.js';
import { type Row, rowFor } from './table.js';

export interface ManifestFile extends Manifest {
  readonly path: string;
  readonly runner: Runner | undefined;
  /** It cannot be parsed, and so may say anything. */
  readonly isUnreadable?: true;
}

async function manifestAt(
  path: string,
  { read, runner, tool = '' }: Row,
  text: () => Promise<string | undefined>,
): Promise<ManifestFile> {
  if (!read) return { path, runner, dependencies: [{ name: tool }] };
  const source = await text();
  return { path, runner, ...((source === undefined ? undefined : await read(source)) ?? { isUnreadable: true }) };
}

const manifestPaths = oncePer(async (view: RepoView) =>
  (await view.tree()).paths.flatMap((path) => {
    const row = rowFor(path);
    return row
      ? { path, row, manifest: lazy(() => manifestAt(path, row, async () => (await view.read(path))?.text)) }
      : [];
  }),
);

const manifestsFor = oncePer((view: RepoView) =>
  memoised(async (runner: Runner | 'any') => {
    const files = (await manifestPaths(view)).filter(({ row }) => runner === 'any' || row.runner === runner);
    return Promise.all(files.map(({ manifest }) => manifest()));
  }),
);

/** All of them, or those whose scripts one runner runs. */
export const manifestsOf = (view: RepoView, runner?: Runner): Promise<readonly ManifestFile[]> =>
  manifestsFor(view)(runner ?? 'any');

/** Whether the name is that of the project, of a command that it installs, or of a dependency. */
export async function hasPackage(name: string, view: RepoView): Promise<boolean> {
  return (await manifestsOf(view)).some(
    (each) =>
      each.name === name ||
      each.programs?.includes(name) === true ||
      each.dependencies?.some((dependency) => dependency.name === name),
  );
}

export interface ManifestEdit {
  readonly revision: Revision;
  readonly before: ManifestFile;
  /** Empty if the revision deletes the file. */
  readonly after: ManifestFile;
}

/** One version of a file is the end of one edit and the start of the next, so it is kept by its id. */
const versions = oncePer<Repo, Map<string, Promise<ManifestFile>>>(() => new Map());

const editsBy = oncePer((repo: Repo) =>
  oncePer((revision: Revision) =>
    revision.changes.flatMap(({ path, status, kind, id, beforeId }) => {
      const row = status === 'added' || kind !== 'file' ? undefined : rowFor(path);
      if (!row || (!row.read && status !== 'deleted')) return [];
      const side = (version: string | undefined, read: Revision['before']): Promise<ManifestFile> => {
        const key = version && `${version} ${path}`;
        const manifest = versions(repo).get(key ?? '') ?? manifestAt(path, row, () => read(path));
        if (key) versions(repo).set(key, manifest);
        return manifest;
      };
      const read = async (): Promise<ManifestEdit> => {
        const [before, after] = await Promise.all([
          side(beforeId, revision.before),
          status === 'deleted' ? { path, runner: row.runner } : side(id, revision.after),
        ]);
        return { revision, before, after };
      };
      return { runner: row.runner, read };
    }),
  ),
);

/** The edit that repairs a broken manifest is compared with the last version that could be parsed. */
function acrossUnreadable(edits: readonly ManifestEdit[]): ManifestEdit[] {
  const readable = new Map<string, ManifestFile>();
  const oldestFirst = edits.toReversed().flatMap((edit): ManifestEdit | [] => {
    if (!edit.before.isUnreadable) readable.set(edit.before.path, edit.before);
    const before = readable.get(edit.before.path);
    return before && !edit.after.isUnreadable ? { ...edit, before } : [];
  });
  return oldestFirst.reverse();
}

/** Reading every version of every manifest in a long history would take seconds. */
const MAX_EDITS = 4000;

const editsFor = oncePer((repo: Repo) =>
  oncePer((revisions: readonly Revision[]) =>
    memoised(async (runner: Runner | 'any') => {
      const wanted = revisions.flatMap(editsBy(repo)).filter((edit) => runner === 'any' || edit.runner === runner);
      const edits = await Promise.all(wanted.slice(0, MAX_EDITS).map(({ read }) => read()));
      return acrossUnreadable(edits);
    }),
  ),
);

/** Newest first. */
export const manifestEdits = (
  revisions: readonly Revision[],
  repo: Repo,
  runner?: Runner,
): Promise<readonly ManifestEdit[]> => editsFor(repo)(revisions)(runner ?? 'any');

/** What a change does to the manifests. One that it breaks gives a note. */
export async function editsOfChange(change: Revision, run: Run): Promise<readonly ManifestEdit[]> {
  for (const { after } of await Promise.all(editsBy(run.repo)(change).map(({ read }) => read())))
    if (after.isUnreadable)
      run.note(`What the change does to ${mention(after.path)} was not checked, because it cannot be parsed.`);
  return manifestEdits(periodOf(change).revisions, run.repo);
}
