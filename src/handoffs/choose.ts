// The packet that `resume` takes when none is named.
import { startRun } from '../engine/examine.js';
import { findConsumption } from '../formats/handoff/receipts/consumption.js';
import { GateError } from '../model/errors.js';
import type { ListedHandoff } from '../model/handoff-status.js';
import type { GateRequest } from '../model/run.js';
import { mention } from '../text/phrases.js';
import { eligibilityIn } from './current.js';
import { listFor } from './list.js';
import { requestForHandoffs } from './survey.js';
import { withWorkspace } from '../workspace/workspace.js';
import { keyHashOf, type ResumeOptions } from './claim.js';

const MAX_SHOWN = 3;

/** A retry must find its own packet again, and not go on to consume the next. */
async function resumedWithKey(
  listed: readonly ListedHandoff[],
  request: GateRequest,
  key: string,
): Promise<ListedHandoff | undefined> {
  const run = startRun(request);
  for (const each of listed) {
    const { resumed, seal } = each.handoff ?? {};
    const holder = resumed && seal && (await findConsumption(run, seal.token, each.path));
    if (typeof holder === 'object' && holder.key_sha256 === key) return each;
  }
  return undefined;
}

function whyNotResumable({ report, handoff, whyNot }: ListedHandoff): string | undefined {
  if (report.kind !== 'handoff') return 'a free-form handoff, which has no token';
  return whyNot ?? (handoff?.resumed && 'already resumed');
}

function nothingToResume(listed: readonly ListedHandoff[], program: string): GateError {
  if (listed.length === 0) return new GateError(`there is no handoff here; to write a packet, run ${program} new`);
  const shown = listed.slice(0, MAX_SHOWN).map((each) => `${mention(each.path)} is ${whyNotResumable(each) ?? ''}`);
  const more = listed.length > MAX_SHOWN ? '; status lists the rest' : '';
  return new GateError(`there is no packet to resume: ${shown.join('; ')}${more}. To read one, run ${program} brief`);
}

/** The newest that is not resumed, archived or for another branch, as an absolute path. */
export async function currentPacket(options: ResumeOptions): Promise<string> {
  return withWorkspace(async (workspace) => {
    const request = await requestForHandoffs(workspace, options);
    const { handoffs: listed } = await listFor(request, eligibilityIn(workspace, options));
    const key = keyHashOf(options);
    const retried = key === null ? undefined : await resumedWithKey(listed, request, key);
    const chosen = retried ?? listed.find((each) => whyNotResumable(each) === undefined);
    if (!chosen) throw nothingToResume(listed, request.invocation.program);
    return workspace.directory.absolute(chosen.path);
  });
}
