import { defineRule, type Example } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { oncePer } from '../../../text/lazy.js';
import { baseName } from '../../../text/paths.js';
import { mention } from '../../../text/phrases.js';
import { counterpartsOf, substanceOf } from '../read/copies.js';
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
    'Files for different agents said the same before this change, and no longer do. Titles, comments and front matter are not compared.',
  recovery: 'Make the same edit in each copy of {file}, or keep one and have the others import it or link to it.',
  bad: () => editing('AGENTS.md and GEMINI.md are the same, and a change edits one', 'AGENTS.md'),
  good: () => editing('the change edits both', 'AGENTS.md', 'GEMINI.md'),
  async check({ file: { path, status }, run }) {
    const counterparts = status === 'modified' ? await counterpartsOf(path, run) : [];
    if (counterparts.length === 0) return [];
    const [edited, ...others] = await Promise.all([path, ...counterparts].map((each) => copyAt(each, run)));
    if (!edited || edited.before === edited.after || isPointer(edited.before)) return [];
    const left = others.flatMap((other) => (other && hasLeft(edited, other) ? mention(other.path) : []));
    if (left.length === 0) return [];
    return [
      { message: `this file said the same as ${left.join(' and ')} until this change, so agents get different rules` },
    ];
  },
});
