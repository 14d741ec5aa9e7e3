import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { askGit, resolveCommit, tryGit } from '../sources/git/process.js';
import { Repository } from '../sources/git/repository.js';
import { memoised } from '../text/lazy.js';

const FETCH_TIMEOUT_MS = 60_000;

const isCommitId = (text: string): boolean => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);

/** The clone that actions/checkout made. Fetches use the credentials that it left, so the token is never passed. */
export class Checkout {
  private constructor(
    readonly repository: Repository,
    readonly head: string,
    readonly isShallow: boolean,
  ) {}

  /** Undefined if there is no checkout, or no git to read it with. */
  static async open(workspace: string): Promise<Checkout | undefined> {
    if (!existsSync(join(workspace, '.git'))) return undefined;
    const root = realpathSync(workspace);
    try {
      // In a container job the checkout belongs to another user.
      const repository = await Repository.open(root, { options: ['-c', `safe.directory=${root}`], mayFetch: true });
      const head = repository && (await resolveCommit(repository, 'HEAD'));
      if (!repository || !head) return undefined;
      return new Checkout(
        repository,
        head,
        (await askGit(repository, ['rev-parse', '--is-shallow-repository'])) === 'true',
      );
    } catch {
      return undefined; // The API serves in its place.
    }
  }

  /** In a shallow clone the log hides the parents, but the commit itself still names them. */
  async parents(): Promise<string[]> {
    const [header = ''] = ((await askGit(this.repository, ['cat-file', 'commit', this.head])) ?? '').split('\n\n');
    return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = '']) => id);
  }

  /** Fetches the commit only if it is missing. `--depth` would make a full clone shallow. */
  readonly has = memoised(async (commit: string): Promise<boolean> => {
    if (!isCommitId(commit)) return false;
    if (await resolveCommit(this.repository, commit)) return true;
    return this.fetch(commit, this.isShallow ? ['--depth=1'] : []);
  });

  /** Whether the head now has at least this much history. */
  async deepen(commits: number): Promise<boolean> {
    return !this.isShallow || this.fetch(this.head, [`--deepen=${commits}`]);
  }

  private async fetch(commit: string, depth: readonly string[]): Promise<boolean> {
    return (
      await tryGit(
        this.repository,
        ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, 'origin', commit],
        FETCH_TIMEOUT_MS,
      )
    ).ok;
  }
}
