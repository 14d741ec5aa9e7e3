import { type FileOutcome, skippedCheck, unreadChecks } from '../../model/legacy.js';
import { checkFreshness, type Clock } from './rules/freshness.js';
import { answersOf, checkReplay } from './rules/replay.js';
import { checkSafety } from './rules/safety.js';
import { checkSchema } from './rules/schema.js';
import { checkToken, type TokenFacts } from './rules/token.js';
import type { Reading } from './read/recognise.js';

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
