import type { SourceFile } from '../../model/format.js';
import type { RepoView, Tree } from '../../model/repo.js';
import type { Problem } from '../../model/rule.js';
import type { Run } from '../../model/run.js';
import type { DocumentOptions } from '../../claims/subject.js';
import type { FileRole } from './read/roles.js';
import { ancestorsOf } from '../../text/paths.js';

/** A file that reaches an agent, as its rules see it. */
export interface ContextSubject {
  readonly file: SourceFile;
  readonly text: string;
  readonly run: Run;
  readonly role: FileRole;
  readonly document: DocumentOptions;
}

/** What is wrong with the file. For an untouched file, only what was not wrong before the change. */
export async function brokenPointers<Found extends Problem>(
  { file, run: { repo } }: ContextSubject,
  problemsIn: (tree: Tree) => Found[] | Promise<Found[]>,
): Promise<Found[]> {
  const problems = await problemsIn(await repo.tree());
  if (!file.isUntouched || problems.length === 0) return problems;
  const old = new Set((await problemsIn(await repo.before.tree())).map(({ message }) => message));
  return problems.filter(({ message }) => !old.has(message));
}

/** Whether a path may exist on a user's disk: it is here, or behind a link, or in a cache, or ignored by git. */
export async function mayExist(path: string, tree: Tree, repo: RepoView): Promise<boolean> {
  if (tree.kindOf(path) !== undefined || /(?:^|\/)(?:\.tessl|node_modules)\/|\.local\./.test(path)) return true;
  const isBehindLink = ancestorsOf(path).some((above) => /^(?:symlink|submodule)$/.test(tree.kindOf(above) ?? ''));
  return isBehindLink || repo.isIgnored(path);
}
