// The tasks that a change takes out of the repository, and the exports that still run them.
import { untouchedAmong, type Candidate } from '../../../model/format.js';
import { MAX_EXPORT_BYTES } from '../../../model/limits.js';
import type { Repo, RepoView } from '../../../model/repo.js';
import type { Run } from '../../../model/run.js';
import { type Entry, isBlob, PEEK_BYTES, readEach } from '../../../model/snapshot.js';
import { decode } from '../../../parse/decode.js';
import { openText } from '../../../parse/open.js';
import { oncePer } from '../../../text/lazy.js';
import { isXml, startsAsExport } from '../names.js';
import { outsideCalls } from './calls.js';
import { type Export, idOf, nameOf, readExport } from './export.js';
import type { Element } from './xml.js';

interface LostTask {
  /** The export that had it. */
  readonly path: string;
  readonly renamedTo: string | undefined;
}

interface Losses {
  /** By name. */
  readonly tasks: ReadonlyMap<string, LostTask>;
  /** The untouched exports that run one of them. */
  readonly callers: readonly Candidate[];
}

/** Two texts with the same marks have the same task names, which spares parsing either. */
const NAME_MARKS = /<\/?Task\b|<nme\b[^<]*(?:<!\[CDATA\[[^<]*)?|<!--|-->/g;
const marksOf = (text: string): string | undefined => text.match(NAME_MARKS)?.join();

/** With more names than this, parsing a file is quicker than searching it for each. */
const MAX_SEARCHES = 50;

/** Whether a text may hold one of the names. Any character but a letter or a digit may be written as a reference. */
function mayName(text: string, names: ReadonlyMap<string, unknown>): boolean {
  const hasWordsOf = (name: string): boolean => name.split(/\W+/).every((word) => text.includes(word));
  return names.size > MAX_SEARCHES || [...names.keys()].some(hasWordsOf);
}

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

async function lostFromFiles(
  edited: readonly string[],
  deleted: readonly string[],
  repo: Repo,
): Promise<Map<string, LostTask>> {
  const { before } = repo;
  const lost: [string, LostTask][][] = [];
  for await (const [path, text] of exportTexts(deleted, before)) lost.push(lostFrom(path, text));
  for await (const [path, text] of exportTexts(edited, repo)) {
    for await (const [, old] of exportTexts([path], before)) lost.push(lostFrom(path, old, text));
  }
  return new Map(lost.flat());
}

/** Takes the tasks that these files have out of `lost`, and gives the names that each file runs. */
async function search(
  files: readonly Entry[],
  lost: Map<string, LostTask>,
  repo: RepoView,
): Promise<Map<string, string[]>> {
  const called = new Map<string, string[]>();
  const paths = files.map(({ path }) => path);
  for await (const [path, text] of exportTexts(paths, repo)) {
    const data = mayName(text, lost) ? parsed(text) : undefined;
    for (const task of namedTasks(data)) lost.delete(nameOf(task));
    if (lost.size === 0) break;
    const names = data ? outsideCalls(data).map(({ name }) => name) : [];
    called.set(path, names);
  }
  return called;
}

export const lossesOf = oncePer(async (run: Run): Promise<Losses> => {
  const { repo, selection, config } = run;
  const isIncluded = selection.matcher(config.tasker.include);
  const counts = (path: string): boolean => isIncluded(path) || (isXml(path) && !selection.whyIgnored({ path }));
  const mayHaveTasks = ({ path, kind }: Entry): boolean => kind === 'file' && counts(path);

  const touched = repo.targets.filter(mayHaveTasks);
  const edited = touched.filter(({ status }) => status === 'modified' || status === 'moved').map(({ path }) => path);
  const tasks = await lostFromFiles(edited, repo.deleted.filter(counts), repo);
  if (tasks.size > 0) await search(touched, tasks, repo);
  if (tasks.size === 0) return { tasks, callers: [] };

  const { entries } = await repo.tree();
  const untouched = untouchedAmong(entries.filter(mayHaveTasks), run);
  const called = await search(untouched, tasks, repo);
  return { tasks, callers: untouched.filter(({ path }) => called.get(path)?.some((name) => tasks.has(name))) };
});
