import type { Step } from '../../model/past.js';
import { groupBy } from '../../text/collections.js';
import type { Placed } from '../read/mentions.js';

/** Such as "this change renames" or "commit a1b2c3d renamed". */
export function whoDid({ commit }: Step, verb: 'rename' | 'delete' | 'remove'): string {
  return commit === undefined ? `this change ${verb}s` : `commit ${commit.slice(0, 7)} ${verb}d`;
}

/** One thing is one finding on a line, however often the line names it. */
export function oncePerLine<T extends Placed>(mentions: readonly T[], nameOf: (mention: T) => string): [T, ...T[]][] {
  return [...groupBy(mentions, (mention) => `${mention.unit.start} ${nameOf(mention)}`).values()] as [T, ...T[]][];
}

export const guideSaying = (line: string): { 'AGENTS.md': string } => ({ 'AGENTS.md': `# Guide\n\n${line}\n` });
