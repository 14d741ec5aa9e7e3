import type { Ignore } from 'ignore';
import { TooManyFiles } from '../model/errors.js';
import { isChange } from '../model/intent.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Query, Repo, RepoView, TextFile, Tree } from '../model/repo.js';
import type { GateRequest, Run } from '../model/run.js';
import { type Entry, isBlob, type Snapshot } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { batched, inBatches, lazy, oncePer } from '../text/lazy.js';
import { ancestorsOf } from '../text/paths.js';
import { revisionBetween, timeline } from './revisions.js';
import { countUses } from './search.js';
import { treeOf, UNKNOWN_TREE } from './tree.js';

function unknownTree(error: unknown): Tree {
  if (!(error instanceof TooManyFiles)) throw error;
  return UNKNOWN_TREE;
}

function textReader(read: Snapshot['read']): Repo['read'] {
  return batched(async (paths: readonly string[]) => {
    const contents = await read(paths.map((path) => ({ path, maxBytes: MAX_TEXT_BYTES, isOptional: true })));
    return paths.map((path, index) => {
      const content = contents[index];
      if (!isBlob(content)) return undefined;
      return { path, size: content.size, text: content.size > MAX_TEXT_BYTES ? '' : decode(content.bytes) };
    });
  });
}

/** The deepest `.gitignore` with a say decides, but none can bring back what is in an ignored directory. */
function ignoreTest(read: Repo['read']): Repo['isIgnored'] {
  const rulesOf = oncePer(async ({ text }: TextFile): Promise<Ignore> =>
    (await import('ignore')).default({ ignorecase: false, allowRelativePaths: true }).add(text),
  );
  const isCovered = async (path: string): Promise<boolean> => {
    const prefixes = ['', ...ancestorsOf(path.replace(/\/$/, '')).map((above) => `${above}/`)];
    const says = await Promise.all(
      prefixes.map(async (prefix) => {
        const file = await read(`${prefix}.gitignore`);
        return file && (await rulesOf(file)).test(path.slice(prefix.length));
      }),
    );
    return says.findLast((say) => say && (say.ignored || say.unignored))?.ignored ?? false;
  };
  return async (path) =>
    (await Promise.all([...ancestorsOf(path).map((above) => `${above}/`), path].map(isCovered))).includes(true);
}

function viewOf(source: Pick<Snapshot, 'list' | 'read'> & Partial<Snapshot>): RepoView {
  const { list, read: readBytes } = source;
  const [tree, read] = [lazy(() => list().then(treeOf, unknownTree)), textReader(readBytes)];
  const search = inBatches((queries: readonly Query[]) => countUses(queries, { tree, readBytes }, source));
  return { tree, read, readBytes, search, isIgnored: ignoreTest(read) };
}

function viewBefore({ list, changes, readBefore }: Snapshot): RepoView {
  const listBefore = async (): Promise<Entry[]> => {
    const added = new Set(changes.filter(({ status }) => status === 'added').map(({ path }) => path));
    return [
      ...(await list()).filter(({ path }) => !added.has(path)),
      ...changes.filter(({ status }) => status === 'deleted'),
    ];
  };
  return viewOf({ list: listBefore, read: readBefore });
}

export function createRepo(request: GateRequest, note: Run['note']): Repo {
  const { snapshot, history, lastChanges, clone, intent, otherSide = snapshot.otherSide } = request;
  const { targets, deleted, changes, isPartial = false } = snapshot;
  const [now, before] = [viewOf(snapshot), viewBefore(snapshot)];
  return {
    ...now,
    ...{ targets, deleted, isPartial, before, history, lastChanges, clone },
    change: isChange(intent) ? revisionBetween(before, now, changes) : undefined,
    otherSide: lazy(async () => {
      const side = await otherSide?.();
      return side && revisionBetween(viewBefore(side), now, side.changes);
    }),
    revisions: timeline(snapshot.past, now, isChange(intent) ? undefined : note),
  };
}
