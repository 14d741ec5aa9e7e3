// What a packet tells whoever takes over.
import type { Handoff, HandoffSection } from '../../model/handoff.js';
import type { Answers } from '../../model/report.js';
import { shorten } from '../../text/phrases.js';
import type { TextField } from './read/fields.js';
import { answerIn, itemsIn, type Packet, textOf, timeOf, tokenOf } from './read/packet.js';
import { contentHash, sourceHash } from './receipts/receipt.js';
import type { PacketSubject } from './subject.js';

const ANSWER_LENGTH = 2000;

/** The three questions that whoever resumes must be able to answer from the packet alone. */
export function answersOf(packet: Packet): Answers {
  const answer = (field: TextField): string => {
    const texts = answerIn(packet, field).map(({ text }) => text);
    return shorten(texts.join('; '), ANSWER_LENGTH) || '(not given)';
  };
  return { objective: answer('objective'), blocker: answer('unresolved'), nextAction: answer('next_action') };
}

function sectionsOf(packet: Packet): HandoffSection[] {
  const openIn = (field: TextField): string[] =>
    itemsIn(packet, field).flatMap(({ text, isDone }) => (isDone ? [] : text));
  const laterSteps = openIn('next_action').slice(1);
  return [
    { title: 'Unresolved', items: openIn('unresolved') },
    { title: 'Risks', items: openIn('risks') },
    { title: 'Assumptions', items: openIn('assumptions') },
    ...(laterSteps.length > 0 ? [{ title: 'Later steps', items: laterSteps }] : []),
    { title: 'Completed', items: openIn('completed') },
  ];
}

/** In Markdown, the name may be in code marks, and prose may follow it. */
function branchOf({ entries }: Packet): string | undefined {
  const written = textOf(entries.find(({ key }) => /^branch$/i.test(key))?.value);
  return /^`?([^\s`;]+)/.exec(written)?.[1];
}

export function handoffOf({ file: { path }, packet, use }: PacketSubject): Handoff {
  const [time, token] = [timeOf(packet), tokenOf(packet)];
  const receipt = use?.kind === 'receipt' ? use.receipt : undefined;
  const hashes = { contentHash: contentHash(packet), sourceHash: sourceHash(packet) };
  return {
    path,
    kind: 'handoff',
    text: packet.text,
    updatedAt: time === undefined ? undefined : new Date(time),
    branch: branchOf(packet),
    resumed: use && { by: receipt?.consumed_by, at: receipt?.consumed_at },
    sections: sectionsOf(packet),
    seal:
      token === undefined ? undefined : { token, ...hashes, isAsResumed: use?.kind === 'receipt' && use.isUnchanged },
  };
}
