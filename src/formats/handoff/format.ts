import type { Claim, Format, SourceFile } from '../../model/format.js';
import type { Handoff } from '../../model/handoff.js';
import { adapted } from '../../model/legacy.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import type { Run } from '../../model/run.js';
import { openText } from '../../parse/open.js';
import { SAFETY_RULES } from '../../safety/rules.js';
import { sha256 } from '../../text/hash.js';
import { oncePer } from '../../text/lazy.js';
import { shellPath } from '../../text/shell.js';
import { hasPacketName, hasPacketSuffix, isReceipt, mayBePacket, mentionsHandoff } from './names.js';
import { countFieldKeys, type TextField } from './read/fields.js';
import { type Packet, textOf } from './read/packet.js';
import { isForeignHandoff, isPacket, readPacket, tokenIn } from './read/recognise.js';
import { type Consumption, findConsumed } from './receipts/consumption.js';
import { contentHash } from './receipts/receipt.js';
import { HANDOFF_RULES } from './rules/declarations.js';
import { HOUR_MS, updatedAt } from './rules/freshness.js';
import { REPOSITORY_RULES } from './rules/repository.js';
import type { TokenFacts } from './rules/token.js';
import { PACKET_CHECKS, type PacketSubject, validatePacket } from './validate.js';

const GUESSED_NOTE =
  'this file was taken for a packet because of its fields. If it is not one, add it to "ignore" in .handoff-gate.json.';

const foreignReason = (path: string): string =>
  `a handoff in another tool's format; to convert it: handoff-gate new --from ${shellPath(path)} next.handoff.json`;

/** The packet that the file was before the change, if it was one. */
async function earlierPacket({ snapshot }: Run, { path, status, certainty }: SourceFile): Promise<Packet | undefined> {
  if (status !== 'modified') return undefined;
  const [content] = await snapshot.readBefore([{ path, maxBytes: MAX_PACKET_BYTES }]);
  const reading = await readPacket(path, openText(content, MAX_PACKET_BYTES));
  return 'packet' in reading && (certainty === 'certain' || isPacket(path, reading)) ? reading.packet : undefined;
}

/** What a token's receipt means for the packet that was found with it. */
async function readReceipt(
  run: Run,
  file: SourceFile,
  packet: Packet,
  token: string | undefined,
): Promise<Pick<TokenFacts, 'consumption' | 'isHistory'>> {
  const consumption = token === undefined ? undefined : (await findConsumed(run, [token])).get(token);
  if (typeof consumption !== 'object') return { consumption };
  if (run.intent.ownReceipt !== undefined && consumption.nonce === run.intent.ownReceipt) return {};
  if (file.isReliedOn) return { consumption };
  const wasResumed = (each: Packet | undefined): boolean =>
    each !== undefined && contentHash(each) === consumption.content_sha256;
  if (wasResumed(packet)) return { consumption, isHistory: true };
  // A resumed packet that was archived, and is now edited where it lies, is not a reuse of its token.
  const wasMoved = consumption.packet !== file.path && wasResumed(await earlierPacket(run, file));
  return { consumption: wasMoved ? { ...consumption, packet: file.path } : consumption };
}

/** Staleness is only a warning where nobody is offering the packet as new. */
async function excuseForAge(run: Run, file: SourceFile, packet: Packet): Promise<string | undefined> {
  if (file.isReliedOn) return undefined;
  if (file.status === 'moved') return 'for a packet that was only moved';
  const { clock, maxAgeHours } = run.config.handoff;
  if (run.intent.alreadyReviewed ?? clock === 'now') return run.intent.alreadyReviewed;
  const staleAt = (updatedAt(packet) ?? Infinity) + maxAgeHours * HOUR_MS;
  const committed = run.now.getTime() > staleAt ? await run.history?.committedAt(file.path) : undefined;
  return committed && committed.getTime() <= staleAt ? 'because it was fresh when it was committed' : undefined;
}

function handoffOf(
  path: string,
  packet: Packet,
  token: string | undefined,
  consumption: Consumption | undefined,
): Handoff {
  const time = updatedAt(packet);
  const titles = { unresolved: 'Unresolved', risks: 'Risks', assumptions: 'Assumptions', completed: 'Completed' };
  const branch = packet.entries.find(({ key }) => /^branch$/i.test(key));
  return {
    path,
    kind: 'handoff',
    text: packet.text,
    updatedAt: time === undefined ? undefined : new Date(time),
    branch: textOf(branch?.value) || undefined,
    resumed:
      typeof consumption === 'object'
        ? { by: consumption.consumed_by, at: consumption.consumed_at }
        : consumption && {},
    sections: Object.entries(titles).map(([field, title]) => ({
      title,
      items: packet.fields[field as TextField]?.items.map(({ text }) => text) ?? [],
    })),
    seal:
      token === undefined ? undefined : { token, contentHash: contentHash(packet), sourceHash: sha256(packet.text) },
  };
}

const firstUses = oncePer<Run, Map<string, string>>(() => new Map());

const { receiptDeleted, receiptNotStaged } = HANDOFF_RULES;
const own = Object.values(HANDOFF_RULES).filter((rule) => rule !== receiptDeleted && rule !== receiptNotStaged);

export const packetFormat: Format<PacketSubject> = {
  kind: 'handoff',
  label: 'handoff packet',
  checks: PACKET_CHECKS,
  maxBytes: MAX_PACKET_BYTES,
  rules: [...adapted(own, PACKET_CHECKS), ...SAFETY_RULES],
  repositoryRules: REPOSITORY_RULES,

  claim(candidates, { config, selection }) {
    const isIncluded = selection.matcher([...config.handoff.include, ...config.handoff.require]);
    return candidates.flatMap((file): Claim | [] => {
      const { path, isReliedOn, isTaken } = file;
      if (isIncluded(path) && !isReceipt(path)) return { ...file, certainty: 'certain', isIncluded: true };
      if (hasPacketSuffix(path) || (isReliedOn && !isTaken && /\.(?:json|ya?ml)$/i.test(path)))
        return { ...file, certainty: 'certain' };
      return mayBePacket(path) ? { ...file, certainty: hasPacketName(path) ? 'likely' : 'possible' } : [];
    });
  },

  async read(file, run) {
    const { path, status } = file;
    const isCertain = file.certainty === 'certain';
    if (!isCertain && !mentionsHandoff(path) && countFieldKeys(file.text) < 5) return undefined;
    const reading = await readPacket(path, file);
    // A packet does not stop being one by being gutted or broken.
    if (!(isCertain || isPacket(path, reading) || (mentionsHandoff(path) && (await earlierPacket(run, file))))) {
      const isForeign = !file.isReliedOn && !run.selection.whyIgnored(file) && isForeignHandoff(path, reading);
      return isForeign ? { skipped: foreignReason(path) } : undefined;
    }
    const token = tokenIn(reading);
    const isDoubtful = !isCertain && !hasPacketName(path) && token === undefined && status !== 'modified';
    const note = isDoubtful ? GUESSED_NOTE : undefined;
    if ('problem' in reading) return { fault: reading.problem, details: { note } };
    const { packet, warnings } = reading;
    const sharedWith = firstUses(run).get(token ?? '');
    if (
      sharedWith === undefined &&
      token !== undefined &&
      (file.isReliedOn || file.isIncluded || !run.selection.whyIgnored(file))
    )
      firstUses(run).set(token, path);
    const receipt = await readReceipt(run, file, packet, token);
    const contents = validatePacket(packet, warnings, {
      path,
      named: file.isReliedOn,
      ...receipt,
      sharedWith,
      now: run.now,
      maxAgeHours: run.config.handoff.maxAgeHours,
      excuse: await excuseForAge(run, file, packet),
    });
    return {
      ...contents,
      details: { ...contents.details, note },
      handoff: () => handoffOf(path, packet, token, receipt.consumption),
    };
  },
};

/** A file that someone relies on, and that no format knows, is read as a packet. */
export const lastResortFormat: Format<PacketSubject> = {
  ...packetFormat,
  repositoryRules: [],
  claim: (candidates) =>
    candidates.flatMap((file) => (file.isReliedOn && !file.isTaken ? { ...file, certainty: 'certain' } : [])),
};
