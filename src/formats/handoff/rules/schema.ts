import validate from '../../../generated/validate-handoff.cjs';
import { packetExample, packetText } from '../../../model/examples.js';
import type { CheckSummary } from '../../../model/format.js';
import { defineRule, fileExample, type Problem, type Rule } from '../../../model/rule.js';
import { oncePer } from '../../../text/lazy.js';
import type { Span } from '../../../text/lines.js';
import { nearest } from '../../../text/nearest.js';
import { quote } from '../../../text/phrases.js';
import { isRecord } from '../../../text/values.js';
import {
  type Field,
  fieldOf,
  FIELDS,
  isListField,
  isSingleValue,
  looseMeaningOf,
  meaningOf,
  squash,
} from '../packet/fields.js';
import { answerIn, itemsIn, type KeyedValue, type Packet } from '../packet/packet.js';
import { frontMatterExample, goodAction, noRisks } from './examples.js';
import { COMMENT_HINT, fillIn, type PacketSubject } from './subject.js';

const OVERWRITTEN: Problem = {
  message: 'this change replaces the packet with something else',
  recovery: 'Save the new text under another name if you need it, and restore {file}.',
  restore: true,
};

/** An unknown key that was probably meant as this field. */
function standIn(field: Field, entries: readonly KeyedValue[]): KeyedValue | undefined {
  const unknown = entries.filter(({ key }) => !fieldOf(key));
  return (
    unknown.find(({ key }) => meaningOf(key)?.field === field) ??
    unknown.find(({ key }) => looseMeaningOf(key)?.field === field) ??
    unknown.find(({ key }) => nearest(squash(key), [squash(field)], field.length > 6 ? 2 : 1))
  );
}

function missing(field: Field, entries: readonly KeyedValue[]): Problem {
  const meant = standIn(field, entries);
  if (!meant) return { message: `${field} is missing`, ...fillIn(field, 'Add') };
  return {
    message: `${field} is missing; ${quote(meant.key)} looks like another name for it`,
    at: meant.keySpan,
    recovery: `Rename ${quote(meant.key)} to ${field} in {file}.`,
  };
}

const holdsFields = ({ value }: KeyedValue): boolean =>
  isRecord(value) && Object.keys(value).filter(fieldOf).length >= 3;

/** One cause gives one finding. */
function missingFields({ packet: { fields, entries }, isOverwritten }: PacketSubject): Problem[] {
  if (isOverwritten) return [OVERWRITTEN];
  const absent = FIELDS.filter((field) => !fields[field]);
  const wrapper = absent.length > FIELDS.length / 2 ? entries.find(holdsFields) : undefined;
  if (!wrapper) return absent.map((field) => missing(field, entries));
  const message = `the fields are inside ${quote(wrapper.key)}; a packet has them at its top level`;
  return [{ message, at: wrapper.keySpan, recovery: 'Move the fields up to the top level of {file}.' }];
}

export const SCHEMA_SUMMARY: CheckSummary = {
  name: 'schema',
  detail: `all ${FIELDS.length} required fields present and non-empty`,
};

interface Given extends KeyedValue {
  readonly field: Field;
  /** At most one thing is wrong with a field. */
  readonly fault: 'type' | 'empty list' | 'empty' | undefined;
}

const givenIn = oncePer((packet: Packet): Given[] => {
  const entries = FIELDS.flatMap((field) => (packet.fields[field] ? { field, ...packet.fields[field].entry } : []));
  // The schema has one spelling for each field, so it sees the packet under those.
  validate(Object.fromEntries(entries.map(({ field, value }) => [field, value])));
  const mistyped = new Set(
    validate.errors?.flatMap(({ keyword, instancePath }) => (keyword === 'type' ? instancePath : [])),
  );
  const faultOf = (field: Field, value: unknown): Given['fault'] => {
    if (value !== null && mistyped.has(`/${field}`)) return 'type';
    if (answerIn(packet, field).length > 0) return undefined;
    return isListField(field) && Array.isArray(value) && value.length === 0 ? 'empty list' : 'empty';
  };
  return entries.map((entry) => ({ fault: faultOf(entry.field, entry.value), ...entry }));
});

const withFault = ({ packet }: PacketSubject, fault: Given['fault']): Given[] =>
  givenIn(packet).filter((given) => given.fault === fault);

const placeOf = ({ span, keySpan }: KeyedValue): Span => (span.end > span.start ? span : keySpan);

const missingField = defineRule<PacketSubject>({
  id: 'handoff/missing-field',
  group: 'schema',
  severity: 'error',
  reason:
    'A packet has eight fields: objective, completed, unresolved, assumptions, next_action, risks, updated_at and resume_token.',
  recovery: 'Add the field to {file}, or rename the key that stands for it.',
  bad: () =>
    packetExample({ unresolved: undefined, blockers: ['No staging index'] }, '"blockers": ["No staging index"]'),
  good: () => packetExample({ unresolved: ['No staging index'] }),
  check: missingFields,
});

const emptyField = defineRule<PacketSubject>({
  id: 'handoff/empty-field',
  group: 'schema',
  severity: 'error',
  reason: 'White space, null, a list of blanks and steps that are all done tell the reader nothing.',
  recovery: 'Fill in the field in {file}.',
  bad: () => packetExample({ next_action: ' ' }),
  good: goodAction,
  *check(subject) {
    for (const given of withFault(subject, 'empty')) {
      const { field, cutShort = [] } = given;
      const state = itemsIn(subject.packet, field).length > 0 ? 'has only steps that are done' : 'is present but empty';
      const hint = cutShort.length > 0 ? `; ${COMMENT_HINT}` : '';
      yield { message: `${field} ${state}${hint}`, at: placeOf(given), ...fillIn(field, 'Fill in') };
    }
  },
});

const emptyList = defineRule<PacketSubject>({
  id: 'handoff/empty-list',
  group: 'schema',
  severity: 'error',
  reason: 'An empty list does not say whether there is nothing, or nobody looked.',
  recovery: 'Fill in the list in {file}, or write ["none"] if that is the truth.',
  bad: () => packetExample({ risks: [] }),
  good: noRisks,
  check: (subject) =>
    withFault(subject, 'empty list').map(({ field, span }) => ({
      message: `${field} is an empty list`,
      at: span,
      recovery: `Fill in ${field} in {file}, or write ["none"] if that is the truth.`,
      sharedRecovery: 'Fill in each reported list in {file}, or write ["none"] if that is the truth.',
    })),
});

const wrongType = defineRule<PacketSubject>({
  id: 'handoff/wrong-type',
  group: 'schema',
  severity: 'error',
  reason: 'The six text fields hold text, a list or an object. The time and the token are single values.',
  recovery: 'Write the field in {file} as text.',
  bad: () => packetExample({ completed: true }),
  good: () => packetExample({ completed: 'Built the order index' }),
  *check(subject) {
    for (const { field, value, span } of withFault(subject, 'type')) {
      const isCollection = typeof value === 'object';
      const found = Array.isArray(value) ? 'a list' : isCollection ? 'an object' : `a ${typeof value}`;
      const message = `${field} is ${found}; expected ${isSingleValue(field) ? 'one value' : 'text or a list'}`;
      // `stamp` would not replace a collection, which may hold other things.
      const advice = isCollection ? { recovery: `Write ${field} in {file} as one value.` } : fillIn(field, 'Replace');
      yield { message, at: span, ...advice };
    }
  },
});

const duplicateField = defineRule<PacketSubject>({
  id: 'handoff/duplicate-field',
  group: 'schema',
  severity: 'error',
  reason: 'When a field is given twice, one reader takes the first and another the last.',
  recovery: 'Merge the two fields in {file} into one.',
  bad: () => packetExample({ next_action: 'Copy the index to staging', nextAction: 'Drop the index' }),
  good: goodAction,
  *check({ packet: { entries, fields } }) {
    for (const entry of entries) {
      const field = fieldOf(entry.key);
      if (!field || fields[field]?.entry === entry) continue;
      const recovery = `Merge the ${field} fields in {file} into one.`;
      yield { message: `${field} is given twice`, at: entry.keySpan, recovery };
    }
  },
});

const looseJson = defineRule<PacketSubject>({
  id: 'handoff/loose-json',
  group: 'schema',
  severity: 'warning',
  reason: 'The gate reads comments and trailing commas, but a strict JSON reader refuses the whole file.',
  recovery: 'Remove comments and trailing commas from {file}.',
  bad: () => fileExample('handoff.json', `// Paused\n${packetText()}`, '// Paused'),
  good: () => packetExample({ note: 'Paused' }),
  *check({ packet }) {
    const { extension } = packet;
    if (extension) yield { message: `${extension.what} is not standard JSON`, at: extension };
  },
});

const frontMatter = defineRule<PacketSubject>({
  id: 'handoff/front-matter',
  group: 'schema',
  severity: 'error',
  reason: 'Other readers refuse front matter that is not valid YAML. The gate still checks the rest of the packet.',
  recovery: 'Fix the front matter of {file} at the line shown.',
  bad: () => frontMatterExample('title: Handoff: order search'),
  good: () => frontMatterExample('title: "Handoff: order search"'),
  *check({ packet }) {
    const slip = packet.frontMatterSlip;
    if (slip) yield { message: `in the front matter, ${slip.message.replace(/^not valid YAML: /, '')}`, at: slip.at };
  },
});

async function* asWarnings(rule: Rule<PacketSubject>, subject: PacketSubject): AsyncGenerator<Problem> {
  const problems: Iterable<Problem> | AsyncIterable<Problem> = await rule.check(subject);
  for await (const problem of problems) yield { ...problem, atMost: 'warning' };
}

const lenientOncePassed = (rule: Rule<PacketSubject>): Rule<PacketSubject> => ({
  ...rule,
  check: (subject) => (subject.hasPassed ? asWarnings(rule, subject) : rule.check(subject)),
});

export const SCHEMA_RULES = [
  missingField,
  emptyField,
  emptyList,
  wrongType,
  duplicateField,
  looseJson,
  frontMatter,
].map(lenientOncePassed);
