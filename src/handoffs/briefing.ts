// Gathers what a briefing says: the verdict on one handoff, and what git knows of the time since.
import { existsSync } from 'node:fs';
import { GateError } from '../model/errors.js';
import type { Handoff } from '../model/handoff.js';
import type { Since } from '../model/last-change.js';
import type { FileReport } from '../model/report.js';
import type { GateRequest } from '../model/run.js';
import { classify } from '../model/severity.js';
import {
  type Briefing,
  briefingOf,
  noBriefing,
  safeLine,
  SHOWN_COMMITS,
  type StartBriefing,
} from '../report/briefing.js';
import { since } from '../sources/git/last-change.js';
import { groupBy } from '../text/collections.js';
import { mention } from '../text/phrases.js';
import { namedPaths } from '../workspace/disk.js';
import { asking, requestFor, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import {
  about,
  checkHandoffs,
  findCurrent,
  handoffReports,
  readFreeform,
  readPackets,
  requestForHandoffs,
} from './find.js';
import { Liveness } from './liveness.js';

/** A file counts as named by its path, or by the end of its path if no other changed file ends that way. */
function namedIn({ text, path: own }: Handoff, { commits, files }: Since): Since {
  const words = new Set(
    text
      .replace(/\\[nt]/g, ' ')
      .match(/[\w@.\u0080-\u1fff/-]*\w/g)
      ?.map((word) => word.replace(/^(?:\.\/|@)/, '')),
  );
  const endsOf = (path: string): string[] => path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  const byEnd = groupBy(
    files.flatMap(({ path }) => endsOf(path)),
    (end) => end,
  );
  const isNamed = (path: string): boolean =>
    words.has(path) ||
    (/[^\w@./-]/.test(path) && text.includes(path)) ||
    endsOf(path).some((end) => end.includes('.') && words.has(end) && byEnd.get(end)?.length === 1);
  return { commits, files: files.filter(({ path }) => path !== own && isNamed(path)) };
}

/** Reading a packet again is no reuse of its token. The briefing says who resumed it. */
function withoutUsedToken(report: FileReport): FileReport {
  const findings = report.findings.filter(({ rule }) => rule !== 'handoff/token-consumed');
  return { ...report, findings, classification: classify(findings) };
}

/** A handoff, with the gate's verdict on it. */
interface Checked {
  readonly report: FileReport;
  readonly handoff: Handoff | undefined;
  /** What the gate left unchecked. */
  readonly notes: readonly string[];
}

export async function briefingOn(
  { report, handoff, notes }: Checked,
  { repository }: Workspace,
  request: GateRequest,
  liveness: Liveness,
): Promise<Briefing> {
  const { path } = report;
  const change = await liveness.lastChangeOf(path);
  const [standing, followUps, later] = await Promise.all([
    liveness.standingOf(path, handoff),
    handoff ? liveness.followUps(handoff) : [],
    repository && since(repository, change, SHOWN_COMMITS),
  ]);
  const named = later && (handoff ? namedIn(handoff, later) : { ...later, files: [] });
  return briefingOf(
    { path, report: withoutUsedToken(report), handoff, ...standing, followUps, since: named, notes },
    request,
  );
}

/** Runs the gate on the request's one file. `name` is what the user called it. */
async function check(request: GateRequest, name: string): Promise<Checked> {
  const verdict = await checkHandoffs(asking(request, { isForReading: true }));
  const [report] = handoffReports(verdict.report, request);
  const missing = report?.findings.find(({ rule }) => rule === 'file/missing');
  if (missing) throw new GateError(`${mention(name)}: ${missing.message}`);
  if (report) return { report, handoff: verdict.handoffs[0], notes: verdict.report.notes };
  const reason = verdict.report.skipped[0]?.reason ?? 'check says why';
  throw new GateError(`${mention(name)} cannot be read as a handoff: ${reason}`);
}

async function requestForNamed(workspace: Workspace, options: WorkspaceOptions, operand: string): Promise<GateRequest> {
  const request = await requestFor(workspace, await namedPaths(workspace, [operand]), options);
  if (!request.intent.reliedOn?.size)
    throw new GateError(`${mention(operand)} is a directory; name one handoff, or none for the current one`);
  // A briefing uses no token, so a file that a search would find is checked as found: a resumed packet is not at fault.
  const asFound = asking(request, { reliedOn: new Set() });
  const readings = existsSync(operand) ? [...(await readPackets(asFound)), ...(await readFreeform(asFound))] : [];
  return readings.some((reading) => 'handoff' in reading) ? asFound : request;
}

/** The briefing for the current handoff, or for the one at `path` from the user's directory. It writes nothing. */
export async function briefingFor(workspace: Workspace, options: WorkspaceOptions, path?: string): Promise<Briefing> {
  const request = await (path === undefined
    ? requestForHandoffs(workspace, options)
    : requestForNamed(workspace, options, path));
  const liveness = new Liveness(workspace, request, options);
  if (path !== undefined) return briefingOn(await check(request, path), workspace, request, liveness);
  const { current, others } = await findCurrent(request, liveness);
  if (!current) return noBriefing(others, request.invocation);
  return briefingOn(await check(about(request, [current]), current.path), workspace, request, liveness);
}

/** What a new session is told. An outdated handoff is only named, so the gate does not run on it, and `text` is empty. */
export async function briefingAtStart(workspace: Workspace): Promise<StartBriefing> {
  const request = await requestForHandoffs(workspace, {});
  const liveness = new Liveness(workspace, request, {});
  const { current, outdated } = await findCurrent(request, liveness);
  if (!current) return { path: null, outdated: null, text: '' };
  if (outdated !== undefined) return { path: current.path, outdated: safeLine(outdated), text: '' };
  return briefingOn(await check(about(request, [current]), current.path), workspace, request, liveness);
}
