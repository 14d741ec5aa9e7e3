import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { OnGap, Past, Step } from '../../model/past.js';
import { isBlob } from '../../model/snapshot.js';
import { batched, lazy } from '../../text/lazy.js';
import { tryGit } from './process.js';
import type { Repository } from './repository.js';
import { commitRenames, renamesIn } from './renames.js';
import { startWalk, type Walk } from './walk.js';

const NAMES = ['--name-status', '-z', '--no-renames', '--no-relative', '--no-color'];

type Paths = Pick<Step, 'added' | 'removed' | 'modified'>;

function parsePaths(output: string): Paths {
  const paths = { added: [] as string[], removed: [] as string[], modified: [] as string[] };
  for (const [, letter, path = ''] of output.matchAll(/([ADMT])\0([^\0]+)\0/g)) {
    paths[letter === 'A' ? 'added' : letter === 'D' ? 'removed' : 'modified'].push(path);
  }
  return paths;
}

/** With `isOnDisk`, the newest step is from `head` to the working tree. */
export function gitPast(repository: Repository, head: string, isOnDisk: boolean): Past {
  const { blobs } = repository;
  const renamesOf = commitRenames(repository);
  const readerAt = (revision: string): Step['readBefore'] => {
    const read = lazy(() =>
      batched(async (paths) => {
        const requests = paths.map((path) => ({
          name: `${revision}:${path.replace(/[\r\n]/g, '?')}`,
          maxBytes: MAX_TEXT_BYTES,
        }));
        // An old file that a partial clone lacks is no evidence, and no reason to fail.
        const contents = await blobs.read(requests).catch(() => []);
        return contents.map((content) =>
          isBlob(content) && content.size <= MAX_TEXT_BYTES ? content.bytes : undefined,
        );
      }),
    );
    return (path) => read()(path);
  };

  const uncommitted = lazy(async (): Promise<Step> => {
    // Plain diff would lock and rewrite the index. This may call an unchanged file modified, which does no harm.
    const diff = ['diff-index', head];
    const { stdout } = await tryGit(repository, [...diff, ...NAMES, '--']);
    return { ...parsePaths(stdout), renames: renamesIn(repository, diff), readBefore: readerAt(head) };
  });
  const toStep = (record: string): Step => {
    const commit = record.slice(0, record.indexOf('\0'));
    return {
      commit,
      ...parsePaths(record.slice(commit.length)),
      renames: lazy(() => renamesOf(commit)),
      readBefore: readerAt(`${commit}^`),
    };
  };
  // A pathspec for any depth would make git up to ten times slower than listing every file.
  const start = (filter: string): Walk => startWalk(repository, [`--diff-filter=${filter}`, ...NAMES, head, '--']);
  async function* steps(walk: Walk, onGap: OnGap): AsyncGenerator<Step> {
    if (existsSync(join(repository.commonDirectory, 'shallow'))) onGap('this clone is shallow');
    if (isOnDisk) yield await uncommitted();
    for await (const record of walk(onGap)) yield toStep(record);
  }
  const started: Walk[] = [];
  return {
    readAhead() {
      started.push(start('AD'));
      if (isOnDisk) uncommitted().catch(() => undefined); // Whoever reads the steps meets the failure.
    },
    comingsAndGoings: (onGap) => steps(started.pop() ?? start('AD'), onGap),
    edits: (onGap) => steps(start('DM'), onGap),
  };
}
