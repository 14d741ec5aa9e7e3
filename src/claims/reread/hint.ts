// What the judge asks of a way to find lines that a change puts in doubt.
import type { Repo, Revision } from '../../model/repo.js';
import { oncePer } from '../../text/lazy.js';
import { indexAt, type Line, type Span } from '../../text/lines.js';

export interface Hint {
  readonly at: Span;
  /** What the change does, such as `removes 41 of the 52 uses of "daemon"`. */
  readonly why: string;
  /** From 0 to 1. */
  readonly likelihood: number;
}

/** It looks at plain lines, so that most commits parse no Markdown. Undefined if the change gives it nothing to look for. */
export type Hinter = (
  change: Revision,
  repo: Repo,
) => Promise<((text: string, lines: () => readonly Line[], path: string) => Hint[] | Promise<Hint[]>) | undefined>;

/** Only the start of a line is looked at, so that an endless one stays quick. */
export const MAX_LINE = 2000;

const fencesIn = oncePer((lines: readonly Line[]) => lines.filter(({ text }) => /^\s*(?:```|~~~)/.test(text)));

/** What stands before an offset on its line, and roughly what it is in. A comment in a fence is prose. */
export function placeOf(
  offset: number,
  lines: readonly Line[],
): { before: string; setting: 'span' | 'fence' | 'prose' } {
  const line = lines[indexAt(lines, offset)];
  const before = line?.text.slice(Math.max(0, offset - line.start - MAX_LINE), offset - line.start) ?? '';
  if (before.split('`').length % 2 === 0) return { before, setting: 'span' };
  return {
    before,
    setting: indexAt(fencesIn(lines), offset) % 2 === 0 && !/(?:#|\/\/) /.test(before) ? 'fence' : 'prose',
  };
}
