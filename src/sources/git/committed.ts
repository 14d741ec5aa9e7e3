// What the commits say of single files.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { History } from '../../model/history.js';
import type { Content } from '../../model/snapshot.js';
import { baseName } from '../../text/paths.js';
import { askGit, tryGit } from './process.js';
import type { Repository } from './repository.js';
import { parseListing } from './snapshot.js';

/** The last commit to write the file's content. One that only moved it does not count. */
async function lastWrite(
  repository: Repository,
  head: string,
  path: string,
): Promise<{ date: Date; hasParent: boolean } | undefined> {
  const log = (...options: string[]): Promise<string | undefined> =>
    askGit(repository, [
      'log',
      '--no-show-signature',
      '-1',
      '-s',
      '--format=%at %p',
      ...options,
      head,
      '--',
      `:(literal)${path}`,
    ]);
  // Following a file skips merges, and a merge may be all that wrote it.
  const line = (await log('--follow', '-M100%', '--diff-filter=AMCT')) ?? (await log());
  const [seconds, parent] = line?.split(' ') ?? [];
  return seconds === undefined
    ? undefined
    : { date: new Date(Number(seconds) * 1000), hasParent: parent !== undefined };
}

async function readBlob(repository: Repository, id: string): Promise<Content> {
  const { ok, stdout } = await tryGit(repository, ['cat-file', 'blob', id]);
  const bytes = Buffer.from(stdout);
  return ok ? { size: bytes.length, bytes } : { failure: 'this clone does not have its content' };
}

/** `isUncommitted` names the paths whose content no commit holds yet. */
export function committedHistory(
  repository: Repository,
  head: string,
  isUncommitted?: (path: string) => Promise<boolean>,
): Pick<History, 'committedAt' | 'isCutOff' | 'committedFiles'> {
  return {
    async committedAt(path) {
      return (await isUncommitted?.(path)) ? undefined : (await lastWrite(repository, head, path))?.date;
    },
    async isCutOff(path) {
      const isShallow = existsSync(join(repository.commonDirectory, 'shallow'));
      return isShallow && (await lastWrite(repository, head, path))?.hasParent === false;
    },
    async committedFiles(directory) {
      // It fails, with no output, before the first commit.
      const { stdout } = await tryGit(repository, ['ls-tree', '-z', '--full-tree', head, '--', `${directory}/`]);
      return new Map(parseListing(stdout).map(({ path, id }) => [baseName(path), () => readBlob(repository, id)]));
    },
  };
}
