// Recovery steps that several rules share.
import type { Problem } from '../../../model/rule.js';
import type { Field, TextField } from '../packet/fields.js';

export const CONFIRM = { recovery: 'Confirm that {file} still holds.', command: 'stamp' };
export const NEW_TOKEN = { recovery: 'Give {file} a token of its own.', command: 'stamp --new-token' };

export const COMMENT_HINT = 'in YAML, # starts a comment unless the value is in quotes';

const CONTENT: Record<TextField, string> = {
  objective: 'what the work is meant to achieve',
  completed: 'what is done, or "none"',
  unresolved: 'what blocks the work or is still open, or "none"',
  assumptions: 'what you took to be true, or "none"',
  next_action: 'the first thing to do on resuming',
  risks: 'what could go wrong, or "none"',
};

/** How to give a field its value. `stamp` writes the time and the token. */
export function fillIn(field: Field, verb: string): Pick<Problem, 'recovery' | 'sharedRecovery' | 'command'> {
  if (field === 'updated_at') return CONFIRM;
  if (field === 'resume_token') return NEW_TOKEN;
  return {
    recovery: `${verb} ${field} in {file}: write ${CONTENT[field]}.`,
    sharedRecovery: `${verb} each reported field in {file} (in a list, "none" is an answer).`,
  };
}
