import { decode } from '../../../parse/decode.js';
import { canonicalJson, sha256 } from '../../../text/hash.js';
import { isRecord, tryParseJson } from '../../../text/values.js';
import { RECEIPT_DIRECTORY } from '../names.js';
import { FIELDS } from '../read/fields.js';
import type { Packet } from '../read/packet.js';

/** Stored data: a later version may add keys, and must keep reading this one. */
export interface Receipt {
  readonly version: 1;
  readonly packet: string;
  readonly content_sha256: string;
  readonly consumed_at: string;
  readonly consumed_by: string;
  readonly key_sha256: string | null;
  /** Makes two receipts for one token differ, so that merging them conflicts. */
  readonly nonce: string;
}

export const receiptName = (token: string): string => `${sha256(token)}.json`;

export const receiptPath = (token: string): string => `${RECEIPT_DIRECTORY}/${receiptName(token)}`;

/** The same for every form and layout of one packet, so that reformatting does not make it a new one. */
export function contentHash({ fields }: Packet): string {
  const texts = FIELDS.map((field) => [
    field,
    (fields[field]?.items ?? []).map(({ text }) => text.replace(/\s+/g, ' ')),
  ]);
  return sha256(canonicalJson(Object.fromEntries(texts)));
}

export const formatReceipt = (receipt: Receipt): string => `${JSON.stringify(receipt, null, 2)}\n`;

export function parseReceipt(bytes: Uint8Array): Receipt | undefined {
  const value = tryParseJson(decode(bytes));
  const isWhole =
    isRecord(value) &&
    ['packet', 'content_sha256', 'consumed_at', 'consumed_by'].every((key) => typeof value[key] === 'string');
  return isWhole ? (value as unknown as Receipt) : undefined;
}
