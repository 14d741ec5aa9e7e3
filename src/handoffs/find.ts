// Finds the one handoff to brief, and checks no other free-form one.
import { existsSync } from 'node:fs';
import { freeformPaths } from '../formats/handoff/freeform/names.js';
import { isArchived } from '../formats/handoff/freeform/series.js';
import { receiptPath } from '../formats/handoff/receipts/receipt.js';
import { GateError } from '../model/errors.js';
import type { Handoff } from '../model/handoff.js';
import type { FormatName } from '../model/intent.js';
import type { GateRequest } from '../model/run.js';
import { mention } from '../text/phrases.js';
import { namedPaths } from '../workspace/disk.js';
import { asking, requestFor, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import { eligibilityIn, newestFirst } from './current.js';
import { about, type Checked, lastChangesFor, requestForHandoffs, survey } from './survey.js';

export interface Search {
  readonly request: GateRequest;
  readonly found?: Checked & { readonly notes: readonly string[] };
  /** The newer handoffs that are not the current one. */
  readonly others: readonly { readonly path: string; readonly whyNot: string }[];
}

/** `operand` is a path from the user's directory. */
export async function findNamed(workspace: Workspace, options: WorkspaceOptions, operand: string): Promise<Search> {
  const named = await requestFor(workspace, await namedPaths(workspace, [operand]), options);
  const request = asking(named, { isForReading: true });
  const [path] = request.intent.reliedOn ?? [];
  if (path === undefined)
    throw new GateError(`${mention(operand)} is a directory; name one handoff, or none for the current one`);
  // A briefing uses no token, so the file is first read as any other is: a resumed packet is then not at fault.
  const attempts = existsSync(operand) ? [asking(request, { reliedOn: new Set() }), request] : [request];
  let reason = 'check says why';
  for (const attempt of attempts) {
    const { checked, report } = await survey(attempt);
    const [found] = checked;
    const missing = found?.report.findings.find(({ rule }) => rule === 'file/missing');
    if (missing) throw new GateError(`${mention(operand)}: ${missing.message}`);
    if (found) return { request, found: { ...found, notes: report.notes }, others: [] };
    reason = report.skipped[0]?.reason ?? reason;
  }
  throw new GateError(`${mention(operand)} cannot be read as a handoff: ${reason}`);
}

/** Its receipt is not committed yet, so whoever works here is carrying it on, under whatever name. */
async function wasResumedHere(request: GateRequest, { resumed, seal }: Handoff): Promise<boolean> {
  if (!resumed || !seal) return false;
  const receipt = receiptPath(seal.token);
  if (!request.clone?.readFile(receipt, 0)) return false;
  return (await lastChangesFor(request, [receipt], true)).get(receipt)?.commit === undefined;
}

/** The packets, and the files that may be free-form handoffs, in the order in which `status` lists them. */
async function candidatesIn(request: GateRequest): Promise<{ path: string; format: FormatName }[]> {
  const mayBeFreeform = freeformPaths(request);
  const named = request.snapshot.targets
    .filter((target) => mayBeFreeform(target.path) && !isArchived(target.path) && !request.selection.whyIgnored(target))
    .map(({ path }) => path);
  const [{ checked }] = await Promise.all([
    survey({ ...request, history: undefined }, ['packet']),
    lastChangesFor(request, named, true), // Git works on these meanwhile.
  ]);
  const ownTimes = new Map(checked.map(({ report, handoff }) => [report.path, handoff?.updatedAt]));
  const paths = [...new Set([...ownTimes.keys(), ...named])];
  const changes = await lastChangesFor(
    request,
    paths.filter((path) => !ownTimes.get(path)),
    true,
  );
  const dated = paths.map((path) => ({ path, updatedAt: ownTimes.get(path) ?? changes.get(path)?.at }));
  // Counting commits takes long, and only settles a tie.
  const newest = dated.sort(newestFirst)[0]?.updatedAt?.getTime();
  const tied = dated.filter(({ updatedAt }) => updatedAt?.getTime() === newest).map(({ path }) => path);
  const counts = await lastChangesFor(request, tied.length > 1 ? tied : []);
  return dated
    .map((each) => ({ ...each, commitsSince: counts.get(each.path)?.commitsSince }))
    .sort(newestFirst)
    .map(({ path }) => ({ path, format: ownTimes.has(path) ? 'packet' : 'freeform' }));
}

export async function findCurrent(workspace: Workspace, options: WorkspaceOptions): Promise<Search> {
  const request = await requestForHandoffs(workspace, options);
  const whyNotCurrent = eligibilityIn(workspace, options);
  const targets = new Map(request.snapshot.targets.map((target) => [target.path, target]));
  const others: Search['others'][number][] = [];
  for (const { path, format } of await candidatesIn(request)) {
    const alone = about(request, [targets.get(path) ?? []].flat());
    const { checked, report } = await survey(asking(alone, { isForReading: true }), [format]);
    others.push(...report.skipped.map(({ reason }) => ({ path, whyNot: `skipped: ${reason}` })));
    if (!checked[0]) continue;
    const found = { ...checked[0], notes: report.notes };
    const { handoff } = found;
    const isOurs = handoff && (await wasResumedHere(request, handoff));
    const whyNot = await whyNotCurrent(path, isOurs ? { ...handoff, resumed: undefined } : handoff);
    if (whyNot === undefined) return { request, found, others };
    others.push({ path, whyNot });
  }
  return { request, others };
}
