// Finds a workspace's handoffs, and checks as many of them as a command needs.
import { runGate } from '../engine/run-gate.js';
import { freeformPaths } from '../formats/handoff/freeform/names.js';
import type { Handoff } from '../model/handoff.js';
import type { FormatName } from '../model/intent.js';
import type { LastChange } from '../model/last-change.js';
import type { FileReport, Report } from '../model/report.js';
import type { GateRequest } from '../model/run.js';
import type { Target } from '../model/snapshot.js';
import { namesIn } from '../sources/disk/directory.js';
import { entryOnDisk } from '../sources/disk/listing.js';
import { byPath } from '../text/phrases.js';
import { wholeTree } from '../workspace/disk.js';
import { requestFor, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';

/** A file that the gate takes for a handoff. One that it cannot read has no `handoff`. */
export interface Checked {
  readonly report: FileReport;
  readonly handoff: Handoff | undefined;
}

export interface Survey {
  readonly checked: readonly Checked[];
  readonly report: Report;
}

/** Many people keep their handoff out of git. It is still looked for in these places. */
const USUAL_PLACES = ['', '.claude/', '.handoff/', '.planning/'];

/** A request about every file on disk that may be a handoff. */
export async function requestForHandoffs(workspace: Workspace, options: WorkspaceOptions): Promise<GateRequest> {
  const { directory } = workspace;
  const request = await requestFor(workspace, await wholeTree(workspace), options);
  const listed = new Set(request.snapshot.targets.map(({ path }) => path));
  const unlisted = USUAL_PLACES.flatMap((place) => namesIn(directory.absolute(place)).map((name) => place + name))
    .filter((path) => !listed.has(path))
    .filter(freeformPaths(request))
    .flatMap((path) => entryOnDisk(directory, path))
    .map((entry): Target => ({ ...entry, status: 'found' }));
  return about(request, [...request.snapshot.targets, ...unlisted].sort(byPath));
}

export const about = (request: GateRequest, targets: readonly Target[]): GateRequest => ({
  ...request,
  snapshot: { ...request.snapshot, targets },
});

export async function survey(
  request: GateRequest,
  formats: readonly FormatName[] = ['packet', 'freeform'],
): Promise<Survey> {
  const { report, handoffs } = await runGate({
    ...request,
    intent: { ...request.intent, formats, wantsHandoffs: true },
  });
  const byItsPath = new Map(handoffs.map((handoff) => [handoff.path, handoff]));
  const targets = new Set(request.snapshot.targets.map(({ path }) => path));
  const checked = report.files
    .filter(
      ({ kind, path, findingsOnly }) =>
        (kind === 'handoff' || kind === 'freeform') && targets.has(path) && !findingsOnly,
    )
    .map((file) => ({ report: file, handoff: byItsPath.get(file.path) }));
  return { checked, report };
}

export async function lastChangesFor(
  { lastChanges }: GateRequest,
  paths: readonly string[],
  isTimeEnough = false,
): Promise<ReadonlyMap<string, LastChange>> {
  return (await lastChanges?.(paths, isTimeEnough)) ?? new Map<string, LastChange>();
}
