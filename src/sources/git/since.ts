import type { Since } from '../../model/last-change.js';
import { git, type Repository } from './process.js';

const FATES: Partial<Record<string, string>> = { A: 'added', D: 'deleted' };

/** What has happened after a commit, with at most `count` of the commits. */
export async function since(repository: Repository, commit: string, count: number): Promise<Since> {
  const [log, diff] = await Promise.all([
    git(repository, ['log', '--no-show-signature', `-${count}`, '--format=%h %s', `${commit}..HEAD`, '--']),
    git(repository, ['diff', '--name-status', '-z', '-M', '--no-relative', '--no-color', commit, '--']),
  ]);
  return {
    commits: [...log.matchAll(/^(\w+) (.*)/gm)].map(([, id = '', subject = '']) => ({ id, subject })),
    files: [...diff.matchAll(/([A-QS-Z])\0([^\0]+)\0|R\d+\0([^\0]+)\0([^\0]+)\0/gy)].map(
      ([, letter = '', path, from = '', renamedTo]) =>
        path === undefined ? { path: from, fate: 'renamed', renamedTo } : { path, fate: FATES[letter] ?? 'changed' },
    ),
  };
}
