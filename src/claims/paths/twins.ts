// The one real path that a path which never existed was plainly meant to be.
import { distance } from 'fastest-levenshtein';
import type { Tree } from '../../model/repo.js';
import { groupBy } from '../../text/collections.js';
import { oncePer } from '../../text/lazy.js';
import {
  ancestorsOf,
  baseName,
  directoryOf,
  extensionOf,
  hasExtension,
  isSidePath,
  stemOf,
  withoutExtension,
} from '../../text/paths.js';

const COMMON_NAME =
  /^(?:(?:index|main|lib|mod|app|utils?|helpers|types|constants|config|settings|setup|__init__|page|layout|route|package|tsconfig|manifest|mcp|pyproject|tasks|Cargo|README|SKILL|AGENTS|CLAUDE|summary|requirements)(?:\.\w+)?|go\.(?:mod|sum)|\.env.*|\.gitignore|\.mcp\.json|src|tests?|docs?|agents|build|dist|examples?|scripts)$/;

/** Any project may have one. A route's parameter, as in `[id]/page.tsx`, makes a name no less common. */
export const isCommonName = (tail: string): boolean => COMMON_NAME.test(tail.replace(/^(?:\[[^/]*\]\/)+/, ''));

/** The names in each directory. */
const childrenOf = oncePer((tree: Tree) =>
  groupBy(new Set(tree.paths.flatMap((path) => [...ancestorsOf(path), path])), directoryOf),
);

function isSubsequence(short: readonly string[], long: readonly string[]): boolean {
  let next = 0;
  for (const name of long) if (name === short[next]) next += 1;
  return next === short.length;
}

/** What is left when a name's separators, case and plural are not minded. */
const looseName = (path: string): string =>
  stemOf(path)
    .toLowerCase()
    .replace(/[-_.]|s$/g, '');

const ENTRY_FILE = /^(?:index|mod|__init__)$/;

/** Each way to be nearly right, the surest first. */
const NEAR_MISSES: readonly ((path: string, tree: Tree) => readonly string[])[] = [
  // Another extension, or a module that is a directory.
  (path, tree) =>
    tree.namedLike(path).filter(
      (each) =>
        withoutExtension(each) === withoutExtension(path) &&
        // Anything longer is a name inside the module.
        /\.[a-z\d]{1,6}$/i.test(path) &&
        (tree.kindOf(each) !== 'directory' ||
          (childrenOf(tree).get(each) ?? []).some(
            (child) => ENTRY_FILE.test(stemOf(child)) && extensionOf(child) === extensionOf(path),
          )),
    ),
  // A directory too few or too many.
  (path, tree) =>
    tree.namesakesOf(path).filter((each) => {
      const [written, real] = [path.split('/'), each.split('/')];
      const isNear =
        written[0] === real[0] &&
        Math.abs(written.length - real.length) <= (isCommonName(baseName(path)) ? 0 : hasExtension(path) ? 2 : 1);
      return isNear && (isSubsequence(written, real) || isSubsequence(real, written));
    }),
  // A slip in the last name.
  (path, tree) =>
    (childrenOf(tree).get(directoryOf(path)) ?? []).filter((each) => {
      const isSameType = extensionOf(each) === extensionOf(path);
      const isSlip = stemOf(path).length >= 5 && !/\d/.test(stemOf(path)) && distance(stemOf(path), stemOf(each)) === 1;
      return isSameType && (isSlip || looseName(each) === looseName(path));
    }),
  // The only file of that name, if it is of several words, in another directory under the same top one.
  (path, tree) =>
    /(?:[a-z][A-Z]|[^\W_][-_][^\W_])[\w-]*\.\w+$/.test(baseName(path))
      ? tree.namesakesOf(path).filter((each) => each.startsWith(`${path.split('/', 1).join('')}/`))
      : [],
];

export function twinOf(path: string, tree: Tree): string | undefined {
  for (const find of NEAR_MISSES) {
    const twins = find(path, tree).filter((each) => each !== path && isSidePath(each) === isSidePath(path));
    if (twins.length > 0) return twins.length === 1 ? twins[0] : undefined;
  }
  return undefined;
}
