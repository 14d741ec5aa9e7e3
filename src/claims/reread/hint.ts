// What the judge asks of a way to find lines that a change puts in doubt.
import type { Repo, Revision } from '../../model/repo.js';
import type { Line, Span } from '../../text/lines.js';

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
) => Promise<((text: string, lines: () => readonly Line[]) => Hint[] | Promise<Hint[]>) | undefined>;

/** Only the start of a line is looked at, so that an endless one stays quick. */
export const MAX_LINE = 2000;
