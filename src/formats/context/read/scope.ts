// The files that a rule is scoped to.
import type { TextFile } from '../../../model/repo.js';
import type { Span } from '../../../text/lines.js';
import { settingsOf } from './settings.js';

function splitGlobs(list: string): string[] {
  const parts = list.replace(/^\[|\]$/g, '').match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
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

/** Undefined for a file that is no scoped rule, or whose globs cannot be matched. */
export function scopeOf({ path, text }: TextFile): { globs: string[]; at: Span } | undefined {
  if (!/(?:^|\/)\.[\w-]+\/(?:rules|instructions|steering)\/|^\.clinerules\//.test(path)) return undefined;
  const settings = settingsOf(text);
  const scope = ['paths', 'applyTo', 'globs', 'fileMatchPattern'].map((key) => settings.get(key)).find(Boolean);
  const isAlwaysOn =
    /^true$/i.test(settings.get('alwaysApply')?.value ?? '') || settings.get('trigger')?.value === 'always_on';
  const globs = scope && !isAlwaysOn && scope.value.length <= MAX_LIST_LENGTH ? splitGlobs(scope.value) : [];
  if (!scope || globs.length === 0 || !globs.every(isCheap)) return undefined;
  return { globs, at: scope.at };
}
