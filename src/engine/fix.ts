import type { GateRequest } from '../model/run.js';
import type { Snapshot } from '../model/snapshot.js';
import { encodeLike } from '../parse/decode.js';
import { applyEdits } from '../text/edits.js';
import { examine, startRun } from './examine.js';
import type { FileOutcome } from './outcome.js';

/** Edits that overlap wait for the next round, and one fix can uncover another. */
const MAX_ROUNDS = 8;

function fixedBytes({ path, raised, source }: FileOutcome, { selection }: GateRequest): Uint8Array | undefined {
  const fixes = raised.flatMap(({ rule, problem: { fix } }) =>
    fix && selection.severityOf(rule, path) !== 'off' ? [fix] : [],
  );
  return source && fixes.length > 0 ? encodeLike(source.bytes, applyEdits(source.text, fixes)) : undefined;
}

function withContents(snapshot: Snapshot, contents: ReadonlyMap<string, Uint8Array>): Snapshot {
  const read: Snapshot['read'] = async (requests) => {
    const stored = await snapshot.read(requests);
    return requests.map(({ path }, index) => {
      const bytes = contents.get(path);
      return bytes ? { size: bytes.length, bytes } : stored[index];
    });
  };
  return { ...snapshot, read };
}

/** The new content of each file that has safe fixes. Edits that would leave a file unreadable are dropped. */
export async function fixFiles(request: GateRequest): Promise<Map<string, Uint8Array>> {
  const intent = { ...request.intent, wantsFixes: true };
  const accepted = new Map<string, Uint8Array>();
  let proposed = new Map<string, Uint8Array>();
  for (let round = 0; round <= MAX_ROUNDS && (round === 0 || proposed.size > 0); round += 1) {
    const snapshot = withContents(request.snapshot, new Map([...accepted, ...proposed]));
    const next = new Map<string, Uint8Array>();
    for (const outcome of await examine(startRun({ ...request, snapshot, intent }))) {
      if ('reason' in outcome || (round > 0 && !proposed.has(outcome.path))) continue;
      if (outcome.unreadBecause) proposed.delete(outcome.path);
      const bytes = fixedBytes(outcome, request);
      if (bytes) next.set(outcome.path, bytes);
    }
    for (const [path, bytes] of proposed) accepted.set(path, bytes);
    proposed = next;
  }
  return accepted;
}
