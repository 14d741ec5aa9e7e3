import { packetExample } from '../../../model/examples.js';
import type { CheckSummary } from '../../../model/format.js';
import { defineRule } from '../../../model/rule.js';
import { textAt } from '../../../text/lines.js';
import { quote } from '../../../text/phrases.js';
import { isListField, TEXT_FIELDS, type TextField } from '../packet/fields.js';
import { answerIn, type FieldItem, itemsIn, type Packet } from '../packet/packet.js';
import { findRestart } from '../wording/contradiction.js';
import { isPlaceholder, substanceOf } from '../wording/words.js';
import { goodAction, noRisks, yamlExample } from './examples.js';
import { COMMENT_HINT, fillIn, type PacketSubject } from './subject.js';

const QUESTIONS = ['objective', 'unresolved', 'next_action'] as const;

export function replaySummary({ packet }: PacketSubject): CheckSummary {
  const unanswered = QUESTIONS.find((field) => answerIn(packet, field).length === 0);
  return unanswered
    ? { name: 'replay', detail: `there is no ${unanswered} to answer from`, skipped: true }
    : { name: 'replay', detail: 'unresolved items and risks are concrete; the next action is specific' };
}

function isVague({ gist }: FieldItem, field: TextField): boolean {
  const substance = substanceOf(gist);
  return !isPlaceholder(gist) && (substance === 'vague' || (substance === 'none' && !isListField(field)));
}

/** A field is vague when none of its items is concrete. */
const isVagueField = (packet: Packet, field: TextField): boolean =>
  answerIn(packet, field).every((item) => isVague(item, field));

export const placeholderRule = defineRule<PacketSubject>({
  id: 'handoff/placeholder',
  group: 'replay',
  severity: 'error',
  reason: 'A value such as TBD, TODO or <fill in> was never filled in.',
  recovery: 'Replace the placeholder in {file} with the real answer.',
  bad: () => packetExample({ risks: ['TBD'] }),
  good: noRisks,
  *check({ packet, hasPassed }) {
    for (const field of hasPassed ? [] : TEXT_FIELDS) {
      for (const { gist, at } of itemsIn(packet, field).filter((item) => isPlaceholder(item.gist))) {
        yield { message: `${field} holds the placeholder ${quote(gist)}`, at, ...fillIn(field, 'Fill in') };
      }
    }
  },
});

export const vagueRule = defineRule<PacketSubject>({
  id: 'handoff/vague',
  group: 'replay',
  severity: 'error',
  reason: 'An answer made only of filler leaves the reader nowhere to start. They have the packet and nothing else.',
  recovery: 'Rewrite the field in {file} so that it names the file, command, feature or person concerned.',
  bad: () => packetExample({ next_action: 'Continue from where we left off' }),
  good: goodAction,
  *check({ packet, hasPassed }) {
    for (const field of hasPassed ? [] : ([...QUESTIONS, 'risks'] as const)) {
      const [first] = answerIn(packet, field);
      if (!first || !isVagueField(packet, field)) continue;
      const hint = packet.fields[field]?.entry.cutShort?.length ? `; ${COMMENT_HINT}` : '';
      yield {
        message: `${field} is too vague to resume from: ${quote(first.gist)}${hint}`,
        at: first.at,
        recovery: `Rewrite ${field} in {file} so that it names the file, command, feature or person concerned.`,
        sharedRecovery: 'Rewrite each reported field in {file} to name the file, command, feature or person concerned.',
        // Risks answer no question.
        atMost: field === 'risks' ? 'warning' : undefined,
      };
    }
  },
});

const cutShort = defineRule<PacketSubject>({
  id: 'handoff/cut-short',
  group: 'replay',
  severity: 'warning',
  reason: 'In YAML, a space and # end a value that has no quotes, so whoever resumes never sees the rest.',
  recovery: 'Put the value in {file} in quotes.',
  bad: () => yamlExample('next_action: Merge PR #42 once billing agrees'),
  good: () => yamlExample('next_action: "Merge PR #42 once billing agrees"'),
  *check({ packet }) {
    for (const field of TEXT_FIELDS) {
      const cuts = packet.fields[field]?.entry.cutShort ?? [];
      // What is left may be empty or vague, and that finding has the hint.
      const isJudged = field !== 'completed' && field !== 'assumptions';
      if (cuts.length === 0 || itemsIn(packet, field).length === 0 || (isJudged && isVagueField(packet, field)))
        continue;
      for (const at of cuts) {
        const left = textAt(packet.text, at);
        const effect = left === '' ? `an item of ${field} is lost` : `${field} is read as only ${quote(left)}`;
        yield { message: `${effect}; ${COMMENT_HINT}`, at };
      }
    }
  },
});

const contradiction = defineRule<PacketSubject>({
  id: 'handoff/contradiction',
  group: 'replay',
  severity: 'error',
  reason: 'If the next action starts what is listed as completed, one of the two is out of date.',
  recovery: 'Correct next_action or completed in {file}, whichever is out of date.',
  bad: () => packetExample({ completed: ['Built the order index'], next_action: 'Start building the order index' }),
  good: () => packetExample({ completed: ['Designed the order index'], next_action: 'Start building the order index' }),
  *check({ packet, hasPassed }) {
    const [next] = answerIn(packet, 'next_action');
    const restart = next && !hasPassed && findRestart(next.gist, itemsIn(packet, 'completed'));
    if (!restart) return;
    const message = `next_action starts what completed says is done: ${quote(restart.done.text)}`;
    yield { message, at: next.at, atMost: restart.isDoubtful ? 'warning' : undefined };
  },
});

export const REPLAY_RULES = [placeholderRule, vagueRule, cutShort, contradiction];
