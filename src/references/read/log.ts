// A handoff that is kept as a log says what was true in each session. Only its end speaks of the present.
import type { Block } from '../../parse/markdown-tree.js';
import { textAt } from '../../text/lines.js';

const SESSION = /\bsession[ #-]{0,2}(\d{1,3})(?![\w/-]|\.\d)/gi;

/** The newest number may be that of the session to come, so the one before it counts too. */
const CURRENT_SESSIONS = 2;

/** Leaves out the sections under the heading of an earlier session. */
export function withoutOldSessions(text: string, blocks: readonly Block[]): Block[] {
  const numbers = blocks.map((block) => {
    const found = block.kind === 'heading' ? [...textAt(text, block).matchAll(SESSION)] : [];
    return found.length > 0 ? found.reduce((most, [, number]) => Math.max(most, Number(number)), 0) : undefined;
  });
  const newest = numbers.reduce((most: number, number = 0) => Math.max(most, number), 0);
  let oldLevel: number | undefined;
  return blocks.filter(({ kind, level }, index) => {
    const number = numbers[index];
    const isCurrent = number !== undefined && number > newest - CURRENT_SESSIONS;
    if (isCurrent || (kind === 'heading' && level <= (oldLevel ?? 0))) oldLevel = undefined;
    // A title covers the whole file, and is often left as it was.
    if (number !== undefined && !isCurrent && index > 0) oldLevel ??= level;
    return oldLevel === undefined;
  });
}
