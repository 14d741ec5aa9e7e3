import type { Run } from '../core/checker.js';
import { MAX_TEXT_BYTES } from '../core/limits.js';
import { isBlob } from '../core/snapshot.js';
import { RECEIPT_DIRECTORY } from './names.js';
import { parseReceipt, type Receipt, receiptName } from './receipt.js';

/** What says that a token is spent. A receipt that cannot be read still does. */
export type Consumption = Receipt | 'listed' | 'unreadable receipt';

/** Looks in the plain list, the snapshot's receipts, the working tree's, and the claims that all worktrees share. */
export async function findConsumed(run: Run, tokens: readonly string[]): Promise<Map<string, Consumption>> {
  const consumed = new Map<string, Consumption>();
  if (tokens.length === 0) return consumed;
  const requests = tokens.map((token) => {
    const name = receiptName(token);
    return { token, name, path: `${RECEIPT_DIRECTORY}/${name}`, maxBytes: MAX_TEXT_BYTES };
  });
  const [listed, stored] = await Promise.all([run.consumedTokens(), run.snapshot.read(requests)]);
  const claims = run.clone?.claims();
  const onDisk = new Set(run.clone?.listDirectory(RECEIPT_DIRECTORY));

  for (const [index, { token, name, path }] of requests.entries()) {
    const content = stored[index];
    if (listed.has(token)) {
      consumed.set(token, 'listed');
    } else if (content !== undefined || onDisk.has(name) || claims?.has(name)) {
      const copies = [content, run.clone?.readFile(path, MAX_TEXT_BYTES), claims?.get(name)?.()].filter(isBlob);
      consumed.set(token, copies.map(({ bytes }) => parseReceipt(bytes)).find(Boolean) ?? 'unreadable receipt');
    }
  }
  return consumed;
}
