// A line lists or counts a set, and the change adds a member or removes one.
import type { Repo, Revision } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { oncePer } from '../../text/lazy.js';
import type { Line } from '../../text/lines.js';
import { ancestorsOf, baseName, directoryOf, isSidePath, stemOf } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { codeDiffOf, type FileDiff } from '../code/diff.js';
import { isCommentLine } from '../code/source.js';
import { type Hint, type Hinter, MAX_LINE } from './hint.js';

/** The entries of a directory, or a run of like lines in a file. */
interface Siblings {
  /** The directory or the file. */
  readonly path: string;
  /** As they were before the change. */
  readonly members: readonly string[];
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

const MAX_MEMBERS = 60;
const MAX_SETS = 100;

/** Tests, docs and a module's own entry are seldom listed. */
const isMember = (path: string): boolean =>
  !/^[._]|^(?:index|mod|README|AGENTS|CLAUDE)\.|[._-](?:test|spec)s?\.|^test_|^tests?$|Tests?\.\w+$/.test(
    baseName(path),
  );

async function inDirectories({ changes }: Revision, repo: Repo): Promise<Siblings[]> {
  const moved = changes.filter(({ status }) => status !== 'modified');
  if (moved.length === 0) return [];
  const [before, after] = await Promise.all([repo.before.tree(), repo.tree()]);
  const entries = [...new Set(moved.flatMap(({ path }) => [...ancestorsOf(path), path]))];
  const changed = entries.filter(
    (path) => isMember(path) && (before.kindOf(path) === undefined) !== (after.kindOf(path) === undefined),
  );
  const directories = [...groupBy(changed, directoryOf)].filter(([path]) => before.kindOf(path) && after.kindOf(path));
  return directories.slice(0, MAX_SETS).flatMap(([path, own]) => {
    const prefix = path === '' ? '' : `${path}/`;
    const names = new Set(
      before.entriesIn(path).map((each) => prefix + each.path.slice(prefix.length).replace(/\/.*/, '')),
    );
    const isDirectory = (each: string): boolean =>
      before.kindOf(each) === 'directory' || after.kindOf(each) === 'directory';
    // A list of a directory's packages leaves out the files beside them.
    return [...groupBy(own, isDirectory)].map(([kind, same]) => {
      const namesOf = (paths: readonly string[]): string[] => [...new Set(paths.map(kind ? baseName : stemOf))];
      return {
        path: prefix || './',
        members: namesOf([...names].filter((each) => isMember(each) && isDirectory(each) === kind)),
        added: namesOf(same.filter((each) => after.kindOf(each))),
        removed: namesOf(same.filter((each) => before.kindOf(each))),
      };
    });
  });
}

const WORD = /[A-Za-z_][\w-]*/g;

/** The run of lines that are shaped like the one at `index`, each by the word that tells it from the others. */
function runAround(lines: readonly string[], index: number): { member: string; isNew: boolean }[] {
  const shapeOf = (line = ''): string =>
    line
      .slice(0, 200)
      .replace(/ *(?:\/\/|#).*/, '')
      .replace(WORD, 'w')
      .replace(/\d+|,$/g, '')
      .slice(0, 24);
  const shape = shapeOf(lines[index]);
  const isLike = (at: number): boolean =>
    Math.abs(at - index) <= MAX_MEMBERS &&
    at in lines &&
    (shapeOf(lines[at]) === shape || isCommentLine(lines[at] ?? ''));
  let [first, last] = [index, index];
  while (isLike(first - 1)) first -= 1;
  while (isLike(last + 1)) last += 1;
  const rows = lines
    .slice(first, last + 1)
    .filter((line) => !isCommentLine(line))
    .map((line) => ({ line, words: line.match(WORD) ?? [] }));
  const column =
    rows[0]?.words.findIndex((_, place) => new Set(rows.map(({ words }) => words[place])).size === rows.length) ?? -1;
  return rows.flatMap(({ line, words: { [column]: member } }) =>
    member === undefined ? [] : { member, isNew: line === lines[index] },
  );
}

/** More added lines than this are new code, and no new member. */
const MAX_ADDED = 60;

const QUOTED = /(?<=["'])[A-Za-z][\w-]*(?=["'])/g;

/** A list or a union that is written on one line. */
function onOneLine(line: string, { path, removed }: FileDiff): Siblings | [] {
  const words: string[] = line.match(QUOTED) ?? [];
  const old =
    words.length > LIST.members
      ? removed.find((each) => each.startsWith(line.slice(0, line.search(QUOTED))))
      : undefined;
  const members: string[] = old?.match(QUOTED) ?? [];
  const added = words.filter((word) => !members.includes(word));
  return added.length > 0 && members.every((word) => words.includes(word)) ? { path, members, added, removed: [] } : [];
}

function inFile(diff: FileDiff): Siblings[] {
  const { path, before, after, added } = diff;
  if (
    before === '' ||
    added.length > MAX_ADDED ||
    isSidePath(path) ||
    !isMember(`x/${baseName(path).replace(/^(?:index|mod|__init__)\./, 'x.')}`)
  )
    return [];
  const lines = after.split(/\r?\n/);
  return added.flatMap((line) => {
    const run =
      /^\s*(?:import|use|from|using)\b/.test(line) || isCommentLine(line) ? [] : runAround(lines, lines.indexOf(line));
    const newcomer = run.find(({ isNew }) => isNew)?.member;
    const members = run.map(({ member }) => member).filter((member) => before.includes(member));
    return newcomer === undefined || before.includes(newcomer)
      ? onOneLine(line, diff)
      : { path, members, added: [newcomer], removed: [] };
  });
}

const normal = (word: string): string => word.toLowerCase().replace(/[-_]/g, '');

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A list names at least this many members, and this share of them. */
const LIST = { members: 3, share: 0.5 };
/** How many lines may stand between two items of one list. */
const MAX_GAP = 3;

/** The line that names most of the members, or the last of a run of lines that do. */
function listOf(
  { members }: Siblings,
  newcomer: string,
  lines: readonly Line[],
  wordsOn: (line: Line) => readonly string[],
): Line[] {
  const wanted = new Set([...members, newcomer].map(normal));
  const isMost = (named: ReadonlySet<string>): boolean =>
    !named.has(normal(newcomer)) && named.size >= Math.max(LIST.members, members.length * LIST.share);
  const lists: Line[] = [];
  let run: { named: Set<string>; last: Line; index: number } | undefined;
  for (const [index, line] of lines.entries()) {
    const words = wordsOn(line);
    if (isMost(new Set(words.filter((word) => wanted.has(word))))) lists.push(line);
    // An item starts with its member, or with the path to it.
    const item = /^\s*[-*|│├└]|^\s+\S+\/|^\d+\./.test(line.text)
      ? (/^\W*(?:\d+\.\W*)?([\w./@-]+)/.exec(line.text)?.[1] ?? '')
          .split(/[./]/)
          .map(normal)
          .find((word) => wanted.has(word))
      : undefined;
    if (run && index - run.index > MAX_GAP) {
      if (isMost(run.named)) lists.push(run.last);
      run = undefined;
    }
    if (item !== undefined) run = { named: (run?.named ?? new Set<string>()).add(item), last: line, index };
  }
  return run && isMost(run.named) ? [...lists, run.last] : lists;
}

export const newSiblings: Hinter = async (change, repo) => {
  const all = [...(await inDirectories(change, repo)), ...((await codeDiffOf(change)) ?? []).flatMap(inFile)];
  const sets = all.filter(({ members }) => members.length > 1 && members.length <= MAX_MEMBERS).slice(0, MAX_SETS);
  if (sets.length === 0) return undefined;

  return (text, lines) => {
    const lower = text.toLowerCase();
    const wordsOn = oncePer((line: Line) => normal(line.text.slice(0, MAX_LINE)).match(/\w+/g) ?? []);
    return sets.flatMap((set): Hint[] => {
      const { path, members, added, removed } = set;
      const [newcomer = ''] = added;
      const mayList =
        newcomer !== '' &&
        members.filter((name) => lower.includes(name.toLowerCase().replace(/[-_].*/, ''))).length >=
          members.length * LIST.share;
      const listed = (mayList ? listOf(set, newcomer, lines(), wordsOn) : []).map((line) => ({
        at: { start: line.start + Math.max(0, line.text.search(/[A-Za-z]/)), end: line.end },
        why: `adds ${mention(newcomer)} to ${mention(path)}, and this list lacks it`,
        likelihood: 0.6,
      }));

      const noun = /[a-z]{4,}$/i.exec(stemOf(path.replace(/\/$/, '')).replace(/s$/, ''))?.[0];
      const count = members.length + added.length - removed.length;
      const number = [members.length, NUMBERS[members.length]].filter(Boolean).join('|');
      const counts =
        noun === undefined || count === members.length
          ? []
          : [...text.matchAll(new RegExp(`(?<![\\w.])(?:${number}) (?:[\\w-]+ ){0,2}${noun}s\\b`, 'gi'))];
      const counted = counts.map(({ 0: { length }, index: start }) => ({
        at: { start, end: start + length },
        why: `makes that ${count} in ${mention(path)}`,
        likelihood: 0.8,
      }));
      return [...listed, ...counted];
    });
  };
};
