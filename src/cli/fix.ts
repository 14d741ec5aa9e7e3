import { CHECKERS } from '../checkers.js';
import type { Run } from '../core/checker.js';
import { decode } from '../core/encoding.js';
import { applyEdits, type FileOutcome } from '../core/outcome.js';
import type { Invocation } from '../core/recovery.js';
import { runCheckers } from '../core/run.js';
import { shellPath } from '../core/shell.js';
import { isBlob, readOne } from '../core/snapshot.js';
import { mention } from '../core/text.js';
import { WorkingTree } from '../sources/working-tree.js';
import { replaceFile } from '../sources/write.js';
import { warn } from './output.js';
import type { Workspace } from './workspace.js';

/** Edits that overlap wait for the next round, and one fix can uncover another. */
const MAX_ROUNDS = 8;

async function fixFile({ directory }: Workspace, run: Run, { path, checks, text }: FileOutcome): Promise<boolean> {
  const problems = checks
    .flatMap((check) => check.problems)
    .filter(({ rule }) => run.selection.severityOf(rule, path) !== 'off');
  const fixes = problems.flatMap(({ fix }) => (fix ? [fix] : []));
  const content = fixes.length > 0 ? await readOne(run.snapshot, path, Infinity) : undefined;
  const decoded = isBlob(content) ? decode(content.bytes) : undefined;
  // The edits fit only the text that was checked.
  if (!decoded || decoded.text !== text) return false;
  replaceFile(directory.absolute(path), decoded.encode(applyEdits(text, fixes)));
  return true;
}

/** Applies the fixes to the working copies of the run's files, and returns the same run on those copies. */
export async function fixOnDisk(workspace: Workspace, original: Run, invocation: Invocation): Promise<Run> {
  const { directory, repository } = workspace;
  const { scope, targets } = original.snapshot;
  const onDisk = new WorkingTree(directory, repository).snapshot(targets);
  const run =
    scope === 'staged' || scope === 'change'
      ? { ...original, snapshot: { ...original.snapshot, read: onDisk.read } }
      : original;

  const fixed = new Set<string>();
  let remaining = targets;
  for (let round = 0; round < MAX_ROUNDS && remaining.length > 0; round += 1) {
    const edited = new Set<string>();
    for (const outcome of await runCheckers({ ...run, snapshot: { ...run.snapshot, targets: remaining } }, CHECKERS)) {
      if ('checks' in outcome && (await fixFile(workspace, run, outcome))) edited.add(outcome.path);
    }
    for (const path of edited) fixed.add(path);
    remaining = remaining.filter(({ path }) => edited.has(path));
  }
  for (const path of fixed) {
    await warn(
      `Fixed ${mention(path)}.${invocation.staged ? ` To stage it: git add ${shellPath(invocation.pathFor(path))}` : ''}`,
    );
  }
  return run;
}
