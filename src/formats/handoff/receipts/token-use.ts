// What a consumed token means for the packet that has it.
import type { SourceFile } from '../../../model/format.js';
import { MAX_PACKET_BYTES } from '../../../model/limits.js';
import type { Run } from '../../../model/run.js';
import { type Packet, singleItem, tokenOf } from '../packet/packet.js';
import { readPacket } from '../packet/read-packet.js';
import { earlierPacket } from '../packet/recognise.js';
import { type Consumption, findConsumption } from './consumption.js';
import { hasContentHash, type Receipt, sourceHash } from './receipt.js';

export type TokenUse =
  | { readonly kind: 'listed' | 'unreadable receipt' }
  | {
      readonly kind: 'receipt';
      readonly receipt: Receipt;
      /** The packet says what it said when it was resumed. */
      readonly isUnchanged: boolean;
      /** This file was resumed, and has been edited since. */
      readonly isEdited: boolean;
    };

const loadLegacyReader = (): Promise<typeof import('./legacy-reader.js')> => import('./legacy-reader.js');

async function matches(receipt: Receipt, path: string, packet: Packet, bytes: Uint8Array): Promise<boolean> {
  if (receipt.source_sha256 === sourceHash(packet) || hasContentHash(packet, receipt.content_sha256)) return true;
  if (receipt.source_sha256 !== undefined) return false;
  return receipt.content_sha256 === (await (await loadLegacyReader()).legacySeal(path, bytes)).hash;
}

/** 0.1.0 may have read another token: it saw into HTML blocks, and kept the mark that closes `_Resume token: abc_`. */
function mayHaveHadOtherToken(packet: Packet): boolean {
  const token = singleItem(packet, 'resume_token');
  return packet.form === 'markdown' && (!token || packet.text.charAt(token.at.end) === '_');
}

export async function consumptionOf(
  run: Run,
  path: string,
  packet: Packet,
  bytes: Uint8Array,
): Promise<Consumption | undefined> {
  const lookUp = async (token?: string): Promise<Consumption | undefined> =>
    token === undefined ? undefined : findConsumption(run, token, path);
  const found = await lookUp(tokenOf(packet));
  if (found || !mayHaveHadOtherToken(packet)) return found;
  return lookUp((await (await loadLegacyReader()).legacySeal(path, bytes)).token);
}

export async function findTokenUse(file: SourceFile, run: Run, packet: Packet): Promise<TokenUse | undefined> {
  const { path, bytes } = file;
  const receipt = await consumptionOf(run, path, packet, bytes);
  if (typeof receipt !== 'object') return receipt && { kind: receipt };
  const isUnchanged = await matches(receipt, path, packet, bytes);
  if (isUnchanged || receipt.packet === path) return { kind: 'receipt', receipt, isUnchanged, isEdited: !isUnchanged };
  // A resumed packet that was archived, and is then edited where it lies, is not a reuse of its token.
  const earlier = await earlierPacket(file, run);
  const isEdited = earlier !== undefined && (await matches(receipt, path, earlier.packet, earlier.bytes));
  return { kind: 'receipt', receipt, isUnchanged, isEdited };
}

/** 0.1.0 also read UTF-16 with no byte-order mark. A packet that it resumed in that form stays readable. */
export async function withLegacyEncoding(file: SourceFile, run: Run): Promise<SourceFile> {
  if (!file.fault || file.size > MAX_PACKET_BYTES || !file.bytes.subarray(0, 2).includes(0)) return file;
  const text = (await loadLegacyReader()).legacyText(file.bytes);
  const reading = text.includes('\0') ? undefined : await readPacket(file.path, { text });
  const use = reading && 'packet' in reading ? await findTokenUse(file, run, reading.packet) : undefined;
  return use?.kind === 'receipt' && use.isUnchanged ? { ...file, text, fault: undefined } : file;
}
