import type { Contents } from '../../model/format.js';
import { type CheckOutcome, type LegacyProblem, skippedCheck } from '../../model/legacy.js';
import type { Scanned } from '../../safety/scan.js';
import { isRecord } from '../../text/values.js';
import type { Packet } from './read/packet.js';
import { checkFreshness, type Clock } from './rules/freshness.js';
import { answersOf, checkReplay } from './rules/replay.js';
import { checkSchema } from './rules/schema.js';
import { checkToken, type TokenFacts } from './rules/token.js';

export const PACKET_CHECKS = ['schema', 'freshness', 'token', 'replay', 'safety'];

export type PacketSubject = Scanned & { readonly outcomes: readonly CheckOutcome[] };

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...stringsIn(inner)]) : [];
}

/** The five checks. */
export function validatePacket(
  packet: Packet,
  warnings: readonly LegacyProblem[],
  facts: TokenFacts & Clock,
): Contents<PacketSubject> {
  const { isHistory } = facts;
  const token = checkToken(packet, facts);
  const concealed = token.problems.find(({ conceal }) => conceal)?.at;
  const outcomes = [
    checkSchema(packet, warnings),
    isHistory
      ? skippedCheck('freshness', 'already resumed, so its age does not matter')
      : checkFreshness(packet, facts),
    token,
    checkReplay(packet),
    {
      name: 'safety',
      detail: `read as untrusted data; no ${concealed ? 'other ' : ''}credential or embedded instruction`,
      problems: [],
    },
  ];
  const values = packet.entries.map(({ key, value, span }) => ({
    decoded: [key, ...stringsIn(value)].join('\n.\n'),
    span,
  }));
  return {
    label: isHistory ? 'handoff packet, already resumed' : undefined,
    subject: { outcomes, text: packet.text, values, concealed },
    checks: outcomes,
    details: { answers: answersOf(packet) },
  };
}
