// Consuming a token. Of any number of simultaneous calls in one clone exactly one wins, and a killed one leaves
// nothing half-written: the claim is the one atomic step, and the receipt can be written again from it.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startRun } from '../engine/examine.js';
import { runGate } from '../engine/run-gate.js';
import { formatTime } from '../formats/handoff/read/time.js';
import { findConsumption } from '../formats/handoff/receipts/consumption.js';
import {
  formatReceipt,
  parseReceipt,
  type Receipt,
  receiptName,
  receiptPath,
} from '../formats/handoff/receipts/receipt.js';
import { GateError } from '../model/errors.js';
import type { Handoff } from '../model/handoff.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Verdict } from '../model/run.js';
import { isBlob } from '../model/snapshot.js';
import { claimDirectory } from '../sources/disk/clone.js';
import { readFile } from '../sources/disk/directory.js';
import { createFile } from '../sources/disk/write.js';
import { sha256 } from '../text/hash.js';
import { ancestorsOf } from '../text/paths.js';
import { asking, userName, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import type { Located } from './location.js';

type Seal = NonNullable<Handoff['seal']>;

export interface Attempt {
  readonly verdict: Verdict;
  /** The path of the receipt, if the token is this call's. */
  readonly receipt?: string;
}

/** Outside git, the receipt is its own claim. */
export const claimFile = ({ repository, directory }: Workspace, token: string): string =>
  repository ? join(claimDirectory(repository), receiptName(token)) : directory.absolute(receiptPath(token));

/** The receipt, and what only this clone needs to know. */
type Claim = Receipt & { readonly worktree?: string };

export function readClaim(workspace: Workspace, token: string): Claim | undefined {
  const content = readFile(claimFile(workspace, token), MAX_TEXT_BYTES);
  return isBlob(content) ? parseReceipt(content.bytes) : undefined;
}

export interface ResumeOptions extends WorkspaceOptions {
  readonly 'idempotency-key'?: string;
}

export const keyHashOf = ({ 'idempotency-key': key }: ResumeOptions): string | null => (key ? sha256(key) : null);

async function draftReceipt(
  { workspace, request, path }: Located,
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
function writeReceipt({ directory }: Workspace, token: string, claim: Claim): string {
  const receipt: Claim = { ...claim, worktree: undefined };
  createFile(directory.absolute(receiptPath(token)), formatReceipt(receipt));
  return receiptPath(token);
}

/** Succeeds if an earlier call had the same key and the same packet. It is judged at the time of that call. */
async function retry(
  { workspace, request, path }: Located,
  token: string,
  options: ResumeOptions,
): Promise<Attempt | undefined> {
  const key = keyHashOf(options);
  // A new request, since the claim may be newer than this one's list of receipts.
  const holder = key === null ? undefined : await findConsumption(startRun(request), token, path);
  if (typeof holder !== 'object' || holder.key_sha256 !== key) return undefined;
  const verdict = await runGate({
    ...asking(request, { ownReceipt: holder.nonce }),
    now: new Date(holder.consumed_at),
  });
  return verdict.handoffs[0]?.seal?.isAsResumed
    ? { verdict, receipt: writeReceipt(workspace, token, holder) }
    : undefined;
}

export async function consume(located: Located, options: ResumeOptions): Promise<Attempt> {
  const { workspace, request } = located;
  const verdict = await runGate(request);
  const { seal, resumed } = verdict.handoffs[0] ?? {};
  if (!seal) return { verdict };
  requireContained(workspace, receiptPath(seal.token));
  if (resumed) return (await retry(located, seal.token, options)) ?? { verdict };
  if (verdict.report.classification !== 'CLEAN') return { verdict };

  const claim: Claim = { ...(await draftReceipt(located, seal, options)), worktree: workspace.repository?.root };
  const hasWon = createFile(claimFile(workspace, seal.token), formatReceipt(claim));
  if (hasWon) return { verdict, receipt: writeReceipt(workspace, seal.token, claim) };
  // Another call got there first. A second verdict says who.
  return (await retry(located, seal.token, options)) ?? { verdict: await runGate(request) };
}
