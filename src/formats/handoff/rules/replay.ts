import { type CheckOutcome, type LegacyProblem, skippedCheck } from '../../../model/legacy.js';
import type { Answers } from '../../../model/report.js';
import { quote, shorten } from '../../../text/phrases.js';
import { isListField, TEXT_FIELDS, type TextField } from '../read/fields.js';
import type { Item, Packet } from '../read/packet.js';
import { findRestarted, mayMeanRun } from '../wording/contradiction.js';
import { isPlaceholder, substanceOf } from '../wording/words.js';
import { HANDOFF_RULES } from './declarations.js';
import { fillIn } from './schema.js';

const ANSWER_LENGTH = 2000;

const itemsIn = (packet: Packet, field: TextField): readonly Item[] => packet.fields[field]?.items ?? [];

function isVague({ gist }: Item, field: TextField): boolean {
  const substance = substanceOf(gist);
  return substance === 'vague' || (substance === 'none' && !isListField(field));
}

/** The three questions that whoever resumes must be able to answer from the packet alone. */
export function answersOf(packet: Packet): Answers {
  const answer = (items: readonly Item[]): string =>
    shorten(items.map(({ text }) => text).join('; '), ANSWER_LENGTH) || '(not given)';
  return {
    objective: answer(itemsIn(packet, 'objective')),
    blocker: answer(itemsIn(packet, 'unresolved')),
    nextAction: answer(itemsIn(packet, 'next_action').slice(0, 1)),
  };
}

function placeholders(packet: Packet, field: TextField): LegacyProblem[] {
  return itemsIn(packet, field)
    .filter(({ gist }) => isPlaceholder(gist))
    .map(({ gist, at }) => ({
      rule: HANDOFF_RULES.placeholder,
      message: `${field} holds the placeholder ${quote(gist)}`,
      at,
      ...fillIn(field, 'Fill in'),
    }));
}

const COMMENT_HINT = 'in YAML, # starts a comment unless the value is in quotes';

/** The start of a YAML comment that directly follows a value with no quotes, in front matter too. */
function commentAfter({ text }: Packet, { at }: Item): string | undefined {
  if (/["'[{|>]/.test(text.charAt(at.start))) return undefined;
  return /^ +(#.?)/.exec(text.slice(at.end, at.end + 9))?.[1];
}

/** A comment that is meant as one has a space after its #. A vague remainder is reported as that. */
function cutShort(packet: Packet, field: TextField): LegacyProblem[] {
  return itemsIn(packet, field)
    .filter((item) => /^#[^\s#]/.test(commentAfter(packet, item) ?? '') && !isVague(item, field))
    .map(({ text, at }) => ({
      rule: HANDOFF_RULES.cutShort,
      message: `${field} is read as only ${quote(text)}; ${COMMENT_HINT}`,
      at,
    }));
}

/** A field is vague when none of its items is concrete. Risks answer no question, so they only get a warning. */
function vagueness(packet: Packet, field: TextField): LegacyProblem[] {
  const items = itemsIn(packet, field).slice(0, field === 'next_action' ? 1 : undefined);
  const [first] = items;
  if (!first || !items.every((item) => !isPlaceholder(item.gist) && isVague(item, field))) return [];
  const hint = commentAfter(packet, first) === undefined ? '' : `; ${COMMENT_HINT}`;
  return [
    {
      rule: HANDOFF_RULES.vague,
      message: `${field} is too vague to resume from: ${quote(first.gist)}${hint}`,
      at: first.at,
      recovery: `Rewrite ${field} in {file} so that it names the file, command, feature or person concerned.`,
      atMost: field === 'risks' ? 'warning' : undefined,
    },
  ];
}

function contradiction(packet: Packet): LegacyProblem[] {
  const [next] = itemsIn(packet, 'next_action');
  const done = next && findRestarted(next.gist, itemsIn(packet, 'completed'));
  if (!done) return [];
  const message = `next_action starts what completed says is done: ${quote(done.text)}`;
  return [
    { rule: HANDOFF_RULES.contradiction, message, at: next.at, atMost: mayMeanRun(next.gist) ? 'warning' : undefined },
  ];
}

export function checkReplay(packet: Packet): CheckOutcome {
  const problems = [
    ...TEXT_FIELDS.flatMap((field) => [...placeholders(packet, field), ...cutShort(packet, field)]),
    ...(['objective', 'unresolved', 'next_action', 'risks'] as const).flatMap((field) => vagueness(packet, field)),
    ...contradiction(packet),
  ];
  const unanswered = (['objective', 'unresolved', 'next_action'] as const).find((field) => !itemsIn(packet, field)[0]);
  if (unanswered && problems.length === 0) return skippedCheck('replay', `there is no ${unanswered} to answer from`);
  return { name: 'replay', detail: 'unresolved items and risks are concrete; the next action is specific', problems };
}
