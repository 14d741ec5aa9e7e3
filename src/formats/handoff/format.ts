import { CLAIM_RULES } from '../../claims/rules.js';
import { type DocumentOptions, handoffReferences } from '../../claims/subject.js';
import type { Format, Reading, SourceFile } from '../../model/format.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import type { Run } from '../../model/run.js';
import { SAFETY_RULES } from '../../safety/rules.js';
import { isRecord } from '../../text/values.js';
import { answersOf, handoffOf } from './packet/digest.js';
import { fieldOf, isSingleValue } from './packet/fields.js';
import type { Packet } from './packet/packet.js';
import { choosePackets, recognise } from './packet/recognise.js';
import { findTokenUse, withLegacyEncoding } from './receipts/token-use.js';
import { FRESHNESS_RULES, freshnessSummary } from './rules/freshness.js';
import { REPLAY_RULES, replaySummary } from './rules/replay.js';
import { REPOSITORY_RULES } from './rules/repository.js';
import { SCHEMA_RULES, SCHEMA_SUMMARY } from './rules/schema.js';
import type { PacketSubject } from './rules/subject.js';
import { credentialAsToken, TOKEN_RULES, tokenSummary } from './rules/token.js';
import { untrueStateRule } from './rules/untrue-state.js';

const GUESSED_NOTE =
  'this file was taken for a packet because of its fields. If it is not one, add it to "ignore" in .handoff-gate.json.';

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...stringsIn(inner)]) : [];
}

function documentOf({ entries, form }: Packet): DocumentOptions {
  const isText = (key: string): boolean => {
    const field = fieldOf(key);
    return field ? !isSingleValue(field) : !/^(?:\$schema|branch)$/i.test(key);
  };
  return {
    syntax: form === 'markdown' ? 'markdown' : 'data',
    passages: entries
      .filter(({ key }) => isText(key))
      .flatMap(({ itemSpans, span }) => itemSpans ?? span)
      .sort((a, b) => a.start - b.start),
    isHandoff: true,
  };
}

async function subjectOf(file: SourceFile, run: Run, packet: Packet, isOverwritten: boolean): Promise<PacketSubject> {
  const use = await findTokenUse(file, run, packet);
  const isUnchanged = use?.kind === 'receipt' && use.isUnchanged;
  const isHistory = isUnchanged && !file.isReliedOn;
  return {
    file,
    run,
    packet,
    use,
    isHistory,
    hasPassed: isUnchanged,
    isOverwritten,
    document: { ...documentOf(packet), isSealed: isUnchanged },
    text: packet.text,
    values: packet.entries.map(({ key, value, span }) => ({ decoded: [key, ...stringsIn(value)].join('\n.\n'), span })),
    concealed: credentialAsToken(packet)?.at,
  };
}

async function read(opened: SourceFile, run: Run): Promise<Reading<PacketSubject>> {
  const file = await withLegacyEncoding(opened, run);
  const recognised = await recognise(file, run);
  if (!recognised) return undefined;
  const { reading, isOverwritten, isGuess } = recognised;
  const note = isGuess ? GUESSED_NOTE : undefined;
  if ('problem' in reading) return { fault: reading.problem, details: { note } };

  const subject = await subjectOf(file, run, reading.packet, isOverwritten);
  const safe = `read as untrusted data; no ${subject.concealed ? 'other ' : ''}credential or embedded instruction`;
  return {
    subject,
    checks: [
      SCHEMA_SUMMARY,
      freshnessSummary(subject),
      tokenSummary(subject),
      replaySummary(subject),
      { name: 'safety', detail: safe },
      ...handoffReferences(subject.isHistory, run).map((check) => ({ ...check, isQuiet: true })),
    ],
    label: subject.isHistory ? 'handoff packet, already resumed' : undefined,
    details: { answers: answersOf(subject.packet), note },
    handoff: () => handoffOf(subject),
  };
}

export const packetFormat: Format<PacketSubject> = {
  kind: 'handoff',
  label: 'handoff packet',
  checks: ['schema', 'freshness', 'token', 'replay', 'safety'],
  maxBytes: MAX_PACKET_BYTES,
  rules: [
    ...SCHEMA_RULES,
    ...FRESHNESS_RULES,
    ...TOKEN_RULES,
    ...REPLAY_RULES,
    ...SAFETY_RULES,
    untrueStateRule,
    ...CLAIM_RULES,
  ],
  repositoryRules: REPOSITORY_RULES,
  choose: choosePackets,
  read,
};

/** A file that someone relies on, and that no format knows, is read as a packet. */
export const lastResortFormat: Format<PacketSubject> = {
  ...packetFormat,
  repositoryRules: [],
  choose: (candidates) =>
    candidates.flatMap((file) => (file.isReliedOn && !file.isTaken ? { ...file, certainty: 'certain' } : [])),
};
