import { baseName, directoryOf, resolveWithin } from '../../../text/paths.js';
import { mention } from '../../../text/phrases.js';
import { CONTEXT_RULES } from './examples.js';
import { type HealthRule, mayExist, type TextFile } from '../../../context/health/tree.js';

export const brokenSymlink: HealthRule = async (file, tree) => {
  if (file.kind !== 'symlink' || baseName(file.path).startsWith('tessl__')) return [];
  const rule = CONTEXT_RULES.brokenSymlink;
  const visited = new Set<string>();
  for (let link: TextFile | undefined = file; link;) {
    if (visited.has(link.path)) return [{ rule, message: 'this symbolic link leads back to itself' }];
    visited.add(link.path);
    // The target is not trimmed: a stray line end is the usual cause.
    const target = resolveWithin(directoryOf(link.path), link.text);
    if (target === undefined) return [];
    if (!(await mayExist(target, tree))) {
      return [{ rule, message: `this symbolic link points at ${mention(target.slice(0, 200))}, which does not exist` }];
    }
    [link] = tree.kindOf(target) === 'symlink' ? await tree.read([target]) : [];
  }
  return [];
};

/** The file that a regular file names as its whole text. */
export function namedTarget({ path, kind, text }: TextFile): string | undefined {
  const name = text.trim();
  return kind === 'file' && /^[\w./-]{1,200}$/.test(name) ? resolveWithin(directoryOf(path), name) : undefined;
}

export const symlinkAsText: HealthRule = (file, tree) => {
  const target = namedTarget(file);
  if (!target || target === file.path || tree.kindOf(target) === undefined) return [];
  const message = `its whole text is the name of ${mention(target)}: a symbolic link that was saved as a plain file`;
  return [{ rule: CONTEXT_RULES.symlinkAsText, message, at: { start: 0, end: file.text.trimEnd().length } }];
};
