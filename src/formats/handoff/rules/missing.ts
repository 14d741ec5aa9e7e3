// Says why fields are missing, so that one cause is one finding.
import type { Problem } from '../../../model/rule.js';
import { nearest } from '../../../text/nearest.js';
import { quote } from '../../../text/phrases.js';
import { isRecord } from '../../../text/values.js';
import type { Entry } from '../read/document.js';
import { type Field, fieldOf, FIELDS, squash } from '../read/fields.js';
import { looseMeaningOf, meaningOf } from '../read/synonyms.js';
import type { PacketSubject } from '../subject.js';
import { fillIn } from './advice.js';

const OVERWRITTEN: Problem = {
  message: 'this change replaces the packet with something else',
  recovery: 'Save the new text under another name if you need it, and restore {file}.',
  restore: true,
};

/** An unknown key that was probably meant as this field. */
function standIn(field: Field, entries: readonly Entry[]): Entry | undefined {
  const unknown = entries.filter(({ key }) => !fieldOf(key));
  return (
    unknown.find(({ key }) => meaningOf(key)?.field === field) ??
    unknown.find(({ key }) => looseMeaningOf(key)?.field === field) ??
    unknown.find(({ key }) => nearest(squash(key), [squash(field)], field.length > 6 ? 2 : 1))
  );
}

function missing(field: Field, entries: readonly Entry[]): Problem {
  const meant = standIn(field, entries);
  if (!meant) return { message: `${field} is missing`, ...fillIn(field, 'Add') };
  return {
    message: `${field} is missing; ${quote(meant.key)} looks like another name for it`,
    at: meant.keySpan,
    recovery: `Rename ${quote(meant.key)} to ${field} in {file}.`,
  };
}

const holdsFields = ({ value }: Entry): boolean => isRecord(value) && Object.keys(value).filter(fieldOf).length >= 3;

export function missingFields({ packet: { fields, entries }, isOverwritten }: PacketSubject): Problem[] {
  if (isOverwritten) return [OVERWRITTEN];
  const absent = FIELDS.filter((field) => !fields[field]);
  const wrapper = absent.length > FIELDS.length / 2 ? entries.find(holdsFields) : undefined;
  if (!wrapper) return absent.map((field) => missing(field, entries));
  const message = `the fields are inside ${quote(wrapper.key)}; a packet has them at its top level`;
  return [{ message, at: wrapper.keySpan, recovery: 'Move the fields up to the top level of {file}.' }];
}
