import type { Repo, TextFile, Tree } from '../../../model/repo.js';
import { defineRule, type Problem } from '../../../model/rule.js';
import { readHistoryOf } from '../../../claims/earlier-text.js';
import { newNameOf, removalOf } from '../../../claims/removals.js';
import { whoDid } from '../../../claims/rules/wording.js';
import type { Span } from '../../../text/lines.js';
import { directoryOf, relativeTo } from '../../../text/paths.js';
import { isPlainPath, mention, quote } from '../../../text/phrases.js';
import { canImport, importsOf } from '../read/imports.js';
import { brokenPointers, type ContextSubject, mayExist } from '../subject.js';
import { claude } from './examples.js';

/** `gone` is the missing file, and how the import writes it. */
type DeadImport = Problem & { readonly gone?: { target: string; written: string; at: Span } };

async function deadImportsOf(file: TextFile, tree: Tree, repo: Repo): Promise<DeadImport[]> {
  const problems: DeadImport[] = [];
  for (const { written, target, at } of await importsOf(file, tree)) {
    if (target === undefined) continue;
    if (!(await mayExist(target, tree, repo))) {
      const hint = tree.kindOf(written) ? `; an import is relative to the file that it is in, not to the root` : '';
      problems.push({
        message: `imports ${quote(written)}, which does not exist${hint}`,
        at,
        gone: { target, written, at },
      });
    }
  }
  return problems;
}

/** Adds the new name and the fix, if git knows where the file went. */
async function withNewName({ gone, ...problem }: DeadImport, { file, run }: ContextSubject): Promise<Problem> {
  const removal = gone && removalOf([gone.target], run);
  const newName = removal && (await newNameOf(run)(removal));
  if (!gone || !removal || newName === undefined) return problem;
  const { written, at } = gone;
  const relative = relativeTo(directoryOf(file.path), newName);
  const text = written.startsWith('./') && !relative.startsWith('../') ? `./${relative}` : relative;
  const start = at.start + '@'.length;
  const isSafe = isPlainPath(text) && file.text.startsWith(written, start);
  return {
    ...problem,
    message: `imports ${quote(written)}, which ${whoDid(removal.step, 'rename')} to ${mention(newName)}`,
    fix: isSafe ? [{ start, end: start + written.length, text }] : undefined,
  };
}

export const deadImport = defineRule<ContextSubject>({
  id: 'context/dead-import',
  group: 'health',
  category: 'untrue',
  severity: 'warning',
  reason: 'An @import that names no file loads nothing.',
  recovery: 'Correct or remove the import in {file}. If it is not meant as one, put it in backticks.',
  bad: () => claude('@AGENTS.md\nSee @docs/missing.md'),
  good: () => claude('@AGENTS.md\nAsk @octocat'),
  checksUntouched: true,
  async check(subject) {
    const { file, run } = subject;
    if (file.kind !== 'file' || !canImport(file.path) || !file.text.includes('@')) return [];
    const dead = await brokenPointers(subject, (tree) => deadImportsOf(file, tree, run.repo));
    if (dead.some(({ gone }) => gone)) await readHistoryOf(subject);
    return Promise.all(dead.map((each) => withNewName(each, subject)));
  },
});
