import type { History } from '../model/history.js';
import type { Change, Snapshot } from '../model/snapshot.js';
import { gitHistory } from '../sources/git/history.js';
import { askGit } from '../sources/git/process.js';
import { changesBetween, commitSnapshot } from '../sources/git/snapshot.js';
import { type Api, hasStatus } from '../sources/github/api.js';
import type { BlobStore } from '../sources/github/blobs.js';
import { apiHistory, fetchMergeBase } from '../sources/github/history.js';
import { apiSnapshot } from '../sources/github/snapshot.js';
import { diffTrees, fetchTree } from '../sources/github/trees.js';
import { memoised } from '../text/lazy.js';
import type { Checkout } from './checkout.js';

export interface Difference {
  readonly changes: readonly Change[];
  /** The head, with these changes, or some of them, as what is to be checked. */
  snapshot(changes: readonly Change[]): Snapshot;
}

/** Undefined if GitHub says that there is no such thing. Any other failure is thrown. */
export async function ifExists<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasStatus(error, 404) || hasStatus(error, 422)) return undefined;
    throw error;
  }
}

/** Reads commits from the checkout where it can, and through the API where it cannot. */
export class Commits {
  readonly tree = memoised((revision: string) => fetchTree(this.api, revision));

  constructor(
    readonly api: Api,
    readonly blobs: BlobStore,
    readonly checkout: Checkout | undefined,
  ) {}

  async compareTrees(base: string, head: string): Promise<Change[]> {
    return diffTrees(...(await Promise.all([this.tree(base), this.tree(head)])));
  }

  async difference(base: string, head: string): Promise<Difference> {
    const { checkout } = this;
    if (checkout && (await checkout.has(head)) && (await checkout.has(base))) {
      const { repository } = checkout;
      return {
        changes: await changesBetween(repository, base, head),
        snapshot: (changes) => commitSnapshot(repository, head, changes),
      };
    }
    const all = await this.compareTrees(base, head);
    const sides = { before: () => this.tree(base), after: await this.tree(head) };
    return { changes: all, snapshot: (changes) => apiSnapshot(this.blobs, { ...sides, changes }) };
  }

  async between(base: string, head: string): Promise<Snapshot> {
    const difference = await this.difference(base, head);
    return difference.snapshot(difference.changes);
  }

  /** A commit with nothing changed. */
  at(commit: string): Promise<Snapshot> {
    return this.between(commit, commit);
  }

  async mergeBase(branch: string, head: string): Promise<string | undefined> {
    const { checkout } = this;
    const local =
      checkout?.isShallow === false &&
      (await askGit(checkout.repository, ['merge-base', `refs/remotes/origin/${branch}`, head]));
    return typeof local === 'string' ? local : ifExists(fetchMergeBase(this.api, branch, head));
  }

  /** A shallow clone would date every file by its one commit, so the API is asked in its place. */
  async history(head: string): Promise<History> {
    const { checkout } = this;
    const isLocal = checkout?.isShallow === false && (await checkout.has(head));
    return isLocal ? gitHistory(checkout.repository, head) : apiHistory(this.api, head);
  }
}
