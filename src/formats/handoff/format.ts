import type { Candidate, Claim, Format, Reading, SourceFile } from '../../model/format.js';
import { isChange } from '../../model/intent.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import type { Run } from '../../model/run.js';
import { isUnaffected } from '../../references/bystanders.js';
import { REFERENCE_RULES } from '../../references/rules/index.js';
import { type Citation, handoffReferences } from '../../references/subject.js';
import { SAFETY_RULES } from '../../safety/rules.js';
import { isRecord } from '../../text/values.js';
import { answersOf, handoffOf } from './handoff.js';
import { PACKET_WILDCARDS } from './names.js';
import { fieldOf, isSingleValue } from './read/fields.js';
import type { Packet } from './read/packet.js';
import { asReleasedReadIt, findTokenUse } from './receipts/token-use.js';
import { claimPackets, recognise } from './recognise.js';
import { FRESHNESS_RULES, freshnessSummary } from './rules/freshness.js';
import { REPLAY_RULES, replaySummary } from './rules/replay.js';
import { REPOSITORY_RULES } from './rules/repository.js';
import { SCHEMA_RULES, SCHEMA_SUMMARY } from './rules/schema.js';
import { credentialAsToken, TOKEN_RULES, tokenSummary } from './rules/token.js';
import type { PacketSubject } from './subject.js';

const GUESSED_NOTE =
  'this file was taken for a packet because of its fields. If it is not one, add it to "ignore" in .handoff-gate.json.';

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...stringsIn(inner)]) : [];
}

function citationOf({ entries, document }: Packet): Citation {
  const isText = (key: string): boolean => {
    const field = fieldOf(key);
    return field ? !isSingleValue(field) : !/^(?:\$schema|branch)$/i.test(key);
  };
  return {
    syntax: document.form === 'markdown' ? 'markdown' : 'data',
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
    citation: { ...citationOf(packet), isSealed: isUnchanged },
    text: packet.text,
    values: packet.entries.map(({ key, value, span }) => ({ decoded: [key, ...stringsIn(value)].join('\n.\n'), span })),
    concealed: credentialAsToken(packet)?.at,
  };
}

async function read(opened: SourceFile, run: Run): Promise<Reading<PacketSubject>> {
  if (await isUnaffected(opened, run)) return undefined;
  const file = await asReleasedReadIt(opened, run);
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

function claim(candidates: readonly Candidate[], run: Run): Claim[] {
  const claims = claimPackets(candidates, run);
  // Git looks for receipts and other packets while these are read. Whoever awaits that listing meets its failure.
  if (isChange(run.intent) && claims.some(({ certainty }) => certainty !== 'possible'))
    run.snapshot.list(PACKET_WILDCARDS).catch(() => undefined);
  return claims;
}

export const packetFormat: Format<PacketSubject> = {
  kind: 'handoff',
  label: 'handoff packet',
  checks: ['schema', 'freshness', 'token', 'replay', 'safety'],
  maxBytes: MAX_PACKET_BYTES,
  rules: [...SCHEMA_RULES, ...FRESHNESS_RULES, ...TOKEN_RULES, ...REPLAY_RULES, ...SAFETY_RULES, ...REFERENCE_RULES],
  repositoryRules: REPOSITORY_RULES,
  claim,
  read,
};

/** A file that someone relies on, and that no format knows, is read as a packet. */
export const lastResortFormat: Format<PacketSubject> = {
  ...packetFormat,
  repositoryRules: [],
  claim: (candidates) =>
    candidates.flatMap((file) => (file.isReliedOn && !file.isTaken ? { ...file, certainty: 'certain' } : [])),
};
