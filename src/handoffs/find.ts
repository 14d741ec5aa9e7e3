// Finds a workspace's handoffs and the current one. Finding only reads them, so that a command runs the gate once.
import { startRun } from '../engine/examine.js';
import { openFiles } from '../engine/open-files.js';
import { runGate } from '../engine/run-gate.js';
import { packetFormat } from '../formats/handoff/format.js';
import { freeformFormat } from '../formats/handoff/freeform/format.js';
import { freeformPaths, historyAmong, isArchived } from '../formats/handoff/paths.js';
import { receiptPath } from '../formats/handoff/receipts/receipt.js';
import type { Format } from '../model/format.js';
import type { Handoff, Standing } from '../model/handoff.js';
import type { FileReport, Report, Skipped } from '../model/report.js';
import type { GateRequest, Run, Verdict } from '../model/run.js';
import type { Target } from '../model/snapshot.js';
import { namesIn } from '../sources/disk/directory.js';
import { entryOnDisk } from '../sources/disk/listing.js';
import { byPath, compareText } from '../text/phrases.js';
import { wholeTree } from '../workspace/disk.js';
import { asking, requestFor, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import { leftBehind, type Liveness } from './liveness.js';

/** Many people keep their handoffs out of git. They are still looked for here, and in any `handoffs` directory here. */
const USUAL_PLACES = [
  '',
  '.ai/',
  '.agent/',
  '.agents/',
  '.claude/',
  '.codex/',
  '.cursor/',
  '.planning/',
  'docs/',
  'notes/',
  'thoughts/shared/',
];
const HANDOFF_DIRECTORY = /^[._]?(?:session-)?hand-?o(?:ff|ver)s?$/i;

function pathsInUsualPlaces({ directory }: Workspace): string[] {
  const pathsIn = (place: string): string[] => namesIn(directory.absolute(place)).map((name) => place + name);
  return USUAL_PLACES.flatMap((place) =>
    pathsIn(place).flatMap((path) => {
      if (!HANDOFF_DIRECTORY.test(path.slice(place.length))) return path;
      return pathsIn(`${path}/`).flatMap((inner) => [inner, ...pathsIn(`${inner}/`)]);
    }),
  );
}

export const about = (request: GateRequest, targets: readonly Target[]): GateRequest => ({
  ...request,
  snapshot: { ...request.snapshot, targets },
});

/** A request about every file on disk that may be a handoff. */
export async function requestForHandoffs(workspace: Workspace, options: WorkspaceOptions): Promise<GateRequest> {
  const request = await requestFor(workspace, await wholeTree(workspace), options);
  const listed = new Set(request.snapshot.targets.map(({ path }) => path));
  const ignored = pathsInUsualPlaces(workspace)
    .filter((path) => !listed.has(path))
    .filter(freeformPaths(request))
    .flatMap((path) => entryOnDisk(workspace.directory, path))
    .map((entry): Target => ({ ...entry, status: 'found' }));
  return about(request, [...request.snapshot.targets, ...ignored].sort(byPath));
}

/** A file that the gate takes for a handoff. One that it cannot read has no `handoff`. */
export interface Found {
  readonly path: string;
  readonly handoff: Handoff | undefined;
}

async function readAs<Subject>(
  format: Format<Subject>,
  run: Run,
  targets: readonly Target[],
): Promise<(Found | Skipped)[]> {
  const candidates = targets.map((target) => ({ ...target, isReliedOn: false, isTaken: false }));
  const found: (Found | Skipped)[] = [];
  for await (const { chosen, skipped, file } of openFiles(await format.choose(candidates, run), format, run)) {
    const reading = file ? await format.read(file, run) : { skipped: skipped ?? '' };
    if (!reading) continue;
    const { path } = chosen;
    if ('skipped' in reading) found.push({ path, reason: reading.skipped });
    else found.push({ path, handoff: 'subject' in reading ? await reading.handoff?.() : undefined });
  }
  return found;
}

const isFound = (each: Found | Skipped): each is Found => 'handoff' in each;

export const readPackets = async (request: GateRequest): Promise<Found[]> =>
  (await readAs(packetFormat, startRun(request), request.snapshot.targets)).filter(isFound);

export const readFreeform = (request: GateRequest): Promise<(Found | Skipped)[]> =>
  readAs(freeformFormat, startRun(request), request.snapshot.targets);

export const checkHandoffs = (request: GateRequest): Promise<Verdict> =>
  runGate(asking(request, { formats: ['packet', 'freeform'], wantsHandoffs: true }));

/** A report also has entries for receipts and for required packets that are missing. */
export function handoffReports({ files }: Report, { snapshot }: GateRequest): FileReport[] {
  const targets = new Set(snapshot.targets.map(({ path }) => path));
  return files.filter(
    ({ kind, path, findingsOnly }) => (kind === 'handoff' || kind === 'freeform') && targets.has(path) && !findingsOnly,
  );
}

type Dated = Pick<Standing, 'updatedAt' | 'commitsSince'> & { readonly path: string };

const padded = (path: string): string => path.replace(/\d+/g, (digits) => digits.padStart(8, '0'));

/** Of files from one commit, the one whose name sorts last is taken for the newest of a series. */
export const newestFirst = (a: Dated, b: Dated): number =>
  (b.updatedAt?.getTime() ?? 0) - (a.updatedAt?.getTime() ?? 0) ||
  (a.commitsSince ?? 0) - (b.commitsSince ?? 0) ||
  a.path.split('/').length - b.path.split('/').length ||
  compareText(padded(b.path), padded(a.path));

/**
 * The newest live handoff that can be the current one, or else the newest outdated one. An earlier file of a series
 * never takes over from a later one. `standingOf` is asked only about those that may still win.
 */
export async function currentAmong<Each extends Dated>(
  sorted: readonly Each[],
  now: Date,
  standingOf: (each: Each) => Standing | Promise<Standing | undefined>,
): Promise<Each | undefined> {
  const replaced = historyAmong(sorted.map(({ path }) => path));
  let outdated: Each | undefined;
  for (const each of sorted) {
    if (outdated && (replaced.has(each.path) || leftBehind(each.updatedAt, each.commitsSince, now))) continue;
    const standing = await standingOf(each);
    if (!standing || standing.whyNotCurrent !== undefined) continue;
    if (standing.outdated === undefined) return each;
    outdated ??= each;
  }
  return outdated;
}

/** Its receipt is not committed yet, so whoever works here is carrying it on, under whatever name. */
async function wasResumedHere({ clone, lastChanges }: GateRequest, { resumed, seal }: Handoff): Promise<boolean> {
  const receipt = resumed && seal && receiptPath(seal.token);
  if (!receipt || !clone?.readFile(receipt, 0)) return false;
  return (await lastChanges?.([receipt], true))?.get(receipt)?.commit === undefined;
}

export interface Search {
  readonly current: Target | undefined;
  /** Why the current one is outdated, if it is. */
  readonly outdated: string | undefined;
  /** The newer handoffs that are not the current one. */
  readonly others: readonly { readonly path: string; readonly whyNot: string }[];
}

/** A packet is read for its time. A free-form handoff is dated by git, and read only when its turn comes. */
export async function findCurrent(request: GateRequest, liveness: Liveness): Promise<Search> {
  const mayBeFreeform = freeformPaths(request);
  const targets = new Map(request.snapshot.targets.map((target) => [target.path, target]));
  const named = request.snapshot.targets
    .filter((target) => mayBeFreeform(target.path) && !isArchived(target.path) && !request.selection.whyIgnored(target))
    .map(({ path }) => path);
  const packets = new Map((await readPackets(request)).map((packet) => [packet.path, packet]));
  const dated = await Promise.all(
    [...new Set([...packets.keys(), ...named])].map(async (path) => {
      const { at, commitsSince } = await liveness.lastChangeOf(path);
      return { path, commitsSince, updatedAt: packets.get(path)?.handoff?.updatedAt ?? at };
    }),
  );
  const others: Search['others'][number][] = [];
  const reasons = new Map<string, string | undefined>();
  const current = await currentAmong(dated.sort(newestFirst), request.now, async ({ path }) => {
    const found = packets.get(path) ?? (await readFreeform(about(request, [targets.get(path) ?? []].flat())))[0];
    if (!found || !isFound(found)) {
      if (found) others.push({ path, whyNot: `skipped: ${found.reason}` });
      return undefined;
    }
    const { handoff } = found;
    const isOurs = handoff && (await wasResumedHere(request, handoff));
    const standing = await liveness.standingOf(path, isOurs ? { ...handoff, resumed: undefined } : handoff);
    if (standing.whyNotCurrent !== undefined) others.push({ path, whyNot: standing.whyNotCurrent });
    reasons.set(path, standing.outdated);
    return standing;
  });
  return { current: current && targets.get(current.path), outdated: current && reasons.get(current.path), others };
}
