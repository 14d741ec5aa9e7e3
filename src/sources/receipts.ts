import { join } from 'node:path';
import { MAX_TEXT_BYTES } from '../core/limits.js';
import { isBlob } from '../core/snapshot.js';
import { formatReceipt, parseReceipt, type Receipt, receiptName, receiptPath } from '../handoff/receipt.js';
import { claimDirectory } from './clone.js';
import { type Directory, readFile } from './disk.js';
import type { Repository } from './git.js';
import { createFile } from './write.js';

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
