import { type FileOutcome, skippedCheck, unreadChecks } from '../core/outcome.js';
import { checkFreshness, type Clock } from './checks/freshness.js';
import { answersOf, checkReplay } from './checks/replay.js';
import { checkSafety } from './checks/safety.js';
import { checkSchema } from './checks/schema.js';
import { checkToken, type TokenFacts } from './checks/token.js';
import type { Reading } from './recognise.js';

const CHECKS = ['schema', 'freshness', 'token', 'replay', 'safety'];
const LABEL = 'handoff packet';

/** The five checks. */
export function validatePacket(reading: Reading, facts: TokenFacts & Clock): FileOutcome {
  const file = { path: facts.path, kind: 'handoff', label: LABEL } as const;
  if ('problem' in reading) return { ...file, text: reading.text, checks: unreadChecks(CHECKS, reading.problem) };

  const { packet, warnings } = reading;
  const { isHistory } = facts;
  const token = checkToken(packet, facts);
  return {
    ...file,
    label: isHistory ? `${LABEL}, already resumed` : LABEL,
    text: packet.text,
    checks: [
      checkSchema(packet, warnings),
      isHistory
        ? skippedCheck('freshness', 'already resumed, so its age does not matter')
        : checkFreshness(packet, facts),
      token,
      checkReplay(packet),
      checkSafety(packet, token.problems.find(({ conceal }) => conceal)?.at),
    ],
    answers: answersOf(packet),
  };
}
