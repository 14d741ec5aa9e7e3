// Choosing a packet and consuming its token. Of any number of simultaneous calls in one clone exactly one wins, and a
// killed one leaves nothing half-written: the claim is the one atomic step, and the receipt can be written again from it.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startRun } from '../engine/examine.js';
import { tokenOf } from '../formats/handoff/packet/packet.js';
import { formatTime } from '../formats/handoff/read/time.js';
import { findConsumption } from '../formats/handoff/receipts/consumption.js';
import {
  type Claim,
  formatReceipt,
  parseReceipt,
  type Receipt,
  receiptName,
  receiptPath,
} from '../formats/handoff/receipts/receipt.js';
import { GateError } from '../model/errors.js';
import type { Handoff } from '../model/handoff.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { GateRequest, Verdict } from '../model/run.js';
import { isBlob } from '../model/snapshot.js';
import { claimDirectory } from '../sources/disk/clone.js';
import { readFile } from '../sources/disk/directory.js';
import { createFile } from '../sources/disk/write.js';
import { sha256 } from '../text/hash.js';
import { ancestorsOf } from '../text/paths.js';
import { mention } from '../text/phrases.js';
import { asking, userName, withWorkspace, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import { checkHandoffs, newestFirst, readFreeform, readPackets, requestForHandoffs } from './find.js';
import { Liveness } from './liveness.js';
import type { PacketFile } from './packet-file.js';

type Seal = NonNullable<Handoff['seal']>;

export interface Attempt {
  readonly verdict: Verdict;
  /** The receipt and its path, if the token is this call's. */
  readonly won?: { readonly receipt: Receipt; readonly path: string };
}

/** Outside git, the receipt is its own claim. */
export const claimFile = ({ repository, directory }: Workspace, token: string): string =>
  repository ? join(claimDirectory(repository), receiptName(token)) : directory.absolute(receiptPath(token));

export function readClaim(workspace: Workspace, token: string): Claim | undefined {
  const content = readFile(claimFile(workspace, token), MAX_TEXT_BYTES);
  return isBlob(content) ? parseReceipt(content.bytes) : undefined;
}

interface ResumeOptions extends WorkspaceOptions {
  readonly 'idempotency-key'?: string;
}

const keyHashOf = ({ 'idempotency-key': key }: ResumeOptions): string | null => (key ? sha256(key) : null);

async function draftReceipt(
  { workspace, request, path }: PacketFile,
  seal: Seal,
  options: ResumeOptions,
): Promise<Receipt> {
  return {
    version: 1,
    packet: path,
    content_sha256: seal.contentHash,
    source_sha256: seal.sourceHash,
    consumed_at: formatTime(request.now),
    consumed_by: await userName(workspace, options),
    key_sha256: keyHashOf(options),
    nonce: randomUUID(),
  };
}

/** Checked before the claim, so that a receipt that cannot be written safely uses no token. */
function requireContained({ directory }: Workspace, path: string): void {
  const stray = ancestorsOf(path).find(
    (above) => existsSync(directory.absolute(above)) && !directory.contains(directory.absolute(above)),
  );
  if (stray !== undefined)
    throw new GateError(`cannot write the receipt: ${stray} is a symbolic link that leads out of the repository`);
}

/** Leaves a receipt that is already there, so a retry can call it again. */
function writeReceipt({ directory }: Workspace, token: string, claim: Claim): Attempt['won'] {
  const receipt: Claim = { ...claim, worktree: undefined };
  createFile(directory.absolute(receiptPath(token)), formatReceipt(receipt));
  return { receipt, path: receiptPath(token) };
}

/** The receipt of an earlier call that had the same key. Receipts are listed anew, since a claim may just have been made. */
async function receiptWithKey(
  request: GateRequest,
  token: string | undefined,
  path: string,
  options: ResumeOptions,
): Promise<Receipt | undefined> {
  const key = keyHashOf(options);
  const holder =
    key === null || token === undefined ? undefined : await findConsumption(startRun(request), token, path);
  return typeof holder === 'object' && holder.key_sha256 === key ? holder : undefined;
}

/** A call that repeats an earlier one, with its key and its packet, is judged at the time of that call. */
export async function consume(file: PacketFile, options: ResumeOptions, hasLostRace = false): Promise<Attempt> {
  const { workspace, request, path, reading } = file;
  // Only the packet format knows the encodings that a packet with an old receipt may have.
  const token = 'packet' in reading ? tokenOf(reading.packet) : (await readPackets(request))[0]?.handoff?.seal?.token;
  const own = await receiptWithKey(request, token, path, options);
  const repeated = own && { ...asking(request, { ownReceipt: own.nonce }), now: new Date(own.consumed_at) };
  const verdict = await checkHandoffs(asking(repeated ?? request, { wantsContextList: true }));
  const { seal, resumed } = verdict.handoffs[0] ?? {};
  if (!seal) return { verdict };
  requireContained(workspace, receiptPath(seal.token));
  if (own && seal.isAsResumed) return { verdict, won: writeReceipt(workspace, seal.token, own) };
  if (resumed ?? (hasLostRace || verdict.report.classification !== 'CLEAN')) return { verdict };

  const claim: Claim = { ...(await draftReceipt(file, seal, options)), worktree: workspace.repository?.root };
  const hasWon = createFile(claimFile(workspace, seal.token), formatReceipt(claim));
  // If another call got there first, a second verdict says who.
  return hasWon ? { verdict, won: writeReceipt(workspace, seal.token, claim) } : consume(file, options, true);
}

const MAX_REASONS = 3;

async function nothingToResume(reasons: readonly string[], request: GateRequest): Promise<GateError> {
  const { program } = request.invocation;
  const all = [...reasons];
  const packets = new Set((await readPackets(request)).map(({ path }) => path));
  for (const found of await readFreeform(request)) {
    if ('handoff' in found && !packets.has(found.path))
      all.push(`${mention(found.path)} is a free-form handoff, which has no token`);
  }
  if (all.length === 0) return new GateError(`there is no handoff here; to write a packet, run ${program} new`);
  const shown = all.length > MAX_REASONS ? [...all.slice(0, MAX_REASONS), 'status lists the rest'] : all;
  return new GateError(`there is no packet to resume: ${shown.join('; ')}. To read one, run ${program} brief`);
}

/** The newest that is not resumed, archived or for another branch, a live one first, as an absolute path. */
export function packetToResume(options: ResumeOptions): Promise<string> {
  return withWorkspace(async (workspace) => {
    const request = await requestForHandoffs(workspace, options);
    const liveness = new Liveness(workspace, request, options);
    const packets = await Promise.all(
      (await readPackets(request)).map(async (found) => ({
        ...found,
        ...(await liveness.standingOf(found.path, found.handoff)),
      })),
    );
    const reasons: string[] = [];
    const free: typeof packets = [];
    for (const packet of packets.sort(newestFirst)) {
      const { path, handoff, whyNotCurrent } = packet;
      // A retry must find its own packet again, and not go on to consume the next.
      if (handoff?.resumed && (await receiptWithKey(request, handoff.seal?.token, path, options)))
        return workspace.directory.absolute(path);
      const whyNot = whyNotCurrent ?? (handoff?.resumed && 'already resumed');
      if (whyNot === undefined) free.push(packet);
      else reasons.push(`${mention(path)} is ${whyNot}`);
    }
    const chosen = free.find(({ outdated }) => outdated === undefined) ?? free[0];
    if (!chosen) throw await nothingToResume(reasons, request);
    return workspace.directory.absolute(chosen.path);
  });
}
