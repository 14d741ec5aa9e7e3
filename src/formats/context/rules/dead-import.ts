// An @import leads to a file.
import { judge, rulesOf } from '../../../claims/judge.js';
import { type ClaimKind, FALSE, type Ruling, TRUE } from '../../../claims/kind.js';
import { fateOf } from '../../../claims/kinds/path.js';
import { destinationOf } from '../../../claims/paths/moves.js';
import { removalsIn, removedNames } from '../../../claims/paths/removals.js';
import type { Tree } from '../../../model/repo.js';
import type { RuleInfo } from '../../../model/rule.js';
import { directoryOf, relativeTo } from '../../../text/paths.js';
import { isPlainPath, quote } from '../../../text/phrases.js';
import { type Import, importsOf } from '../read/imports.js';
import { type ContextSubject, mayExist } from '../subject.js';
import { claude } from './examples.js';

const rule: RuleInfo = {
  id: 'context/dead-import',
  group: 'health',
  category: 'untrue',
  severity: 'warning',
  reason: 'An @import that names no file loads nothing.',
  recovery: 'Correct or remove the import in {file}. If it is not meant as one, put it in backticks.',
  bad: () => claude('@AGENTS.md\nSee @docs/missing.md'),
  good: () => claude('@AGENTS.md\nAsk @octocat'),
};

type Target = Import & { readonly target: string; readonly from: string };

const importKind: ClaimKind<Target> = {
  rules: [rule],
  isMadeIn: ({ hasImports }) => hasImports === true,
  cues: async (change, { repo }) => removedNames(change, await repo.tree()),

  async extract({ path, text, repo }, suspects) {
    const [tree, removals] = [await repo.tree(), removalsIn(await suspects())];
    // A word that named a file was an import, and stays one when the file goes.
    const kindOf: Tree['kindOf'] = (each) =>
      tree.kindOf(each) ?? (removals.at(each)?.isDirectory === false ? 'file' : undefined);
    const imports = await importsOf({ path, text, size: text.length }, { kindOf });
    return imports.flatMap(({ target, ...each }) =>
      target === undefined ? [] : { value: { ...each, target, from: directoryOf(path) }, at: each.at, isLiteral: true },
    );
  },

  evaluate: async ({ value: { target } }, view) => ((await mayExist(target, await view.tree(), view)) ? TRUE : FALSE),

  async trace({ value: { target, written, from }, at }, { revisions }, repo) {
    const [tree, removal] = [await repo.tree(), removalsIn(revisions).at(target)];
    if (!removal || tree.kindOf(target) !== undefined) return undefined;
    const ruling = async (): Promise<Ruling> => {
      const move = await destinationOf(removal, revisions, tree);
      const relative = relativeTo(from, move?.to ?? '');
      const text = written.startsWith('./') && !relative.startsWith('../') ? `./${relative}` : relative;
      const start = at.start + '@'.length;
      const edit =
        move?.isCertain && isPlainPath(text) && !written.includes(' ')
          ? { start, end: start + written.length, text }
          : undefined;
      return { rule, message: `imports ${quote(written)}, which ${fateOf(removal, move)}`, edit };
    };
    return { revision: removal.revision, what: target, ruling };
  },

  async diagnose({ value: { written } }, { repo }) {
    const tree = await repo.tree();
    const hint = tree.kindOf(written) ? '; an import is relative to the file that it is in, not to the root' : '';
    return { rule, message: `imports ${quote(written)}, which does not exist${hint}` };
  },
};

export const DEAD_IMPORT = rulesOf<ContextSubject>([rule], async (subject) =>
  subject.file.kind === 'file' && /(?<!\S)@/.test(subject.text) ? judge(importKind, subject) : [],
);
