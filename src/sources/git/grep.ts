// Narrows a search down to the files that may hold a word.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { splitNul, tryGit } from './process.js';
import type { Repository } from './repository.js';

/** git takes one pass for each word, so past this many, reading every file once is quicker. */
const MAX_WORDS = 12;
const MAX_UNREAD = 20;

const OPTIONS = ['-l', '-z', '-I', '-i', '-F', '--no-color', '--no-recurse-submodules'];
/** The bulk of what is no code. The caller leaves out the rest. */
const NO_CODE = ['md', 'mdx', 'svg', 'png', 'jpg', 'gif', 'snap', 'lock', 'po', 'csv'].map(
  (extension) => `:!*.${extension}`,
);

/** Undefined, for all files, if git cannot narrow them down. */
async function grep(
  repository: Repository,
  words: readonly string[],
  ...where: string[]
): Promise<string[] | undefined> {
  if (words.length > MAX_WORDS) return undefined;
  const { stdout, stderr } = await tryGit(repository, [
    'grep',
    ...OPTIONS,
    ...words.flatMap((word) => ['-e', word]),
    ...where,
    '--',
    ...NO_CODE,
  ]);
  // It goes on past a file that the clone lacks.
  return stderr.split('\n').length > MAX_UNREAD || stderr.includes('fatal') ? undefined : splitNul(stdout);
}

/** git does not search what a sparse checkout leaves off the disk. */
const isSparse = ({ gitDirectory }: Repository): boolean => existsSync(join(gitDirectory, 'info/sparse-checkout'));

export const grepDisk = async (repository: Repository, words: readonly string[]): Promise<string[] | undefined> =>
  isSparse(repository) ? undefined : grep(repository, words, '--untracked');

export const grepIndex = (repository: Repository, words: readonly string[]): Promise<string[] | undefined> =>
  grep(repository, words, '--cached');

export async function grepCommit(
  repository: Repository,
  commit: string,
  words: readonly string[],
): Promise<string[] | undefined> {
  return (await grep(repository, words, commit))?.map((name) => name.slice(`${commit}:`.length));
}
