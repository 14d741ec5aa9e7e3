import type { Run } from '../../model/format.js';
import { openText, standInReason, SYMLINK_REASON } from '../../parse/open.js';
import type { Outcome } from '../../model/legacy.js';
import type { Skipped } from '../../model/report.js';
import { shellPath } from '../../text/shell.js';
import type { Content } from '../../model/snapshot.js';
import type { Candidate } from './format.js';
import { HOUR_MS, updatedAt } from './rules/freshness.js';
import type { TokenFacts } from './rules/token.js';
import { type Consumption, findConsumed } from './receipts/consumption.js';
import { hasPacketName, mentionsHandoff } from './names.js';
import type { Packet } from './read/packet.js';
import { isForeignHandoff, isPacket, type Reading, readPacket, tokenIn } from './read/recognise.js';
import { validatePacket } from './validate.js';

export interface Found {
  readonly file: Candidate;
  readonly reading: Reading;
}

const foreignReason = (path: string): string =>
  `a handoff in another tool's format; to convert it: handoff-gate new --from ${shellPath(path)} next.handoff.json`;

const GUESSED_NOTE =
  'this file was taken for a packet because of its fields. If it is not one, add it to "ignore" in .handoff-gate.json.';

const read = ({ path, maxBytes }: Candidate, content: Content): Promise<Reading> =>
  readPacket(path, openText(content, maxBytes));

/** The packet that the file was before the change, if it was one. */
async function earlierPacket({ snapshot }: Run, file: Candidate): Promise<Packet | undefined> {
  if (file.status !== 'modified') return undefined;
  const [content] = await snapshot.readBefore([file]);
  const reading = await read(file, content);
  return 'packet' in reading && (file.certain || isPacket(file.path, reading)) ? reading.packet : undefined;
}

/** What a token's receipt means for the packet that was found with it. */
async function readReceipt(
  run: Run,
  { file, reading }: Found,
  consumption: Consumption | undefined,
): Promise<Pick<TokenFacts, 'consumption' | 'isHistory'>> {
  if (typeof consumption !== 'object' || file.status === 'named' || 'problem' in reading) return { consumption };
  const { contentHash } = await import('./receipts/receipt.js');
  const wasResumed = (packet: Packet | undefined): boolean =>
    packet !== undefined && contentHash(packet) === consumption.content_sha256;
  if (wasResumed(reading.packet)) return { consumption, isHistory: true };
  // A resumed packet that was archived, and is now edited where it lies, is not a reuse of its token.
  const wasMoved = consumption.packet !== file.path && wasResumed(await earlierPacket(run, file));
  return { consumption: wasMoved ? { ...consumption, packet: file.path } : consumption };
}

export async function recognise(run: Run, file: Candidate, content: Content): Promise<Found | Skipped | undefined> {
  const { path, certain, passedOver } = file;
  const unavailable = file.kind === 'symlink' ? SYMLINK_REASON : standInReason(content);
  if (unavailable) return certain || hasPacketName(path) ? { path, reason: passedOver ?? unavailable } : undefined;
  const reading = await read(file, content);
  // A packet does not stop being one by being gutted or broken.
  if (certain || isPacket(path, reading) || (mentionsHandoff(path) && (await earlierPacket(run, file)))) {
    return passedOver ? { path, reason: passedOver } : { file, reading };
  }
  return !passedOver && isForeignHandoff(path, reading) ? { path, reason: foreignReason(path) } : undefined;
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

export async function inspectPackets(run: Run, files: readonly (Found | Skipped)[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = files.filter((file) => 'reason' in file);
  const packets = files.filter((file) => 'reading' in file);

  const consumed = await findConsumed(
    run,
    packets.flatMap(({ reading }) => tokenIn(reading) ?? []),
  );
  const firstUse = new Map<string, string>();
  for (const packet of packets) {
    const { path, status, certain } = packet.file;
    const token = tokenIn(packet.reading) ?? '';
    const outcome = validatePacket(packet.reading, {
      path,
      named: status === 'named',
      ...(await readReceipt(run, packet, consumed.get(token))),
      sharedWith: firstUse.get(token),
      now: run.now,
      maxAgeHours: run.config.handoff.maxAgeHours,
      excuse: await excuseForAge(run, packet),
    });
    const isDoubtful = !certain && !hasPacketName(path) && token === '' && status !== 'modified';
    outcomes.push(isDoubtful ? { ...outcome, note: GUESSED_NOTE } : outcome);
    if (!firstUse.has(token)) firstUse.set(token, path);
  }
  return outcomes;
}
