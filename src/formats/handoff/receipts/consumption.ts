// Where the record of a consumed token may be.
import { MAX_TEXT_BYTES } from '../../../model/limits.js';
import type { Run } from '../../../model/run.js';
import { type Content, isBlob, readOne } from '../../../model/snapshot.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf } from '../../../text/paths.js';
import { RECEIPT_DIRECTORY } from '../paths.js';
import { parseReceipt, type Receipt, receiptName, receiptPath } from './receipt.js';

/** What says that a token is used. A receipt that cannot be read still does. */
export type Consumption = Receipt | 'listed' | 'unreadable receipt';

/** Receipts by file name. */
type Store = ReadonlyMap<string, () => Content | Promise<Content>>;

const storeOf = (names: readonly string[], read: (path: string) => Content | Promise<Content>): Store =>
  new Map(names.map((name) => [name, () => read(`${RECEIPT_DIRECTORY}/${name}`)]));

async function storeInSnapshot({ repo }: Run): Promise<Store> {
  const { entries } = await repo.tree();
  const names = entries.flatMap(({ path }) => (directoryOf(path) === RECEIPT_DIRECTORY ? baseName(path) : []));
  return storeOf(names, (path) => readOne(repo.readBytes, path, MAX_TEXT_BYTES));
}

/** The snapshot, the working tree, the claims that all worktrees share, and other branches. Empty ones are left out. */
const storesOf = oncePer(async (run: Run): Promise<Store[]> => {
  const { intent } = run;
  const { history, clone } = run.repo;
  const [committed, onOtherBranches] = await Promise.all([
    // A run on the working tree would miss what a sparse checkout leaves out, and so reads the last commit.
    intent.subject === 'files' ? history?.committedFiles?.(RECEIPT_DIRECTORY) : storeInSnapshot(run),
    clone?.filesOnOtherBranches(RECEIPT_DIRECTORY),
  ]);
  const onDisk =
    clone && storeOf(clone.listDirectory(RECEIPT_DIRECTORY), (path) => clone.readFile(path, MAX_TEXT_BYTES));
  const stores = [committed, onDisk, clone?.claims(), onOtherBranches];
  return stores.flatMap((store) => (store?.size ? [store] : []));
});

const copiesInRepository = async (run: Run, token: string): Promise<Content[]> =>
  Promise.all((await storesOf(run)).map(async (store) => store.get(receiptName(token))?.()));

function fromCopies(copies: readonly Content[]): Consumption | undefined {
  const receipt = copies.flatMap((copy) => (isBlob(copy) ? (parseReceipt(copy.bytes) ?? []) : []))[0];
  return receipt ?? (copies.some(Boolean) ? 'unreadable receipt' : undefined);
}

/** A named packet may lie in another repository, or in none, and then has its receipts in a directory above it. */
function receiptAbove({ repo: { clone }, intent }: Run, token: string, packet: string): Consumption | undefined {
  if (!clone || intent.subject === 'commit' || intent.subject === 'change') return undefined;
  const name = receiptName(token);
  const root = ancestorsOf(packet).find((above) => clone.listDirectory(`${above}/${RECEIPT_DIRECTORY}`).includes(name));
  if (root === undefined) return undefined;
  const found = fromCopies([clone.readFile(`${root}/${receiptPath(token)}`, MAX_TEXT_BYTES)]);
  return typeof found === 'object' ? { ...found, packet: `${root}/${found.packet}` } : found;
}

/** `packet` is the path of the packet that has the token. Receipts are listed once for each `run`. */
export async function findConsumption(run: Run, token: string, packet: string): Promise<Consumption | undefined> {
  const [listed, copies] = await Promise.all([run.consumedTokens(), copiesInRepository(run, token)]);
  return listed.has(token) ? 'listed' : (fromCopies(copies) ?? receiptAbove(run, token, packet));
}

/** Outside git there are no worktrees, and a receipt is always this directory's own. */
export function wasClaimedHere({ repo: { clone, history } }: Run, token: string): boolean {
  if (!clone || !history) return clone !== undefined;
  const claim = clone.claims().get(receiptName(token))?.();
  return isBlob(claim) && parseReceipt(claim.bytes)?.worktree === clone.root;
}
