import type { CommitStats, History } from '../../model/history.js';
import { isRecord } from '../../text/values.js';
import { type Api, ApiError, fewAtOnce } from './api.js';

interface ApiCommit {
  readonly sha: string;
  readonly parents: readonly unknown[];
  readonly commit: { readonly message: string; readonly author: { name: string; email: string; date: string } | null };
  readonly files?: readonly { readonly filename: string; readonly status: string; readonly changes?: number }[];
}

const MAX_PULL_COMMITS = 250;

const isCommit = (value: unknown): boolean =>
  isRecord(value) && typeof value.sha === 'string' && Array.isArray(value.parents);

const isPlain = ({ parents }: ApiCommit): boolean => parents.length <= 1;

function statsOf({ sha, parents, commit: { author, message }, files = [] }: ApiCommit): CommitStats {
  return {
    id: sha,
    author: `${author?.name ?? ''} <${author?.email ?? ''}>`,
    subject: message.split('\n', 1).join(''),
    isRoot: parents.length === 0,
    files: files.map(({ filename, status, changes = 0 }) => ({
      path: filename,
      lines: changes,
      added: status === 'added',
    })),
  };
}

export function apiHistory(api: Api, head: string): History {
  const details = new Map<string, CommitStats>();
  return {
    async committedAt(path) {
      const [last] = await api.get<ApiCommit[]>(`/commits?sha=${head}&path=${encodeURIComponent(path)}&per_page=1`);
      return last?.commit.author ? new Date(last.commit.author.date) : undefined;
    },
    async recentCommits(count) {
      const commits = (await api.list<ApiCommit>(`/commits?sha=${head}`, 2)).filter(isPlain).slice(0, count);
      return fewAtOnce(commits, async ({ sha }) => {
        const stats = details.get(sha) ?? statsOf(await api.get<ApiCommit>(`/commits/${sha}`));
        details.set(sha, stats);
        return stats;
      });
    },
    // A full id is a commit that GitHub can find by its first seven characters.
    abbreviate: (id) => Promise.resolve(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id) ? id.slice(0, 7) : undefined),
  };
}

/** The pull request's non-merge commits up to `head`, oldest first. */
export async function fetchPullCommits(api: Api, pull: number, head: string): Promise<string[]> {
  let commits = await api.list<ApiCommit>(`/pulls/${pull}/commits`, 3);
  // That list ends at the oldest 250, and the newest are wanted.
  if (commits.length >= MAX_PULL_COMMITS) commits = (await api.list<ApiCommit>(`/commits?sha=${head}`, 1)).reverse();
  if (!commits.every(isCommit))
    throw new ApiError(`GET /pulls/${pull}/commits: GitHub's reply is not a list of commits`, 0);
  const end = commits.findIndex(({ sha }) => sha === head) + 1 || commits.length;
  return commits
    .slice(0, end)
    .filter(isPlain)
    .map(({ sha }) => sha);
}
