// A line lists or counts a set, and the change adds a member or removes one.
import type { Repo, Revision } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { indexAt, type Line } from '../../text/lines.js';
import { ancestorsOf, baseName, directoryOf, isSidePath, stemOf } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { codeDiffOf, type FileDiff } from '../code/diff.js';
import { isCommentLine, wordPattern } from '../code/source.js';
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
    words.length >= LIST.members
      ? removed.find((each) => each.startsWith(line.slice(0, line.search(QUOTED))))
      : undefined;
  const members: string[] = old?.match(QUOTED) ?? [];
  const added = words.filter((word) => !members.includes(word));
  return old !== undefined && added.length > 0 && members.every((word) => words.includes(word))
    ? { path, members, added, removed: [] }
    : [];
}

function gainsIn(diff: FileDiff): Siblings[] {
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

/** What a file loses is what it would gain if the change were undone. */
function inFile(diff: FileDiff): Siblings[] {
  const undone = { ...diff, before: diff.after, after: diff.before, added: diff.removed, removed: diff.added };
  const losses = gainsIn(undone).map(({ path, members, added }) => ({
    path,
    members: [...members, ...added],
    added: [],
    removed: added,
  }));
  return [...gainsIn(diff), ...losses];
}

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A list names at least this many members, and this share of them. */
const LIST = { members: 3, share: 0.5 };
/** How many lines may stand between two items of one list. */
const MAX_GAP = 3;

/** A line that names a member of some set. */
interface Naming {
  readonly line: Line;
  readonly index: number;
  readonly names: Set<string>;
  /** The names that start it as an item of a list, alone or at the end of a path. */
  readonly items: Set<string>;
}

const ITEM_START = /^(?:\s*(?:[-*|│├└]|\d+\.)\W*|\s+(?=\S+\/))(?:[\w.@-]+\/)*$/;

function namingsIn(text: string, pattern: RegExp, lines: () => readonly Line[]): Naming[] {
  const namings: Naming[] = [];
  for (const { 0: word, index: start } of text.matchAll(pattern)) {
    const index = indexAt(lines(), start);
    const line = lines()[index];
    if (!line || start - line.start > MAX_LINE) continue;
    if (namings.at(-1)?.index !== index) namings.push({ line, index, names: new Set(), items: new Set() });
    namings.at(-1)?.names.add(word.toLowerCase());
    if (start - line.start < 100 && ITEM_START.test(text.slice(line.start, start)))
      namings.at(-1)?.items.add(word.toLowerCase());
  }
  return namings;
}

/** The lines of a list, each with the names that it gives. */
type List = readonly Pick<Naming, 'line' | 'names'>[];

/** Each line, and each run of items, that names most of the members. */
function listsOf({ members, added }: Siblings, namings: readonly Naming[]): List[] {
  const enough = Math.max(LIST.members, members.length * LIST.share);
  const wanted = new Set(members.map((member) => member.toLowerCase()));
  const runs: Naming[][] = [];
  for (const item of namings.filter(({ items }) =>
    [...items].some((name) => wanted.has(name) || name === added[0]?.toLowerCase()),
  )) {
    if (item.index - (runs.at(-1)?.at(-1)?.index ?? -Infinity) > MAX_GAP) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return [
    ...namings.filter(({ names }) => names.size >= enough).map((naming) => [naming]),
    ...runs.map((run) => run.map(({ line, items }) => ({ line, names: items }))),
  ].filter(
    (list) => new Set(list.flatMap(({ names }) => [...names].filter((name) => wanted.has(name)))).size >= enough,
  );
}

/** The line that still has a member that went, or else the end of a list that lacks the newcomer. */
function hintFor({ path, added: [newcomer], removed }: Siblings, list: List): Hint | [] {
  const lineOf = (member: string): Line | undefined => list.find(({ names }) => names.has(member.toLowerCase()))?.line;
  const hint = (line: Line | undefined, why: string): Hint | [] =>
    line
      ? { at: { start: line.start + Math.max(0, line.text.search(/[A-Za-z]/)), end: line.end }, why, likelihood: 0.6 }
      : [];
  const gone = removed.find(lineOf);
  if (gone !== undefined)
    return hint(lineOf(gone), `removes ${mention(gone)} from ${mention(path)}, and this list has it`);
  if (newcomer === undefined || lineOf(newcomer)) return [];
  return hint(list.at(-1)?.line, `adds ${mention(newcomer)} to ${mention(path)}, and this list lacks it`);
}

/** Finds the old number of members before their directory's name, as in "three Rust crates". */
function countPattern({ path, members, added, removed }: Siblings): RegExp | undefined {
  const noun = /[a-z]{4,}$/i.exec(stemOf(path.replace(/\/$/, '')).replace(/s$/, ''))?.[0];
  const number = [members.length, NUMBERS[members.length]].filter(Boolean).join('|');
  return noun === undefined || added.length === removed.length
    ? undefined
    : new RegExp(`(?<![\\w.])(?:${number}) (?:[\\w-]+ ){0,2}${noun}s\\b`, 'gi');
}

export const changedSiblings: Hinter = async (change, repo) => {
  const all = [...(await inDirectories(change, repo)), ...((await codeDiffOf(change)) ?? []).flatMap(inFile)];
  const sets = all
    .filter(({ members }) => members.length > 1 && members.length <= MAX_MEMBERS)
    .slice(0, MAX_SETS)
    .map((set) => ({ ...set, count: countPattern(set) }));
  if (sets.length === 0) return undefined;
  const pattern = wordPattern(
    sets.flatMap(({ members, added }) => [...members, ...added]).map((name) => name.toLowerCase()),
    'gi',
  );

  return (text, lines) => {
    const namings = namingsIn(text, pattern, lines);
    return sets.flatMap((set): Hint[] => {
      const { path, members, added, removed, count } = set;
      const listed = listsOf(set, namings).flatMap((list) => hintFor(set, list));
      const counted = [...(count ? text.matchAll(count) : [])].map(({ 0: { length }, index: start }) => ({
        at: { start, end: start + length },
        why: `makes that ${members.length + added.length - removed.length} in ${mention(path)}`,
        likelihood: 0.8,
      }));
      return [...listed, ...counted];
    });
  };
};
