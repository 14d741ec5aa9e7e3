// What `check` does with the files on disk: it fixes them, and says where they differ from what is staged.
import { existsSync } from 'node:fs';
import { fixFiles } from '../../engine/fix.js';
import { runGate } from '../../engine/run-gate.js';
import type { Report } from '../../model/report.js';
import type { GateRequest } from '../../model/run.js';
import { isBlocking } from '../../model/severity.js';
import type { Snapshot } from '../../model/snapshot.js';
import { replaceFile } from '../../sources/disk/write.js';
import type { Repository } from '../../sources/git/repository.js';
import { unstagedAmong } from '../../sources/git/status.js';
import { mention, plural } from '../../text/phrases.js';
import { gitOnPaths } from '../../text/shell.js';
import type { Workspace } from '../../workspace/workspace.js';
import { warn } from '../output.js';

/** A file with no working copy is still judged, as it is in git. */
function preferringDisk(snapshot: Snapshot, { directory }: Workspace): Snapshot {
  const read: Snapshot['read'] = async (requests) => {
    const stored = await snapshot.read(requests);
    return requests.map(({ path, maxBytes, follow }, index) => directory.read(path, maxBytes, follow) ?? stored[index]);
  };
  return { ...snapshot, read };
}

function fixedLine(path: string, { files }: Report, { invocation }: GateRequest): string {
  const left = files.find((file) => file.path === path)?.findings.filter(isBlocking).length ?? 0;
  if (left > 0)
    return `Applied the automatic fixes to ${mention(path)}. It still fails, with ${plural(left, 'error')} to fix by hand.`;
  return `Fixed ${mention(path)}.${invocation.staged ? ` To stage it: ${gitOnPaths('add', [invocation.pathFor(path)])}` : ''}`;
}

/** Applies the safe fixes to the working copies of the run's files, and reports on those copies. */
export async function fixOnDisk(workspace: Workspace, original: GateRequest): Promise<Report> {
  const { directory } = workspace;
  const request = { ...original, snapshot: preferringDisk(original.snapshot, workspace) };
  const fixed = [...(await fixFiles(request))].filter(([path]) => existsSync(directory.absolute(path)));
  for (const [path, bytes] of fixed) replaceFile(directory.absolute(path), bytes);
  const { report } = await runGate(request);
  for (const [path] of fixed) await warn(fixedLine(path, report, request));
  if (fixed.length === 0 && request.intent.subject === 'commit')
    await warn('What is staged has no automatic fix. To fix what is already committed, add --all.');
  return report;
}

const NOTES = {
  staged:
    'the working copy differs from what is staged, and the staged content was checked. If it is fixed there, stage it.',
  disk: 'the working copy differs from what is staged, and the working copy was checked. Stage it before you commit.',
};

/** Says so where what was checked is not what the user sees, or after --fix, not what would be committed. */
export async function notingUnstagedEdits(
  report: Report,
  repository: Repository,
  checked: keyof typeof NOTES,
): Promise<Report> {
  const paths = report.files
    .filter(({ classification }) => checked === 'disk' || classification !== 'CLEAN')
    .map(({ path }) => path);
  if (paths.length === 0) return report;
  const edited = await unstagedAmong(repository, paths);
  const noted = new Set(paths.filter((path) => edited.has(path)));
  return {
    ...report,
    files: report.files.map((file) => (noted.has(file.path) ? { ...file, note: NOTES[checked] } : file)),
  };
}
