import type { Run } from '../core/checker.js';
import { openText, standInReason, SYMLINK_REASON } from '../core/open.js';
import type { Outcome } from '../core/outcome.js';
import type { Skipped } from '../core/report.js';
import type { Content } from '../core/snapshot.js';
import type { Candidate } from './checker.js';
import { HOUR_MS, updatedAt } from './checks/freshness.js';
import { findConsumed } from './consumption.js';
import { hasPacketName, mentionsHandoff } from './names.js';
import { singleItem } from './packet.js';
import { isForeignHandoff, isPacket, type Reading, readPacket } from './recognise.js';
import { validatePacket } from './validate.js';

interface Found {
  readonly file: Candidate;
  readonly reading: Reading;
}

const FOREIGN_REASON = "a handoff in another tool's format; handoff-gate new --from FILE converts it";

const read = ({ path, maxBytes }: Candidate, content: Content): Promise<Reading> =>
  readPacket(path, openText(content, maxBytes));

/** A packet does not stop being one by being gutted or broken. */
async function wasPacket({ snapshot }: Run, file: Candidate): Promise<boolean> {
  if (file.status !== 'modified' || !mentionsHandoff(file.path)) return false;
  const [content] = await snapshot.readBefore([file]);
  const reading = await read(file, content);
  return 'packet' in reading && isPacket(file.path, reading);
}

async function recognise(run: Run, file: Candidate, content: Content): Promise<Found | Skipped | undefined> {
  const { path, certain, passedOver } = file;
  const unavailable = file.kind === 'symlink' ? SYMLINK_REASON : standInReason(content);
  if (unavailable) return certain || hasPacketName(path) ? { path, reason: passedOver ?? unavailable } : undefined;
  const reading = await read(file, content);
  if (certain || isPacket(path, reading) || (await wasPacket(run, file))) {
    return passedOver ? { path, reason: passedOver } : { file, reading };
  }
  return !passedOver && isForeignHandoff(path, reading) ? { path, reason: FOREIGN_REASON } : undefined;
}

/** Staleness is only a warning where nobody is offering the packet as new. */
async function excuseForAge(run: Run, { file, reading }: Found): Promise<string | undefined> {
  if (file.status === 'named' || 'problem' in reading) return undefined;
  if (file.status === 'moved') return 'for a packet that was only moved';
  const { clock, maxAgeHours } = run.config.handoff;
  if (run.alreadyReviewed ?? clock === 'now') return run.alreadyReviewed;
  const staleAt = (updatedAt(reading.packet) ?? Infinity) + maxAgeHours * HOUR_MS;
  const committed = run.now.getTime() > staleAt ? await run.history?.committedAt(file.path) : undefined;
  return committed && committed.getTime() <= staleAt ? 'because it was fresh when it was committed' : undefined;
}

const tokenOf = ({ reading }: Found): string | undefined =>
  'packet' in reading ? singleItem(reading.packet, 'resume_token')?.text : undefined;

export async function inspectPackets(run: Run, files: readonly (readonly [Candidate, Content])[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const packets: Found[] = [];
  for (const [file, content] of files) {
    const result = await recognise(run, file, content);
    if (result && 'reason' in result) outcomes.push(result);
    else if (result) packets.push(result);
  }

  const consumed = await findConsumed(
    run,
    packets.flatMap((packet) => tokenOf(packet) ?? []),
  );
  const firstUse = new Map<string, string>();
  for (const packet of packets) {
    const { path, status } = packet.file;
    const token = tokenOf(packet) ?? '';
    outcomes.push(
      validatePacket(packet.reading, {
        path,
        named: status === 'named',
        consumption: consumed.get(token),
        sharedWith: firstUse.get(token),
        now: run.now,
        maxAgeHours: run.config.handoff.maxAgeHours,
        excuse: await excuseForAge(run, packet),
      }),
    );
    if (!firstUse.has(token)) firstUse.set(token, path);
  }
  return outcomes;
}
