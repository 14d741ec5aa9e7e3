// Finds the revision that removed a name's declaration. `git log -S` would take seconds for each name.
import type { Repo, Revision } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { inBatches, memoised, oncePer } from '../../text/lazy.js';
import { isReadable, wordPattern } from './source.js';
import { declares, droppedBy, isDeclaredAt, mayDeclare, wordOf } from './declarations.js';
import { byFile, type FileRevision, lastToHave } from '../history.js';
import type { Period } from '../kind.js';

/** How many revisions before a line was written its name may have gone. */
const LOOK_BACK = 30;
/** So many old versions of files are searched at a time. */
const MAX_VERSIONS = 2500;
const READ_TOGETHER = 100;

interface Version {
  /** The edit that replaced it. */
  readonly edit: FileRevision;
  /** That and the file's later edits, newest first. */
  readonly edits: readonly FileRevision[];
}

/** The files that have changed since a line was written, as they were then. A name that is gone was in one of them. */
const versionsAt = oncePer((revisions: readonly Revision[]) => {
  const files = [...byFile(revisions)].filter(([path]) => mayDeclare(path));
  return memoised((writtenAt: number) =>
    files.flatMap(([, all]): Version[] => {
      const edits = all.filter(({ index, change }) => index <= writtenAt + LOOK_BACK && change.status !== 'added');
      const oldest = new Set([edits.findLast(({ index }) => index < writtenAt), edits.at(-1)]);
      return [...oldest].flatMap((edit) => (edit ? { edit, edits } : []));
    }),
  );
});

const idOf = ({ edit: { change } }: Version): string => change.beforeId ?? change.path;

/** A file that was edited often, or deleted, is the likeliest to have lost a name. */
const weightOf = ({ edits }: Version): number => edits.length + (edits[0]?.change.status === 'deleted' ? 3 : 0);

interface Question {
  readonly key: string;
  readonly versions: readonly Version[];
}

/** For each question, the versions that declare its name. Each is read once for all the names. */
async function declaring(questions: readonly Question[]): Promise<Version[][]> {
  const keysByWord = groupBy(new Set(questions.map(({ key }) => key)), wordOf);
  const pattern = wordPattern(
    [...keysByWord.keys()].flatMap((word) => [word, word.replaceAll('-', '_')]),
    'g',
  );
  const all = [...new Set(questions.map(({ versions }) => versions))].flat().sort((a, b) => weightOf(b) - weightOf(a));
  const unread = [...new Map(all.map((version) => [idOf(version), version.edit]))].slice(0, MAX_VERSIONS);
  const found = new Set<string>();
  while (unread.length > 0) {
    const reads = unread.splice(0, READ_TOGETHER).map(async ([id, { revision, change }]) => {
      const text = (await revision.before(change.path)) ?? '';
      for (const { 0: word, index } of isReadable(text) ? text.matchAll(pattern) : []) {
        const keys = keysByWord.get(word) ?? keysByWord.get(word.replaceAll('_', '-')) ?? [];
        for (const key of keys)
          if (!found.has(`${id} ${key}`) && isDeclaredAt(key, text, index)) found.add(`${id} ${key}`).add(key);
      }
    });
    await Promise.all(reads);
  }
  return questions.map(({ key, versions }) =>
    found.has(key) ? versions.filter((version) => found.has(`${idOf(version)} ${key}`)) : [],
  );
}

const askerFor = oncePer<Repo, (question: Question) => Promise<Version[]>>(() => inBatches(declaring));

/** A name is seldom declared in more files than this. */
const MAX_FILES = 5;

export async function declarerOf(
  key: string,
  { revisions, writtenAt }: Period,
  repo: Repo,
): Promise<{ revision: Revision; path: string } | undefined> {
  const [first] = revisions;
  if (first && revisions.length === 1) {
    const diff = writtenAt > 0 ? (await droppedBy(first)).get(key) : undefined;
    return diff && { revision: first, path: diff.path };
  }
  const versions = await askerFor(repo)({ key, versions: versionsAt(revisions)(writtenAt) });
  const files = [...new Set(versions.map(({ edits }) => edits))].slice(0, MAX_FILES);
  const last = await Promise.all(files.map((edits) => lastToHave(edits, (text) => declares(text, key))));
  const [newest] = last.filter((each) => each !== undefined).sort((a, b) => a.index - b.index);
  return newest && { revision: newest.revision, path: newest.change.path };
}
