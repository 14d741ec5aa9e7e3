import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { decode } from '../../../parse/decode.js';
import { oncePer } from '../../../text/lazy.js';
import { baseName } from '../../../text/paths.js';
import { mention, plural } from '../../../text/phrases.js';
import { counterpartsOf, substanceOf } from '../read/copies.js';
import { contextPathsOf } from '../read/listing.js';
import type { ContextSubject } from '../subject.js';

interface Copy {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

const MAX_POINTER_LINES = 3;

const targetsOf = oncePer(({ repo }: Run) => new Map(repo.targets.map((target) => [target.path, target])));

/** Undefined for a file that the change made, or made a link. */
async function copyAt(path: string, run: Run): Promise<Copy | undefined> {
  const target = targetsOf(run).get(path);
  if (target && (target.status !== 'modified' || target.kind !== 'file')) return undefined;
  const { repo } = run;
  const [before, after] = await Promise.all([target ? repo.before.read(path) : repo.read(path), repo.read(path)]);
  return before && after && { path, before: substanceOf(before.text), after: substanceOf(after.text) };
}

/** Two files that only send their agents to a third are not copies of any guidance. */
const isPointer = (text: string): boolean =>
  text === '' || (text.split('\n').length <= MAX_POINTER_LINES && text.includes('.md'));

/** The change ends the copying on purpose: one file imports the other, or starts to name it. */
function defersTo({ path, before, after }: Copy, other: string): boolean {
  const name = baseName(other) === baseName(path) ? other : baseName(other);
  return after.includes(`@${name}`) || (after.includes(name) && (!before.includes(name) || isPointer(after)));
}

function hasLeft(edited: Copy, other: Copy): boolean {
  if (edited.before !== other.before || edited.after === other.after) return false;
  // Two that are both edited are reported once.
  if (other.after !== other.before && other.path < edited.path) return false;
  return !defersTo(edited, other.path) && !defersTo(other, edited.path);
}

/** The change in hand made the copies differ. */
async function leftByChange(path: string, run: Run): Promise<Problem[]> {
  const counterparts = await counterpartsOf(path, run);
  if (counterparts.length === 0) return [];
  const [edited, ...others] = await Promise.all([path, ...counterparts].map((each) => copyAt(each, run)));
  if (!edited || edited.before === edited.after || isPointer(edited.before)) return [];
  const left = others.flatMap((other) => (other && hasLeft(edited, other) ? mention(other.path) : []));
  const message = `this file said the same as ${left.join(' and ')} until this change, so agents get different rules`;
  return left.length > 0 ? [{ message }] : [];
}

/** Two files that are alike, and how many lines each has that the other lacks. */
interface Pair {
  readonly path: string;
  readonly other: string;
  readonly shared: number;
  readonly onlyHere: number;
  readonly onlyThere: number;
}

/** For each checked file, the first counterpart that has at least half of the shorter one's lines, and differs. */
async function similarPairs(run: Run): Promise<Pair[]> {
  const [tree, context] = await Promise.all([run.repo.tree(), contextPathsOf(run)]);
  const substanceAt = async (path: string): Promise<string> => substanceOf((await run.repo.read(path))?.text ?? '');
  const pairOf = async (path: string, other: string): Promise<Pair[]> => {
    const [ours, theirs] = await Promise.all([substanceAt(path), substanceAt(other)]);
    const isDeferring = ours.includes(`@${baseName(other)}`) || theirs.includes(`@${baseName(path)}`);
    if (ours === theirs || isPointer(ours) || isPointer(theirs) || isDeferring) return [];
    const [here, there] = [new Set(ours.split('\n')), new Set(theirs.split('\n'))];
    const shared = [...here].filter((line) => there.has(line)).length;
    const pair = { path, other, shared, onlyHere: here.size - shared, onlyThere: there.size - shared };
    return shared >= Math.min(pair.onlyHere, pair.onlyThere) && pair.onlyHere + pair.onlyThere > 0 ? [pair] : [];
  };
  const checked = run.repo.targets.filter(({ path, kind }) => kind === 'file' && context.has(path));
  const pairs = checked.map(async ({ path }) => {
    // Of two that are both checked, the later one is told.
    const others = (await counterpartsOf(path, run)).filter(
      (other) => tree.kindOf(other) === 'file' && (other < path || !targetsOf(run).has(other)),
    );
    return (await Promise.all(others.map((other) => pairOf(path, other)))).flat().slice(0, 1);
  });
  return (await Promise.all(pairs)).flat();
}

/** Each path is an argument to git. */
const MAX_TRACED_PAIRS = 50;

/** With whether some commit had the two the same. */
const driftedPairs = oncePer(async (run: Run): Promise<(Pair & { wereCopies: boolean })[]> => {
  const pairs = await similarPairs(run);
  const paths = pairs.slice(0, MAX_TRACED_PAIRS).flatMap(({ path, other }) => [path, other]);
  const texts = new Map<string, string>();
  const copies = new Set<Pair>();
  for (const version of (paths.length > 0 ? await run.repo.history?.versionsOf?.(paths) : undefined) ?? []) {
    for (const [path, bytes] of version) texts.set(path, substanceOf(decode(bytes)));
    for (const pair of pairs)
      if (texts.get(pair.path) && texts.get(pair.path) === texts.get(pair.other)) copies.add(pair);
  }
  return pairs.map((pair) => ({ ...pair, wereCopies: copies.has(pair) }));
});

/** Without proof from history, files are taken for copies if they share this many lines for each that differs. */
const NEAR_COPY_RATIO = 4;

async function driftedEarlier(path: string, run: Run): Promise<Problem[]> {
  const pair = (await driftedPairs(run)).find((each) => each.path === path);
  if (!pair) return [];
  const { other, shared, onlyHere, onlyThere, wereCopies } = pair;
  const difference = `${plural(onlyHere, 'line is', 'lines are')} only here, and ${onlyThere} only there`;
  if (wereCopies)
    return [{ message: `this file was a copy of ${mention(other)}, and they have drifted apart: ${difference}` }];
  // Skills are often generated for each agent, with its name filled in.
  const isNearCopy = !path.includes('/skills/') && shared >= NEAR_COPY_RATIO * Math.max(onlyHere, onlyThere);
  return isNearCopy
    ? [{ message: `this file is nearly a copy of ${mention(other)}: ${difference}`, atMost: 'notice' }]
    : [];
}

const RULES = '# Rules\n\nKeep functions short.\n';
const editing = (shown: string, ...paths: string[]): Example => ({
  shown,
  before: { 'AGENTS.md': RULES, 'GEMINI.md': RULES },
  files: Object.fromEntries(paths.map((path) => [path, `${RULES}Use tabs.\n`])),
});

/** Source: aaddrick/claude-desktop-debian#797. */
export const copiesDiffer = defineRule<ContextSubject>({
  id: 'context/copies-differ',
  group: 'health',
  severity: 'warning',
  reason:
    'Files for different agents once said the same, and no longer do. Titles, comments and front matter are not compared. Near copies that were never the same get a notice.',
  recovery: 'Make the same edit in each copy of {file}, or keep one and have the others import it or link to it.',
  bad: () => editing('AGENTS.md and GEMINI.md are the same, and a change edits one', 'AGENTS.md'),
  good: () => editing('the change edits both', 'AGENTS.md', 'GEMINI.md'),
  check({ file: { path, kind, status }, run }) {
    if (kind !== 'file') return [];
    return status === 'found' ? driftedEarlier(path, run) : status === 'modified' ? leftByChange(path, run) : [];
  },
});
