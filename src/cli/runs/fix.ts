import { CHECKERS } from '../../engine/formats.js';
import type { Run } from '../../model/format.js';
import { decode } from '../../parse/decode.js';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import { applyEdits, type FileOutcome } from '../../model/legacy.js';
import type { Invocation } from '../../engine/recovery.js';
import { runCheckers } from '../../engine/run-gate.js';
import { shellPath } from '../../text/shell.js';
import { isBlob, type Snapshot } from '../../model/snapshot.js';
import { mention } from '../../text/phrases.js';
import { replaceFile } from '../../sources/disk/write.js';
import { warn } from '../output.js';
import type { Workspace } from './workspace.js';

/** Edits that overlap wait for the next round, and one fix can uncover another. */
const MAX_ROUNDS = 8;

function fixFile({ directory }: Workspace, run: Run, { path, checks, text }: FileOutcome): boolean {
  const problems = checks
    .flatMap((check) => check.problems)
    .filter(({ rule }) => run.selection.severityOf(rule, path) !== 'off');
  const fixes = problems.flatMap(({ fix }) => (fix ? [fix] : []));
  const content = fixes.length > 0 ? directory.read(path, MAX_EXPORT_BYTES, true) : undefined;
  const decoded = isBlob(content) ? decode(content.bytes) : undefined;
  // The edits fit only the text that was checked.
  if (!decoded || decoded.text !== text) return false;
  replaceFile(directory.absolute(path), decoded.encode(applyEdits(text, fixes)));
  return true;
}

/** A file with no working copy is still judged, as it is in git. */
function preferringDisk(snapshot: Snapshot, { directory }: Workspace): Snapshot {
  const read: Snapshot['read'] = async (requests) => {
    const stored = await snapshot.read(requests);
    return requests.map(({ path, maxBytes }, index) => directory.read(path, maxBytes) ?? stored[index]);
  };
  return { ...snapshot, read };
}

/** Applies the fixes to the working copies of the run's files, and returns the same run on those copies. */
export async function fixOnDisk(workspace: Workspace, original: Run, invocation: Invocation): Promise<Run> {
  const { scope, targets } = original.snapshot;
  const run =
    scope === 'staged' || scope === 'change'
      ? { ...original, snapshot: preferringDisk(original.snapshot, workspace) }
      : original;

  const fixed = new Set<string>();
  let remaining = targets;
  for (let round = 0; round < MAX_ROUNDS && remaining.length > 0; round += 1) {
    const edited = new Set<string>();
    for (const outcome of await runCheckers({ ...run, snapshot: { ...run.snapshot, targets: remaining } }, CHECKERS)) {
      if ('checks' in outcome && fixFile(workspace, run, outcome)) edited.add(outcome.path);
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
