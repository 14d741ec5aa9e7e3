import type { Span } from './lines.js';

export interface Edit extends Span {
  readonly text: string;
}

/** Applies the groups of edits that do not overlap an earlier group. */
export function applyEdits(text: string, groups: readonly (readonly Edit[])[]): string {
  const ordered = groups.map((group) => group.toSorted((a, b) => a.start - b.start));
  ordered.sort((a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0));
  let result = '';
  let done = 0;
  for (const group of ordered) {
    if ((group[0]?.start ?? 0) < done) continue;
    for (const edit of group) {
      result += text.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
  }
  return result + text.slice(done);
}
