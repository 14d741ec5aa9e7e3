// What a packet tells whoever takes over.
import type { Handoff, HandoffSection } from '../../../model/handoff.js';
import type { Answers } from '../../../model/report.js';
import { shorten } from '../../../text/phrases.js';
import { contentHash, sourceHash } from '../receipts/receipt.js';
import type { PacketSubject } from '../rules/subject.js';
import { declaredOver, gitMentions, openingOf } from '../work-state.js';
import type { TextField } from './fields.js';
import { answerIn, itemsIn, type Packet, textOf, timeOf, tokenOf } from './packet.js';

const ANSWER_LENGTH = 2000;

const answerText = (packet: Packet, field: TextField): string =>
  answerIn(packet, field)
    .map(({ text }) => text)
    .join('; ');

/** The three questions that whoever resumes must be able to answer from the packet alone. */
export function answersOf(packet: Packet): Answers {
  const answer = (field: TextField): string => shorten(answerText(packet, field), ANSWER_LENGTH) || '(not given)';
  return { objective: answer('objective'), blocker: answer('unresolved'), nextAction: answer('next_action') };
}

function sectionsOf(packet: Packet): HandoffSection[] {
  const openIn = (field: TextField): string[] =>
    itemsIn(packet, field).flatMap(({ text, isDone }) => (isDone ? [] : `- ${text.replaceAll('\n', '\n  ')}`));
  const answer = (name: string, field: TextField): string[] =>
    answerIn(packet, field).length > 0 ? [`${name}: ${answerText(packet, field)}`] : [];
  return [
    { title: '', items: answer('Objective', 'objective') },
    { title: '', items: answer('Next action', 'next_action') },
    { title: 'Unresolved:', items: openIn('unresolved') },
    { title: 'Risks:', items: openIn('risks') },
    { title: 'Assumptions:', items: openIn('assumptions') },
    { title: 'Later steps:', items: openIn('next_action').slice(1) },
    { title: 'Completed:', items: openIn('completed') },
  ].map((section, rank) => ({ ...section, rank }));
}

/** In Markdown, the name may be in code marks, and prose may follow it. */
function branchOf({ entries }: Packet): string | undefined {
  const written = textOf(entries.find(({ key }) => /^branch$/i.test(key))?.value);
  return /^`?([^\s`;]+)/.exec(written)?.[1];
}

export function handoffOf({ file: { path }, packet, use }: PacketSubject): Handoff {
  const [time, token] = [timeOf(packet), tokenOf(packet)];
  const receipt = use?.kind === 'receipt' ? use.receipt : undefined;
  const branch = branchOf(packet);
  const status = textOf(packet.entries.find(({ key }) => /^status$/i.test(key))?.value);
  const hashes = { contentHash: contentHash(packet), sourceHash: sourceHash(packet) };
  return {
    path,
    kind: 'handoff',
    text: packet.text,
    updatedAt: time === undefined ? undefined : new Date(time),
    branch,
    declaredOver: declaredOver(packet.form === 'markdown' ? openingOf(packet.text) : `status: ${status}`),
    mentions: gitMentions(packet.text, branch, answerText(packet, 'next_action')),
    resumed: use && { by: receipt?.consumed_by, at: receipt?.consumed_at },
    sections: sectionsOf(packet),
    seal:
      token === undefined ? undefined : { token, ...hashes, isAsResumed: use?.kind === 'receipt' && use.isUnchanged },
  };
}
