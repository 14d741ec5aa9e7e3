import { type Place, splitNul, tryGit } from './process.js';

/** git takes one pass for each word, so past this many, reading every file once is quicker. */
const MAX_WORDS = 12;
const MAX_UNREAD = 20;

/** `where` is `--cached`, `--untracked` or a commit. Undefined, for all files, if git cannot narrow them down. */
export async function grepFiles(place: Place, where: string, words: readonly string[]): Promise<string[] | undefined> {
  if (words.length > MAX_WORDS) return undefined;
  const options = ['-l', '-z', '-I', '-i', '-F', '--no-color', '--no-recurse-submodules'];
  const { stdout, stderr } = await tryGit(place, [
    'grep',
    ...options,
    ...words.flatMap((word) => ['-e', word]),
    where,
    '--',
  ]);
  // It goes on past a file that the clone lacks.
  if (stderr.split('\n').length > MAX_UNREAD || stderr.includes('fatal')) return undefined;
  return splitNul(stdout).map((name) => (where.startsWith('--') ? name : name.slice(`${where}:`.length)));
}
