// Where the record of a consumed token may be.
import { MAX_TEXT_BYTES } from '../../../model/limits.js';
import type { GateRequest } from '../../../model/run.js';
import { type Content, isBlob, readOne } from '../../../model/snapshot.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf } from '../../../text/paths.js';
import { PACKET_WILDCARDS, RECEIPT_DIRECTORY } from '../names.js';
import { parseReceipt, type Receipt, receiptName, receiptPath } from './receipt.js';

/** What says that a token is used. A receipt that cannot be read still does. */
export type Consumption = Receipt | 'listed' | 'unreadable receipt';

const pathsInSnapshot = oncePer(async ({ snapshot, intent }: GateRequest) => {
  const entries = intent.subject === 'files' ? [] : await snapshot.list(PACKET_WILDCARDS);
  return new Set(entries.flatMap(({ path }) => (path.startsWith(RECEIPT_DIRECTORY) ? path : [])));
});

/** A run on the working tree would miss what a sparse checkout leaves out. */
const committedReceipts = oncePer(async ({ intent, history }: GateRequest) =>
  intent.subject === 'files' ? history?.committedFiles?.(RECEIPT_DIRECTORY) : undefined,
);

/** The copies in the snapshot, the last commit, the working tree, and the claims that all worktrees share. */
async function copiesInRepository(run: GateRequest, token: string): Promise<Content[]> {
  const [path, name] = [receiptPath(token), receiptName(token)];
  const [stored, committed] = await Promise.all([pathsInSnapshot(run), committedReceipts(run)]);
  return [
    stored.has(path) ? await readOne(run.snapshot, path, MAX_TEXT_BYTES) : undefined,
    await committed?.get(name)?.(),
    run.clone?.listDirectory(RECEIPT_DIRECTORY).includes(name) ? run.clone.readFile(path, MAX_TEXT_BYTES) : undefined,
    run.clone?.claims().get(name)?.(),
  ];
}

function fromCopies(copies: readonly Content[]): Consumption | undefined {
  const receipt = copies.flatMap((copy) => (isBlob(copy) ? (parseReceipt(copy.bytes) ?? []) : []))[0];
  return receipt ?? (copies.some(Boolean) ? 'unreadable receipt' : undefined);
}

/** A named packet may lie in another repository, or in none, and then has its receipts in a directory above it. */
function receiptAbove({ clone, intent }: GateRequest, token: string, packet: string): Consumption | undefined {
  if (!clone || intent.subject === 'commit' || intent.subject === 'change') return undefined;
  const name = receiptName(token);
  const root = ancestorsOf(packet).find((above) => clone.listDirectory(`${above}/${RECEIPT_DIRECTORY}`).includes(name));
  if (root === undefined) return undefined;
  const found = fromCopies([clone.readFile(`${root}/${receiptPath(token)}`, MAX_TEXT_BYTES)]);
  return typeof found === 'object' ? { ...found, packet: `${root}/${found.packet}` } : found;
}

/** `packet` is the path of the packet that has the token. */
export async function findConsumption(
  run: GateRequest,
  token: string,
  packet: string,
): Promise<Consumption | undefined> {
  const [listed, copies] = await Promise.all([run.consumedTokens(), copiesInRepository(run, token)]);
  return listed.has(token) ? 'listed' : (fromCopies(copies) ?? receiptAbove(run, token, packet));
}
