import { decode } from '../../parse/decode.js';
import { lazy } from '../../text/lazy.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { Problem } from '../../model/legacy.js';
import { ancestorsOf } from '../../text/paths.js';
import { type Entry, type EntryKind, isBlob, readEach, type Snapshot } from '../../model/snapshot.js';

export interface TextFile extends Entry {
  /** Of a symlink, its target. Empty for a file that is too large to read. */
  readonly text: string;
  readonly size: number;
}

/** The repository as the health rules see it. */
export interface Tree {
  readonly paths: readonly string[];
  kindOf(path: string): EntryKind | 'directory' | undefined;
  read(paths: readonly string[]): Promise<TextFile[]>;
  isIgnored(path: string): Promise<boolean>;
}

export type HealthRule = (file: TextFile, tree: Tree) => Problem[] | Promise<Problem[]>;

export function createTree(entries: readonly Entry[], snapshot: Snapshot, isIgnored: Tree['isIgnored']): Tree {
  const kinds = new Map(entries.map(({ path, kind }) => [path, kind]));
  const directories = lazy(() => new Set(['', ...entries.flatMap(({ path }) => ancestorsOf(path))]));
  return {
    paths: [...kinds.keys()],
    kindOf: (path) => kinds.get(path) ?? (directories().has(path) ? 'directory' : undefined),
    isIgnored,
    async read(paths) {
      const files: TextFile[] = [];
      const requests = paths.map((path) => ({ path, maxBytes: MAX_TEXT_BYTES }));
      for await (const [{ path }, content] of readEach(snapshot, requests)) {
        if (!isBlob(content)) continue;
        const text = content.size > MAX_TEXT_BYTES ? '' : decode(content.bytes).text;
        files.push({ path, kind: kinds.get(path) ?? 'file', text, size: content.size });
      }
      return files;
    },
  };
}

/** Whether a path may exist on a user's disk: it is here, or behind a link, or in a cache, or ignored by git. */
export async function mayExist(path: string, tree: Tree): Promise<boolean> {
  if (tree.kindOf(path) !== undefined || /(?:^|\/)(?:\.tessl|node_modules)\/|\.local\./.test(path)) return true;
  const isBehindLink = ancestorsOf(path).some((above) => /^(?:symlink|submodule)$/.test(tree.kindOf(above) ?? ''));
  return isBehindLink || tree.isIgnored(path);
}
