// What a packet's rules are given, and the recovery steps that several of them share.
import type { ClaimSubject } from '../../../claims/subject.js';
import type { Problem } from '../../../model/rule.js';
import type { Scanned } from '../../../safety/scan.js';
import type { Field, TextField } from '../packet/fields.js';
import type { Packet } from '../packet/packet.js';
import type { TokenUse } from '../receipts/token-use.js';

/** A packet, as its rules see it. */
export interface PacketSubject extends Scanned, ClaimSubject {
  readonly packet: Packet;
  /** What the receipts say of its token. Undefined if that is not consumed. */
  readonly use: TokenUse | undefined;
  /** It is unchanged since it was resumed, and was found by a search, not named. */
  readonly isHistory: boolean;
  /** It passed when it was resumed, so a stricter release does not fail it afterwards. */
  readonly hasPassed: boolean;
  /** The change put something else in a packet's place. */
  readonly isOverwritten: boolean;
}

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
