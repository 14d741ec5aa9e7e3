// The tasks that a revision takes out of their exports, and the exports that still have or run them.
import { untouchedAmong, type Candidate } from '../../../model/format.js';
import { MAX_EXPORT_BYTES } from '../../../model/limits.js';
import type { RepoView, Revision } from '../../../model/repo.js';
import type { Run } from '../../../model/run.js';
import { type Entry, isBlob, PEEK_BYTES, readEach } from '../../../model/snapshot.js';
import { decode } from '../../../parse/decode.js';
import { openText } from '../../../parse/open.js';
import { batched, oncePer } from '../../../text/lazy.js';
import { isXml, startsAsExport } from '../recognise.js';
import { outsideCalls } from './calls.js';
import { type Export, idOf, nameOf, readExport } from './export.js';
import type { Element } from './xml.js';

export interface LostTask {
  /** The export that had it. */
  readonly path: string;
  readonly renamedTo: string | undefined;
}

/**
 * Two texts with the same marks have the same task names. Without this test each edited export is parsed three times,
 * and a commit of many takes a third longer.
 */
const NAME_MARKS = /<\/?Task\b|<nme\b[^<]*(?:<!\[CDATA\[[^<]*)?|<!--|-->/g;
const marksOf = (text: string): string | undefined => text.match(NAME_MARKS)?.join();

/** Whether a text may hold a name. Any character but a letter or a digit may be written as a reference. */
const mayName = (text: string, name: string): boolean => name.split(/\W+/).every((word) => text.includes(word));

/** The text of each file that is an export. Other XML is not decoded past its start. */
async function* exportTexts(paths: readonly string[], repo: RepoView): AsyncGenerator<[path: string, text: string]> {
  const requests = paths.map((path) => ({ path, maxBytes: MAX_EXPORT_BYTES }));
  for await (const [{ path }, content] of readEach(repo.readBytes, requests)) {
    if (isBlob(content) && startsAsExport(decode(content.bytes.subarray(0, PEEK_BYTES)))) {
      yield [path, openText(content, MAX_EXPORT_BYTES).text];
    }
  }
}

function parsed(text: string): Export | undefined {
  const data = readExport({ text });
  return 'problem' in data ? undefined : data;
}

const namedTasks = (data: Export | undefined): Element[] =>
  (data?.tasks ?? []).map(({ element }) => element).filter(nameOf);

/** The tasks that one file had and no longer has. Nothing is known of a file that cannot be parsed. */
function lostFrom(path: string, beforeText: string, afterText?: string): [string, LostTask][] {
  if (afterText !== undefined && marksOf(beforeText) === marksOf(afterText)) return [];
  const after = afterText === undefined ? undefined : parsed(afterText);
  if (afterText !== undefined && !after) return [];
  const [old, current] = [namedTasks(parsed(beforeText)), namedTasks(after)];
  const [oldNames, names] = [new Set(old.map(nameOf)), new Set(current.map(nameOf))];
  const added = new Map(
    current.filter((task) => !oldNames.has(nameOf(task))).map((task) => [idOf(task), nameOf(task)]),
  );
  return old
    .filter((task) => !names.has(nameOf(task)))
    .map((task) => [nameOf(task), { path, renamedTo: added.get(idOf(task)) }]);
}

const mayHaveTasks = oncePer(({ selection, config }: Run) => {
  const isIncluded = selection.matcher(config.tasker.include);
  return ({ path, kind }: Entry): boolean =>
    kind === 'file' && (isIncluded(path) || (isXml(path) && !selection.whyIgnored({ path })));
});

/** The tasks that a revision takes out of their exports, by name. */
export const tasksLostBy = oncePer((run: Run) =>
  oncePer(async (revision: Revision): Promise<Map<string, LostTask>> => {
    const { repo } = run;
    const edited = revision.changes.filter((change) => change.status !== 'added' && mayHaveTasks(run)(change));
    // A revision gives no file over 1 MiB, and a device's backup is often larger.
    const textOf = async (path: string, side: 'before' | 'after'): Promise<string | undefined> => {
      if (revision !== repo.change) return revision[side](path);
      for await (const [, text] of exportTexts([path], side === 'before' ? repo.before : repo)) return text;
      return undefined;
    };
    const lost: [string, LostTask][] = [];
    for (const { path, status } of edited) {
      const [before, after] = await Promise.all([
        textOf(path, 'before'),
        status === 'deleted' ? undefined : textOf(path, 'after'),
      ]);
      if (before !== undefined && startsAsExport(before) && (after !== undefined || status === 'deleted'))
        lost.push(...lostFrom(path, before, after));
    }
    return new Map(lost);
  }),
);

/** The exports that have a task of each name, and those that run it. */
export const usersOf = oncePer((run: Run) =>
  batched(async (names: readonly string[]) => {
    const users = new Map(names.map((name) => [name, { owners: [] as string[], callers: [] as string[] }]));
    const paths = (await run.repo.tree()).entries.filter(mayHaveTasks(run)).map(({ path }) => path);
    for await (const [path, text] of exportTexts(paths, run.repo)) {
      const data = names.some((name) => mayName(text, name)) ? parsed(text) : undefined;
      for (const task of namedTasks(data)) users.get(nameOf(task))?.owners.push(path);
      for (const { name } of data ? outsideCalls(data) : []) users.get(name)?.callers.push(path);
    }
    return [...users.values()];
  }),
);

/** The untouched exports that run a task which the change takes out of the repository. */
export async function callersOfLostTasks(run: Run): Promise<Candidate[]> {
  const lost = run.repo.change ? [...(await tasksLostBy(run)(run.repo.change)).keys()] : [];
  const users = await Promise.all(lost.map(usersOf(run)));
  const paths = new Set(users.flatMap(({ owners, callers }) => (owners.length > 0 ? [] : callers)));
  return untouchedAmong(
    [...paths].map((path) => ({ path, kind: 'file' })),
    run,
  );
}
