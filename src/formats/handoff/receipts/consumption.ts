import { MAX_TEXT_BYTES } from '../../../model/limits.js';
import type { GateRequest } from '../../../model/run.js';
import { isBlob } from '../../../model/snapshot.js';
import { baseName } from '../../../text/paths.js';
import { isReceipt, RECEIPT_DIRECTORY, RECEIPT_WILDCARDS } from '../names.js';
import { parseReceipt, type Receipt, receiptPath } from './receipt.js';

/** What says that a token is spent. A receipt that cannot be read still does. */
export type Consumption = Receipt | 'listed' | 'unreadable receipt';

/** Looks in the snapshot's receipts, the working tree's, and the claims that all worktrees share. */
async function findReceipts(
  { snapshot, clone, intent }: GateRequest,
  tokens: readonly string[],
): Promise<[string, Consumption][]> {
  const claims = clone?.claims();
  const stored =
    intent.subject === 'files'
      ? []
      : (await snapshot.list(RECEIPT_WILDCARDS)).map(({ path }) => path).filter(isReceipt);
  const names = new Set([
    ...stored.map(baseName),
    ...(clone?.listDirectory(RECEIPT_DIRECTORY) ?? []),
    ...(claims?.keys() ?? []),
  ]);
  if (names.size === 0) return [];

  const requests = tokens
    .map((token) => ({ token, path: receiptPath(token), maxBytes: MAX_TEXT_BYTES }))
    .filter(({ path }) => names.has(baseName(path)));
  const contents = await snapshot.read(requests);
  return requests.map(({ token, path }, index) => {
    const copies = [contents[index], clone?.readFile(path, MAX_TEXT_BYTES), claims?.get(baseName(path))?.()].filter(
      isBlob,
    );
    return [token, copies.map(({ bytes }) => parseReceipt(bytes)).find(Boolean) ?? 'unreadable receipt'];
  });
}

export async function findConsumed(run: GateRequest, tokens: readonly string[]): Promise<Map<string, Consumption>> {
  if (tokens.length === 0) return new Map();
  const [listed, receipts] = await Promise.all([run.consumedTokens(), findReceipts(run, tokens)]);
  const consumed = new Map(receipts);
  for (const token of tokens) if (listed.has(token)) consumed.set(token, 'listed');
  return consumed;
}
