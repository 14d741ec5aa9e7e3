import type { Repo, TextFile, Tree } from '../../../model/repo.js';
import { defineRule, type Problem } from '../../../model/rule.js';
import { baseName, directoryOf, resolveWithin } from '../../../text/paths.js';
import { mention } from '../../../text/phrases.js';
import { brokenPointers, type ContextSubject, mayExist } from '../subject.js';
import { claude, linkTo } from './examples.js';

async function deadEnd(start: TextFile, tree: Tree, repo: Repo): Promise<Problem[]> {
  const visited = new Set<string>();
  for (let link: TextFile | undefined = start; link;) {
    if (visited.has(link.path)) return [{ message: 'this symbolic link leads back to itself' }];
    visited.add(link.path);
    // The target is not trimmed: a stray line end is the usual cause.
    const target = resolveWithin(directoryOf(link.path), link.text);
    if (target === undefined) return [];
    if (!(await mayExist(target, tree, repo))) {
      return [{ message: `this symbolic link points at ${mention(target.slice(0, 200))}, which does not exist` }];
    }
    link = tree.kindOf(target) === 'symlink' ? await repo.read(target) : undefined;
  }
  return [];
}

/** The file that a file names as its whole text. */
export function namedTarget({ path, text }: TextFile): string | undefined {
  const name = text.trim();
  return /^[\w./-]{1,200}$/.test(name) ? resolveWithin(directoryOf(path), name) : undefined;
}

export const brokenSymlink = defineRule<ContextSubject>({
  id: 'context/broken-symlink',
  group: 'health',
  severity: 'warning',
  reason: 'An agent skips a link that leads nowhere, without a word.',
  recovery: 'Point {file} at a file that exists, or delete it.',
  bad: () => linkTo('docs/AGENTS.md'),
  good: () => linkTo('AGENTS.md'),
  checksUntouched: true,
  check(subject) {
    const { file, run } = subject;
    if (file.kind !== 'symlink' || baseName(file.path).startsWith('tessl__')) return [];
    return brokenPointers(subject, (tree) => deadEnd(file, tree, run.repo));
  },
});

export const symlinkAsText = defineRule<ContextSubject>({
  id: 'context/symlink-as-text',
  group: 'health',
  severity: 'warning',
  reason: "A link that was copied or committed as a plain file gives the agent a file's name in place of its guidance.",
  recovery: 'Make {file} a symbolic link again, or put @ before the name to import it.',
  bad: () => claude('AGENTS.md'),
  good: () => claude('@AGENTS.md'),
  async check({ file, run }) {
    const target = file.kind === 'file' && namedTarget(file);
    if (!target || target === file.path || (await run.repo.tree()).kindOf(target) === undefined) return [];
    const message = `its whole text is the name of ${mention(target)}: a symbolic link that was saved as a plain file`;
    return [{ message, at: { start: 0, end: file.text.trimEnd().length } }];
  },
});
