import type { History } from '../model/history.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Change } from '../sources/changes.js';
import { gitHistory } from '../sources/git/history.js';
import { askGit } from '../sources/git/process.js';
import { changesBetween, commitSnapshot } from '../sources/git/snapshot.js';
import { type Api, hasStatus } from '../sources/github/api.js';
import { apiHistory } from '../sources/github/history.js';
import { apiSnapshot, fetchMergeBase, fetchTree, type Tree } from '../sources/github/snapshot.js';
import { diffTrees } from '../sources/github/tree-diff.js';
import type { Checkout } from './checkout.js';

export interface Difference {
  readonly changes: readonly Change[];
  /** The head, seen as these changes or as some of them. */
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
  private readonly trees = new Map<string, Promise<Tree>>();

  constructor(
    readonly api: Api,
    readonly checkout: Checkout | undefined,
    readonly blobs = checkout?.blobs,
  ) {}

  tree(commit: string): Promise<Tree> {
    const tree = this.trees.get(commit) ?? fetchTree(this.api, commit);
    this.trees.set(commit, tree);
    return tree;
  }

  async difference(base: string, head: string): Promise<Difference> {
    const { checkout } = this;
    if (checkout && (await checkout.has(head)) && (await checkout.has(base))) {
      const { repository, blobs } = checkout;
      return {
        changes: await changesBetween(repository, base, head),
        snapshot: (changes) => commitSnapshot(repository, blobs, head, changes, base),
      };
    }
    const [before, after] = await Promise.all([this.tree(base), this.tree(head)]);
    return {
      changes: diffTrees(before, after),
      snapshot: (changes) => apiSnapshot(this, after, changes, () => this.tree(base)),
    };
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

  /** A shallow clone takes its one commit for the origin of every file, so it is not asked. */
  history(head: string): History {
    return this.checkout?.isShallow === false ? gitHistory(this.checkout.repository, head) : apiHistory(this.api, head);
  }
}
