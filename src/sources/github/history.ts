// What GitHub says of commits and pull requests.
import type { CommitStats, History } from '../../model/history.js';
import { memoised } from '../../text/lazy.js';
import { type Api, fewAtOnce } from './api.js';
import type { ApiCommit } from './replies.js';

const MAX_PULL_COMMITS = 250;

const isPlain = ({ parents }: ApiCommit): boolean => parents.length <= 1;

function statsOf({ sha, parents, commit: { author, message }, files }: ApiCommit): CommitStats {
  return {
    id: sha,
    author: `${author?.name ?? ''} <${author?.email ?? ''}>`,
    subject: message.split('\n', 1).join(''),
    isRoot: parents.length === 0,
    files: (files ?? []).map(({ filename, status, changes }) => ({
      path: filename,
      lines: changes ?? 0,
      added: status === 'added',
    })),
  };
}

export function apiHistory(api: Api, head: string): History {
  const detailsOf = memoised(async (id: string) => statsOf(await api.get(`/commits/${id}`, 'commit')));
  return {
    async committedAt(path) {
      const query = `sha=${head}&path=${encodeURIComponent(path)}&per_page=1`;
      const [last] = await api.get(`/commits?${query}`, 'commits');
      return last?.commit.author ? new Date(last.commit.author.date) : undefined;
    },
    async recentCommits(count) {
      // Up to half of a page may be merges.
      const commits = await api.list(`/commits?sha=${head}`, 'commits', count > 50 ? 2 : 1);
      return fewAtOnce(commits.filter(isPlain).slice(0, count), ({ sha }) => detailsOf(sha));
    },
    // A full id is a commit that GitHub can find by its first seven characters.
    abbreviate: (id) => Promise.resolve(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id) ? id.slice(0, 7) : undefined),
  };
}

/** The pull request's non-merge commits up to `head`, oldest first. */
export async function fetchPullCommits(api: Api, pull: number, head: string): Promise<string[]> {
  let commits = await api.list(`/pulls/${pull}/commits`, 'commits', 3);
  // That list ends at the oldest 250, and the newest are wanted.
  if (commits.length >= MAX_PULL_COMMITS) commits = (await api.list(`/commits?sha=${head}`, 'commits', 1)).reverse();
  const end = commits.findIndex(({ sha }) => sha === head) + 1 || commits.length;
  return commits
    .slice(0, end)
    .filter(isPlain)
    .map(({ sha }) => sha);
}

const comparison = (base: string, head: string): string => `/compare/${encodeURIComponent(base)}...${head}?per_page=1`;

export const fetchMergeBase = async (api: Api, base: string, head: string): Promise<string> =>
  (await api.get(comparison(base, head), 'comparison')).merge_base_commit.sha;

export const fetchPullHead = async (api: Api, pull: number): Promise<string> =>
  (await api.get(`/pulls/${pull}`, 'pull')).head.sha;

export const fetchParents = async (api: Api, commit: string): Promise<string[]> =>
  (await api.get(`/commits/${commit}?per_page=1`, 'commit')).parents.map(({ sha }) => sha);
