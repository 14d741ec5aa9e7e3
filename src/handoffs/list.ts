import type { HandoffState, Listing } from '../model/handoff-status.js';
import type { LastChange } from '../model/last-change.js';
import type { GateRequest } from '../model/run.js';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace.js';
import { type Eligibility, eligibilityIn, newestFirst } from './current.js';
import { type Checked, lastChangesFor, requestForHandoffs, survey } from './survey.js';

/** A packet has a time of its own. A free-form handoff, or a packet that cannot say, has that of its last change. */
export const stateOf = ({ report, handoff }: Checked, change: LastChange | undefined): HandoffState => ({
  path: report.path,
  report,
  handoff,
  updatedAt: handoff?.updatedAt ?? change?.at,
  commitsSince: change?.commitsSince,
});

export async function listFor(request: GateRequest, whyNotCurrent: Eligibility): Promise<Listing> {
  const { checked, report } = await survey(request);
  const changes = await lastChangesFor(
    request,
    checked.map(({ report }) => report.path),
  );
  const states = checked.map((each) => stateOf(each, changes.get(each.report.path))).sort(newestFirst);
  const reasons = await Promise.all(states.map(({ path, handoff }) => whyNotCurrent(path, handoff)));
  const current = reasons.indexOf(undefined);
  const handoffs = states.map((state, index) => ({ ...state, whyNot: reasons[index], isCurrent: index === current }));
  return { handoffs, skipped: report.skipped };
}

/** Every handoff of either kind, newest first. */
export const listHandoffs = async (workspace: Workspace, options: WorkspaceOptions): Promise<Listing> =>
  listFor(await requestForHandoffs(workspace, options), eligibilityIn(workspace, options));
