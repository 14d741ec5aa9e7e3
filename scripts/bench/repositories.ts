import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, run, writeFiles } from '../scratch.js';
import { MANIFEST, range, sourcePath } from './files.js';

export interface Layout {
  /** The first commit. */
  readonly committed?: Files;
  /** Later commits, each as `git fast-import` takes its changes. */
  readonly history?: readonly string[];
  readonly staged?: Files;
  readonly renamed?: readonly [from: string, to: string];
}

const written = (files: Files): string =>
  Object.entries(files)
    .map(([path, text]) => `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`)
    .join('');

/**
 * Each commit edits a source file. One in five adds or deletes another, and one in fifty edits package.json. The middle
 * one deletes the first source file, and the tenth from the end writes `late`.
 */
export function history(commits: number, sourceCount: number, late: Files): string[] {
  const passing = (index: number): string => `packages/p${(index >> 1) % 100}/src/passing${index >> 1}.ts`;
  const besides = (index: number): string => {
    if (index === commits - 10) return written(late);
    if (index === commits >> 1) return `D ${sourcePath(0)}\n`;
    if (index % 50 === 1)
      return written({ 'package.json': MANIFEST['package.json']?.replace('jest', `jest -w ${index}`) ?? '' });
    if (index % 10 === 3) return written({ [passing(index / 5)]: `// ${index}\n` });
    return index % 10 === 8 ? `D ${passing(index / 5)}\n` : '';
  };
  return range(commits).map(
    (index) => written({ [sourcePath(1 + ((index * 7) % (sourceCount - 1)))]: `// ${index}\n` }) + besides(index),
  );
}

/** Packed as a clone is. */
export function repository(
  parent: string,
  { committed = {}, history: later = [], staged = {}, renamed }: Layout,
): string {
  const cwd = mkdtempSync(join(parent, 'repository-'));
  const git = (args: string[], input?: string): unknown => run({ cwd, argv: ['git', ...args], input });
  const now = Math.floor(Date.now() / 1000);
  const commits = [written({ 'AGENTS.md': '# Rules\n', ...committed }), ...later].map(
    (changes, index, all) =>
      `commit refs/heads/main\ncommitter bench <bench@example.com> ${now - all.length + index} +0000\ndata 4\nWork\n${changes}\n`,
  );
  git(['init', '--quiet', '--initial-branch=main']);
  git(['config', 'user.name', 'bench']);
  git(['config', 'user.email', 'bench@example.com']);
  git(['config', 'gc.auto', '0']);
  git(['fast-import', '--quiet'], commits.join(''));
  git(['repack', '-adfq']);
  git(['reset', '--hard', '--quiet']);
  writeFiles(cwd, staged);
  git(['add', '--all']);
  if (renamed) git(['mv', ...renamed]);
  return cwd;
}
