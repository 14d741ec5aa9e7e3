// The files that a rule is scoped to.
import type { TextFile } from '../../../model/repo.js';
import type { Span } from '../../../text/lines.js';
import { fieldsOf } from './front-matter.js';

export const isScopedRule = (path: string): boolean =>
  /(?:^|\/)\.[\w-]+\/(?:rules|instructions|steering)\/|^\.clinerules\//.test(path);

/** Without those that take files out. */
export function splitGlobs(list: string): string[] {
  const parts = list.replace(/^,?\[(.*)\]$/, '$1').match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return parts
    .map((part) =>
      part
        .trim()
        .replace(/^["']|["']$/g, '')
        .trim(),
    )
    .filter((glob) => !/^(?:|null|~|[[\]>|-]+|!.*)$/.test(glob));
}

const MAX_LIST_LENGTH = 2000;
/** Matching time grows with the power of the stars in one name. */
const isCheap = (glob: string): boolean => !/(?:\*[^*/]+){5}|(?:\*\*.*){5}|[+*@?!]\(|\.\.\d/.test(glob);

/** Why no path can match the glob, whatever the repository holds. */
export function globFault(glob: string): string | undefined {
  if (/(?<!\\)\[[^\]]*$|(?<!\\)\{[^}]*$/.test(glob)) return 'has a bracket that is never closed';
  return /^(?:\.\.\/|~\/|[A-Z]:[\\/]|\/(?:home|Users)\/)/.test(glob) ? 'leads out of the repository' : undefined;
}

/** Undefined for a file that is no scoped rule, or whose globs cannot be matched. */
export function scopeOf({ path, text }: TextFile): { globs: string[]; at: Span } | undefined {
  if (!isScopedRule(path)) return undefined;
  const fields = fieldsOf(text);
  const scope = ['paths', 'applyTo', 'globs', 'fileMatchPattern'].map((key) => fields.get(key)).find(Boolean);
  const isAlwaysOn =
    /^true$/i.test(fields.get('alwaysApply')?.value ?? '') || fields.get('trigger')?.value === 'always_on';
  const globs = scope && !isAlwaysOn && scope.value.length <= MAX_LIST_LENGTH ? splitGlobs(scope.value) : [];
  if (!scope || globs.every(globFault) || !globs.every(isCheap)) return undefined;
  return { globs, at: scope.at };
}

/** Whether the rule applies to every task, and not only to some files or on request. */
export function isAlwaysOn({ path, text }: Pick<TextFile, 'path' | 'text'>): boolean {
  const fields = fieldsOf(text);
  const valueOf = (key: string): string | undefined => fields.get(key)?.value.replace(/["']/g, '');
  if (path.endsWith('.mdc')) return /^true$/i.test(valueOf('alwaysApply') ?? '');
  if (path.endsWith('.instructions.md'))
    return splitGlobs(valueOf('applyTo') ?? '').some((glob) => /^\*\*(?:\/\*)?$/.test(glob));
  const mode = valueOf('trigger') ?? valueOf('inclusion');
  return mode === undefined ? splitGlobs(valueOf('paths') ?? '').length === 0 : mode.startsWith('always');
}
