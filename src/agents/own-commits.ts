// Which commits a conversation made. HEAD's reflog tells them from those that a pull or a checkout brought.
import { askGit } from '../sources/git/process.js';
import type { Repository } from '../sources/git/repository.js';
import { sha256 } from '../text/hash.js';

/** A point in the reflog. */
export interface Bookmark {
  /** The hash of the entry that was the newest. Another worktree has its own reflog, and goes by the time. */
  readonly entry: string;
  readonly seconds: number;
}

interface ReflogEntry extends Bookmark {
  readonly commit: string;
  readonly parents: readonly string[];
  readonly action: string;
}

const MAX_ENTRIES = 1000;
const MAKES_COMMIT = /^(?:commit|cherry-pick|revert|am)\b|^[^:]*\((?:pick|reword|edit|squash|fixup|continue)\):/;

/** Newest first. It is empty before the first commit. */
async function reflog(repository: Repository, count: number): Promise<ReflogEntry[]> {
  const format = '--format=%H %P%x09%gd%x09%gs';
  const log = await askGit(repository, ['log', '--walk-reflogs', `-${count}`, '--date=unix', format, 'HEAD', '--']);
  return (log?.split('\n') ?? []).map((line) => {
    const [ids = '', time = '', action = ''] = line.split('\t');
    const [commit = '', ...parents] = ids.trim().split(' ');
    return { entry: sha256(line.trim()), seconds: Number(/\d+/.exec(time)?.[0]), commit, parents, action };
  });
}

export async function bookmarkNow(repository: Repository): Promise<Bookmark> {
  const [newest] = await reflog(repository, 1);
  return { entry: newest?.entry ?? '', seconds: Math.floor(Date.now() / 1000) };
}

/** The commit that HEAD's own commits since the bookmark build on. Undefined if HEAD has none. */
export async function baseOfOwnCommits(repository: Repository, bookmark: Bookmark): Promise<string | undefined> {
  const entries = await reflog(repository, MAX_ENTRIES);
  const marked = entries.findIndex(({ entry }) => entry === bookmark.entry);
  const recent = marked >= 0 ? entries.slice(0, marked) : entries.filter(({ seconds }) => seconds >= bookmark.seconds);
  const own = new Set(recent.filter(({ action }) => MAKES_COMMIT.test(action)).map(({ commit }) => commit));
  const parentsOf = new Map(recent.map(({ commit, parents }) => [commit, parents]));

  const baseOf = (commit: string): string => {
    const [first = '', second] = parentsOf.get(commit) ?? [];
    if (second === undefined) return own.has(commit) ? first && baseOf(first) : commit;
    // Compared with one side of a merge, the tree shows what the other side did.
    if (own.has(first)) return second;
    return own.has(second) ? first : commit;
  };
  const head = recent[0]?.commit;
  const base = head && baseOf(head);
  // The repository's first commit builds on the empty tree.
  if (base === '') return askGit(repository, ['hash-object', '-t', 'tree', '/dev/null']);
  return base === head ? undefined : base;
}
