import { join } from 'node:path';
import {
  formatReceipt,
  parseReceipt,
  type Receipt,
  receiptName,
  receiptPath,
} from '../../formats/handoff/receipts/receipt.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { isBlob } from '../../model/snapshot.js';
import { claimDirectory } from '../../sources/disk/clone.js';
import { type Directory, readFile } from '../../sources/disk/directory.js';
import { createFile } from '../../sources/disk/write.js';
import type { Repository } from '../../sources/git/process.js';

/**
 * Returns the receipt that holds the token, which is `receipt` for exactly one of any simultaneous callers.
 * The claim is the one atomic step; outside git the receipt is its own claim.
 */
export function claimToken(
  directory: Directory,
  repository: Repository | undefined,
  token: string,
  receipt: Receipt,
): Receipt | undefined {
  const claim = repository
    ? join(claimDirectory(repository), receiptName(token))
    : directory.absolute(receiptPath(token));
  if (createFile(claim, formatReceipt(receipt))) return receipt;
  const content = readFile(claim, MAX_TEXT_BYTES);
  return isBlob(content) ? parseReceipt(content.bytes) : undefined;
}

/** Does nothing if the receipt is there, so a retry after a crash can call it again. */
export function writeReceipt(directory: Directory, token: string, receipt: Receipt): void {
  createFile(directory.absolute(receiptPath(token)), formatReceipt(receipt));
}
