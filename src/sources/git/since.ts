import type { Since } from '../../model/last-change.js';
import { git, splitNul } from './process.js';
import type { Repository } from './repository.js';

const FATES: Partial<Record<string, string>> = { A: 'added', D: 'deleted' };

type ChangedFile = Since['files'][number];

const changedFile = (letter: string, path: string): ChangedFile => ({ path, fate: FATES[letter] ?? 'changed' });

/** What has happened after a commit, with at most `count` of the commits. */
export async function since(repository: Repository, commit: string, count: number): Promise<Since> {
  const [log, diff, status] = await Promise.all([
    git(repository, ['log', `-${count}`, '--format=%h %s', `${commit}..HEAD`, '--']),
    git(repository, ['diff-tree', '-r', '--name-status', '-z', '-M', commit, 'HEAD', '--']),
    // Unlike a diff with the working tree, this never locks or rewrites the index.
    git(repository, ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no']),
  ]);
  const committed = [...diff.matchAll(/([A-QS-Z])\0([^\0]+)\0|R\d+\0([^\0]+)\0([^\0]+)\0/gy)].map(
    ([, letter = '', path, from = '', renamedTo]): ChangedFile =>
      path === undefined ? { path: from, fate: 'renamed', renamedTo } : changedFile(letter, path),
  );
  const uncommitted = splitNul(status).map((entry) => changedFile(entry.trim().charAt(0), entry.slice('XY '.length)));
  return {
    commits: [...log.matchAll(/^(\w+) (.*)/gm)].map(([, id = '', subject = '']) => ({ id, subject })),
    files: [...new Map([...committed, ...uncommitted].map((file) => [file.path, file])).values()],
  };
}
