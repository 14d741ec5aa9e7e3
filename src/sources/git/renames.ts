import { lazy } from '../../text/lazy.js';
import { startGit } from './process.js';
import type { Repository } from './repository.js';

/** Git gives up on inexact renames past this many files, where the default of older versions is too low. */
const FIND_RENAMES = ['-M', '-l2000', '--diff-filter=R', '--name-status', '-z', '--no-relative', '--no-color'];

const parseRenames = (output: string): Map<string, string> =>
  new Map([...output.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = '', to = '']) => [from, to]));

/** diff-tree repeats a line that is not an object's id, which marks the end of an answer. */
const END = 'end\n';

/** Finds the renames of any number of commits through one process. */
export function commitRenames(repository: Repository): (commit: string) => Promise<Map<string, string>> {
  const waiting: ((output: string) => void)[] = [];
  let [output, isOver] = ['', false];
  const started = lazy(() => {
    const child = startGit(repository, ['diff-tree', '--stdin', '-r', '--no-commit-id', ...FIND_RENAMES]);
    const giveUp = (): void => {
      isOver = true;
      for (const answer of waiting.splice(0)) answer('');
    };
    child.on('error', giveUp).on('close', giveUp);
    child.stdin.on('error', giveUp);
    child.stderr.resume();
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const answers = (output + chunk).split(new RegExp(`(?<=^|\0|${END})${END}`));
      output = answers.pop() ?? '';
      for (const answer of answers) waiting.shift()?.(answer);
    });
    return child;
  });
  return async (commit) => {
    if (isOver) return new Map();
    started().stdin.write(`${commit}\n${END}`);
    return parseRenames(await new Promise((resolve) => waiting.push(resolve)));
  };
}
