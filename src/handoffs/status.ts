// Every handoff of either kind, here and on other branches.
import { freeformPaths, hasPacketSuffix, isArchived } from '../formats/handoff/paths.js';
import type { Listing } from '../model/handoff.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { GateRequest } from '../model/run.js';
import { isBlob } from '../model/snapshot.js';
import { type FileOnBranch, writtenOnOtherBranches } from '../sources/git/branches.js';
import { askGit } from '../sources/git/process.js';
import type { Repository } from '../sources/git/repository.js';
import { singleFileSnapshot } from '../sources/memory.js';
import { groupBy } from '../text/collections.js';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace.js';
import {
  checkHandoffs,
  currentAmong,
  handoffReports,
  newestFirst,
  readFreeform,
  readPackets,
  requestForHandoffs,
} from './find.js';
import { Liveness } from './liveness.js';

/** Wider than the names of handoffs, so that git passes over only what cannot be one. */
const NAME_PARTS = ['hand*o', 'session', 'continue'];
const MAX_READ = 100;

/** Each branch's newest version of each file, unless HEAD has that very content, as it has after a squash. */
async function newestVersions(repository: Repository, request: GateRequest): Promise<FileOnBranch[]> {
  const { include, require, freeform } = request.config.handoff;
  const globs = [...include, ...require, ...freeform.include];
  const [isIncluded, mayBeFreeform] = [request.selection.matcher(globs), freeformPaths(request)];
  const pathspecs = globs.length > 0 ? [] : NAME_PARTS.map((part) => `:(icase)*${part}*`);
  const written = (await writtenOnOtherBranches(repository, pathspecs)).filter(
    ({ path }) => (mayBeFreeform(path) || hasPacketSuffix(path) || isIncluded(path)) && !isArchived(path),
  );
  const versions = groupBy(written, ({ branch, path }) => `${branch} ${path}`);
  const newest = [...versions.values()].flatMap((all) => all.slice(0, 1)).slice(0, MAX_READ);
  const idAt = (revision: string, path: string): Promise<string | undefined> =>
    askGit(repository, ['rev-parse', '--verify', '--quiet', `${revision}:${path}`]);
  const unmerged: FileOnBranch[] = [];
  for (const file of newest) {
    const [ours, theirs] = await Promise.all([idAt('HEAD', file.path), idAt(file.branch, file.path)]);
    if (theirs !== undefined && ours !== theirs) unmerged.push({ ...file, blob: theirs });
  }
  return unmerged;
}

async function handoffsOnOtherBranches(repository: Repository, request: GateRequest): Promise<FileOnBranch[]> {
  const found: FileOnBranch[] = [];
  for (const file of await newestVersions(repository, request)) {
    const [content] = await repository.blobs.read([{ name: file.blob, maxBytes: MAX_TEXT_BYTES }]);
    if (!isBlob(content)) continue;
    const alone = {
      ...request,
      snapshot: singleFileSnapshot(file.path, content.bytes),
      clone: undefined,
      history: undefined,
      lastChanges: undefined,
    };
    if ((await readPackets(alone)).length > 0 || (await readFreeform(alone)).length > 0) found.push(file);
  }
  return found;
}

/** The newest first. */
export async function listHandoffs(workspace: Workspace, options: WorkspaceOptions): Promise<Listing> {
  const request = await requestForHandoffs(workspace, options);
  const [verdict, onOtherBranches] = await Promise.all([
    checkHandoffs(request),
    workspace.repository ? handoffsOnOtherBranches(workspace.repository, request) : [],
  ]);
  const liveness = new Liveness(workspace, request, options);
  const handoffs = new Map(verdict.handoffs.map((handoff) => [handoff.path, handoff]));
  const checked = await Promise.all(
    handoffReports(verdict.report, request).map(async (report) => {
      const { path } = report;
      const handoff = handoffs.get(path);
      return { path, report, handoff, ...(await liveness.standingOf(path, handoff)) };
    }),
  );
  const current = await currentAmong(checked.sort(newestFirst), request.now, (each) => each);
  return {
    handoffs: checked.map((each) => ({ ...each, isCurrent: each === current })),
    skipped: verdict.report.skipped,
    onOtherBranches,
  };
}
