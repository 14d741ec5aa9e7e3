// Cursor and Copilot also run the hooks in Claude Code's settings.
import { join } from 'node:path';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import { isBlob } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { readFile } from '../sources/disk/directory.js';
import { type Agent, callsHook, DIALECTS, type Moment } from './dialects.js';
import type { AgentEvent } from './event.js';

/** Whether the agent's own settings call the gate at this moment. */
export function hasOwnHook(root: string, agent: Agent, moment: Moment): boolean {
  const content = readFile(join(root, DIALECTS[agent].settings), MAX_TEXT_BYTES);
  return isBlob(content) && callsHook(decode(content.bytes), agent, moment);
}

/** The agent that really called the hook. */
export function callerOf(named: Agent, { fields }: AgentEvent): Agent {
  if (named !== 'claude') return named;
  if ('cursor_version' in fields) return 'cursor';
  // A variable alone could be inherited from an outer agent. Claude Code's own events have no time.
  return process.env.COPILOT_CLI && 'timestamp' in fields ? 'copilot' : named;
}
