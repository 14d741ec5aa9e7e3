import { decode } from '../../../parse/decode.js';
import { canonicalJson, sha256 } from '../../../text/hash.js';
import { quote } from '../../../text/phrases.js';
import { isRecord, tryParseJson } from '../../../text/values.js';
import { type Field, FIELDS } from '../packet/fields.js';
import { type FieldItem, itemsIn, type Packet } from '../packet/packet.js';
import { RECEIPT_DIRECTORY } from '../paths.js';
import { isMarkedDone } from '../read/done.js';

/** Stored data: a later version may add keys, and must keep reading this one. */
export interface Receipt {
  readonly version: 1;
  readonly packet: string;
  readonly content_sha256: string;
  /** Of the text, so that a better reading of the fields does not make it another packet. 0.1.0 wrote none. */
  readonly source_sha256?: string;
  readonly consumed_at: string;
  readonly consumed_by: string;
  readonly key_sha256: string | null;
  /** Makes two receipts for one token differ, so that merging them conflicts. */
  readonly nonce: string;
}

/** A receipt as its own clone keeps it, with what only that clone needs to know. */
export type Claim = Receipt & { readonly worktree?: string };

export const receiptName = (token: string): string => `${sha256(token)}.json`;

export const receiptPath = (token: string): string => `${RECEIPT_DIRECTORY}/${receiptName(token)}`;

function hashWith(packet: Packet, isDone: (item: FieldItem) => boolean): string {
  const textsOf = (field: Field): string[] =>
    itemsIn(packet, field).map((item) => (isDone(item) ? `[x] ${item.text}` : item.text).replace(/\s+/g, ' '));
  return sha256(canonicalJson(Object.fromEntries(FIELDS.map((field) => [field, textsOf(field)]))));
}

/** The same for every form and layout of one packet, so that reformatting does not make it a new one. */
export const contentHash = (packet: Packet): string => hashWith(packet, ({ isDone }) => isDone);

const MAX_STEPS_TRIED = 4;

/**
 * The release that wrote a receipt may have known fewer words for "done". Those words are hashed with their step, so
 * either reading of such a step is the same content.
 */
export function hasContentHash(packet: Packet, hash: string): boolean {
  const byWords = itemsIn(packet, 'next_action')
    .filter(({ isDone, text }) => isDone && text.split('; ').some(isMarkedDone))
    .slice(0, MAX_STEPS_TRIED);
  const subsets = byWords.reduce<FieldItem[][]>((all, step) => all.flatMap((some) => [some, [...some, step]]), [[]]);
  return subsets.some((open) => hashWith(packet, (item) => item.isDone && !open.includes(item)) === hash);
}

/** Git may change line ends on the way to another clone. */
export const sourceHash = ({ text }: Packet): string => sha256(text.replace(/\r\n?/g, '\n'));

export const whoAndWhen = ({ consumed_by, consumed_at }: Receipt): string =>
  `by ${quote(consumed_by)} at ${/^[\w:.-]+$/.test(consumed_at) ? consumed_at : quote(consumed_at)}`;

export const formatReceipt = (receipt: Receipt): string => `${JSON.stringify(receipt, null, 2)}\n`;

export function parseReceipt(bytes: Uint8Array): Claim | undefined {
  const value = tryParseJson(decode(bytes));
  const isWhole =
    isRecord(value) &&
    ['packet', 'content_sha256', 'consumed_at', 'consumed_by'].every((key) => typeof value[key] === 'string');
  return isWhole ? (value as unknown as Receipt) : undefined;
}
