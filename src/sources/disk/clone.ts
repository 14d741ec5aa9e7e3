import { join } from 'node:path';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { baseName } from '../../text/paths.js';
import { writtenOnOtherBranches } from '../git/branches.js';
import type { Clone, Content } from '../../model/snapshot.js';
import { tryGit } from '../git/process.js';
import type { Repository } from '../git/repository.js';
import { type Directory, isOutside, namesIn, readFile, relativePath } from './directory.js';

/** In git's common directory, so that every worktree sees a claim at once. */
export const claimDirectory = ({ commonDirectory }: Repository): string =>
  join(commonDirectory, 'handoff-gate', 'consumed');

export function localClone(directory: Directory, repository: Repository | undefined): Clone {
  const claims = repository && claimDirectory(repository);
  return {
    root: directory.root,
    readFile: (path, maxBytes) =>
      isOutside(relativePath(directory.root, directory.absolute(path)))
        ? { failure: 'it is outside the repository' }
        : directory.read(path, maxBytes, true),
    listDirectory: (path) => namesIn(directory.absolute(path)),
    isIgnored: async (path) =>
      repository !== undefined &&
      (await tryGit(repository, ['check-ignore', '-q', '--no-index', '--', `./${path}`])).ok,
    claims: () =>
      new Map(claims ? namesIn(claims).map((name) => [name, () => readFile(join(claims, name), MAX_TEXT_BYTES)]) : []),
    async filesOnOtherBranches(path) {
      if (!repository) return new Map();
      const read = async (name: string): Promise<Content> =>
        (await repository.blobs.read([{ name, maxBytes: MAX_TEXT_BYTES }]))[0] ?? {
          failure: 'this clone does not have its content',
        };
      const files = await writtenOnOtherBranches(repository, [`:(literal)${path}/`]);
      return new Map(files.map((file) => [baseName(file.path), () => read(file.blob)]));
    },
  };
}
