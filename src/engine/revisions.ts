// Turns a change, and the commits behind it, into revisions.
import type { RepoView, Revision, TextFile } from '../model/repo.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Run } from '../model/run.js';
import { type Change, type Commit, type Content, isBlob, type Past } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { inBatches, lazy } from '../text/lazy.js';

const textOfFile = (file: TextFile | undefined): string | undefined =>
  file && file.size <= MAX_TEXT_BYTES ? file.text : undefined;

export function revisionBetween(before: RepoView, after: RepoView, changes: readonly Change[]): Revision {
  const statuses = new Map(changes.map(({ path, status }) => [path, status]));
  return {
    changes,
    before: async (path) => (statuses.get(path) === 'added' ? undefined : textOfFile(await before.read(path))),
    after: async (path) => (statuses.get(path) === 'deleted' ? undefined : textOfFile(await after.read(path))),
    hadDirectory: async (path) => (await before.tree()).kindOf(path) === 'directory',
  };
}

const textOf = (content: Content): string | undefined =>
  isBlob(content) && content.size <= MAX_TEXT_BYTES ? decode(content.bytes) : undefined;

/** History is read once, and only as far back as it is asked for. A change is judged without it, so then a gap needs no note. */
export function timeline(
  past: Past | undefined,
  now: RepoView,
  note?: Run['note'],
): (count: number) => Promise<Revision[]> {
  const onGap = (reason: string): void => {
    note?.(`Older removals were not checked, because ${reason}.`);
  };
  if (!past) return () => Promise.resolve([]);
  const readObject = inBatches(past.readObjects);

  function revisionOf({ id: commit, changes }: Commit, parent: string): Revision {
    const changeTo = lazy(() => new Map(changes.map((change) => [change.path, change])));
    const read = async (path: string, side: 'beforeId' | 'id', state: string): Promise<string | undefined> => {
      const change = changeTo().get(path);
      const name = change ? change[side] : `${state}:${path}`;
      const content = name === undefined ? undefined : await readObject(name);
      if (change?.kind === 'file' && name !== undefined && !content) onGap('this clone lacks old versions of files');
      return textOf(content);
    };
    return {
      commit,
      changes,
      before: (path) => read(path, 'beforeId', parent),
      after: (path) => read(path, 'id', commit),
      hadDirectory: async (path) => (await readObject(`${parent}:${path}`)) !== undefined,
    };
  }

  async function* revisions({ uncommitted, commits }: Past): AsyncGenerator<Revision[]> {
    const changes = (await uncommitted?.()) ?? [];
    const after = async (path: string): Promise<string | undefined> => textOfFile(await now.read(path));
    if (changes.length > 0) yield [{ ...revisionOf({ id: '', changes }, 'HEAD'), commit: undefined, after }];
    for await (const batch of commits(onGap)) yield batch.map((commit) => revisionOf(commit, `${commit.id}^`));
  }

  const [unread, read] = [revisions(past), [] as Revision[]];
  let reading = Promise.resolve();
  const readUpTo = async (count: number): Promise<void> => {
    while (read.length < count) {
      const next = await unread.next();
      if (next.done) return;
      read.push(...next.value);
    }
  };
  const lists = new Map<number, Revision[]>();
  return async (count) => {
    // Few lengths occur, so what is worked out from a list is seldom worked out again.
    const rounded = 2 ** Math.ceil(Math.log2(Math.max(count, 1)));
    await (reading = reading.then(() => readUpTo(rounded)));
    const length = Math.min(rounded, read.length);
    const list = lists.get(length) ?? read.slice(0, length);
    lists.set(length, list);
    return list;
  };
}
