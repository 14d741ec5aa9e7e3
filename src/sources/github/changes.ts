// What GitHub says of a pull request, or of two commits.
import { type Change, exactRenames } from '../changes.js';
import type { Api } from './api.js';

const comparison = (base: string, head: string): string => `/compare/${encodeURIComponent(base)}...${head}?per_page=1`;

export const fetchMergeBase = async (api: Api, base: string, head: string): Promise<string> =>
  (await api.get(comparison(base, head), 'comparison')).merge_base_commit.sha;

export const fetchPullHead = async (api: Api, pull: number): Promise<string> =>
  (await api.get(`/pulls/${pull}`, 'pull')).head.sha;

export const fetchParents = async (api: Api, commit: string): Promise<string[]> =>
  (await api.get(`/commits/${commit}?per_page=1`, 'commit')).parents.map(({ sha }) => sha);

/**
 * From old path to new. GitHub knows of files that were edited as they moved, among the first 300 of a comparison.
 * For the others, only equal content shows a move.
 */
export async function fetchRenames(
  api: Api,
  base: string,
  head: string,
  changes: readonly Change[],
): Promise<Map<string, string>> {
  const reply = await api.get(comparison(base, head), 'comparison').catch(() => undefined);
  const renames = exactRenames(changes);
  for (const { status, previous_filename: origin, filename } of reply?.files ?? [])
    if (status === 'renamed' && origin) renames.set(origin, filename);
  return renames;
}
