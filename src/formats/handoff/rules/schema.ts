import validate from '../../../generated/validate-handoff.cjs';
import type { CheckOutcome, LegacyProblem } from '../../../model/legacy.js';
import { nearest } from '../../../text/nearest.js';
import { quote } from '../../../text/phrases.js';
import { isRecord } from '../../../text/values.js';
import type { Entry } from '../read/document.js';
import { type Field, fieldOf, FIELDS, isListField, isSingleValue, squash } from '../read/fields.js';
import type { FieldValue, Packet } from '../read/packet.js';
import { looseMeaningOf, meaningOf } from '../read/synonyms.js';
import { HANDOFF_RULES } from './declarations.js';

const CONTENT: Record<Field, string> = {
  objective: 'what the work is meant to achieve',
  completed: 'what is done, or "none"',
  unresolved: 'what blocks the work or is still open, or "none"',
  assumptions: 'what you took to be true, or "none"',
  next_action: 'the first thing to do on resuming',
  risks: 'what could go wrong, or "none"',
  updated_at: 'the present time',
  resume_token: 'an id for this handoff',
};

/** How to give a field its value. `stamp` writes the time and the token. */
export function fillIn(field: Field, verb: string): Pick<LegacyProblem, 'recovery' | 'command'> {
  if (field === 'updated_at') return { recovery: 'Confirm that {file} still holds.', command: 'stamp' };
  if (field === 'resume_token') return { recovery: 'Give {file} a token of its own.', command: 'stamp --new-token' };
  return { recovery: `${verb} ${field} in {file}: write ${CONTENT[field]}.` };
}

/** An unknown key that was probably meant as this field. */
function standIn(field: Field, entries: readonly Entry[]): Entry | undefined {
  const unknown = entries.filter(({ key }) => !fieldOf(key));
  return (
    unknown.find(({ key }) => meaningOf(key)?.field === field) ??
    unknown.find(({ key }) => looseMeaningOf(key)?.field === field) ??
    unknown.find(({ key }) => nearest(squash(key), [squash(field)], field.length > 6 ? 2 : 1))
  );
}

function missing(field: Field, entries: readonly Entry[]): LegacyProblem {
  const rule = HANDOFF_RULES.missingField;
  const meant = standIn(field, entries);
  if (!meant) return { rule, message: `${field} is missing`, ...fillIn(field, 'Add') };
  return {
    rule,
    message: `${field} is missing; ${quote(meant.key)} looks like another name for it`,
    at: meant.keySpan,
    recovery: `Rename ${quote(meant.key)} to ${field} in {file}.`,
  };
}

function empty(field: Field, { entry: { value, span, keySpan } }: FieldValue): LegacyProblem {
  const at = span.end > span.start ? span : keySpan;
  if (isListField(field) && Array.isArray(value) && value.length === 0) {
    const recovery = `Fill in ${field} in {file}, or write ["none"] if that is the truth.`;
    return { rule: HANDOFF_RULES.emptyList, message: `${field} is an empty list`, at, recovery };
  }
  return { rule: HANDOFF_RULES.emptyField, message: `${field} is present but empty`, at, ...fillIn(field, 'Fill in') };
}

function wrongType(field: Field, { value, span }: Entry): LegacyProblem {
  const found = Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
  const expected = isSingleValue(field) ? 'one value' : 'text or a list';
  const message = `${field} is ${found}; expected ${expected}`;
  return { rule: HANDOFF_RULES.wrongType, message, at: span, ...fillIn(field, 'Replace') };
}

function repeats({ entries, fields }: Packet): LegacyProblem[] {
  return entries.flatMap((entry) => {
    const field = fieldOf(entry.key);
    if (!field || fields[field]?.entry === entry) return [];
    const recovery = `Merge the ${field} fields in {file} into one.`;
    return { rule: HANDOFF_RULES.duplicateField, message: `${field} is given twice`, at: entry.keySpan, recovery };
  });
}

function wrapper({ entries, fields }: Packet): LegacyProblem[] | undefined {
  const holdsFields = ({ value }: Entry): boolean => isRecord(value) && Object.keys(value).filter(fieldOf).length >= 3;
  const outer = Object.keys(fields).length === 0 ? entries.find(holdsFields) : undefined;
  if (!outer) return undefined;
  const message = `the fields are inside ${quote(outer.key)}; a packet has them at its top level`;
  return [
    {
      rule: HANDOFF_RULES.missingField,
      message,
      at: outer.keySpan,
      recovery: 'Move the fields up to the top level of {file}.',
    },
  ];
}

export function checkSchema(packet: Packet, readingProblems: readonly LegacyProblem[]): CheckOutcome {
  const { fields, entries } = packet;
  // The schema has one spelling for each field, so it sees the packet under those.
  validate(Object.fromEntries(Object.entries(fields).map(([field, { entry }]) => [field, entry.value])));
  const mistyped = new Set(
    validate.errors?.filter(({ keyword }) => keyword === 'type').map(({ instancePath }) => instancePath),
  );

  const problems = FIELDS.flatMap((field) => {
    const given = fields[field];
    if (!given) return missing(field, entries);
    if (given.entry.value !== null && mistyped.has(`/${field}`)) return wrongType(field, given.entry);
    return given.items.length === 0 ? empty(field, given) : [];
  });
  return {
    name: 'schema',
    detail: `all ${FIELDS.length} required fields present and non-empty`,
    problems: [...readingProblems, ...(wrapper(packet) ?? problems), ...repeats(packet)],
  };
}
