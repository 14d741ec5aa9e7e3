// Finds the versions that a text gives, and leaves out those that only date a feature or count something.
import type { Span } from '../../text/lines.js';

export interface VersionMention {
  readonly name: string;
  readonly version: string;
  /** From the name to the last digit. */
  readonly at: Span;
  readonly digits: Span;
  /** As in "1.21+". */
  readonly isMinimum: boolean;
  /** As in `python:3.11`. */
  readonly isImage: boolean;
  /** As in "Current version: 1.2", where the name is no name. */
  readonly isOwn: boolean;
}

/** A name, perhaps the word "version", marks or a table's bar, and digits. */
const NAME_AND_VERSION =
  /(?<![\w./@-])(?<name>[@.]?[a-z][\w./@-]{0,80}?)(?: (?:CSS|SDK|version))?(?<joint>[ \t*_`|:=@(]{0,40}(?:[v^~≥]|>= ?)?)(?<version>\d{1,3}(?:\.\d+){0,3})(?<plus>\+| or (?:later|newer|higher|above))?(?!\w|\.\d|-\d|%|-(?:bit|space|line))/gi;

interface VersionMatch {
  readonly before: string;
  readonly name: string;
  readonly joint: string;
  readonly version: string;
  readonly plus: string;
  readonly after: string;
}

const DATES_BEFORE =
  /(?:\b(?:since|as of|from|before|after|until|than|to|under|below|between|vs\.?|not|pre|and earlier)|(?:^\W*|[.;(] ?|\b(?:\w+ed|new|only|available|fails|works|broken) )(?<!based )(?:in|on|against))[\s*_`-]+$/i;
const DATES_AFTER =
  /^[\s*_`]*(?:(?:[–—/→-]|->|to|through|and|or|vs\.?|,) *v?\d|(?:or|and) (?:earlier|older|lower|below)|(?:\w+ )?(?:release notes|added|introduce[sd]|removed|changed|deprecated|dropped|has|had|lacks|does(?:n['’]t| not)|can(?:['’]|no)t|breaks|fails|supports?|features?|syntax|compat\w*|only|style|tests?|files?|spaces?)\b)/i;

/** Each is a sign that the digits say nothing of what the project uses. */
const NO_CLAIM: readonly ((found: VersionMatch) => boolean)[] = [
  ({ before }) => DATES_BEFORE.test(before),
  ({ after }) => DATES_AFTER.test(after),
  // "(Go 1.24)" after a feature, and "1.24+ analyzers", say since when something exists.
  ({ before, after }) => (before.endsWith('(') || before.startsWith('#')) && after.startsWith(')'),
  ({ plus, after }) => plus !== '' && /^ (?!and|or|is|for|with|required|installed)[a-z]/.test(after),
  ({ plus, before }) => plus !== '' && /\bin $/.test(before),
  // A whole number may be part of a name, as in s3, or a count, as in "Jest: 15 passed".
  ({ version, joint }) => !version.includes('.') && joint === '',
  ({ version, joint, name }) => !version.includes('.') && name === name.toLowerCase() && !/[:@v]/.test(joint),
  ({ version, joint, after }) => !version.includes('.') && joint.includes(': ') && /^ [a-z]/.test(after),
];

const CONTEXT = 30;
/** Two versions of one thing, among so many mentions of a line, are being compared. */
const NEIGHBOURS = 3;

export function versionsIn(written: string, offset: number): VersionMention[] {
  // Typographers join a name and its number with a space that does not break.
  const line = written.replace(/[\u00a0\u202f]/g, ' ');
  const all = [...line.matchAll(NAME_AND_VERSION)].map(
    ({ 0: whole, index, groups: { name = '', joint = '', version = '', plus = '' } = {} }) => {
      const end = index + whole.length;
      const context = {
        before: line.slice(Math.max(0, index - CONTEXT), index),
        after: line.slice(end, end + CONTEXT),
      };
      return { ...context, name, joint, version, plus, whole, start: offset + index, end: offset + end - plus.length };
    },
  );
  const isCompared = ({ name, version }: VersionMatch, index: number): boolean =>
    all
      .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)
      .some((other) => other.name === name && other.version !== version);
  return all
    .filter((found, index) => !isCompared(found, index) && !NO_CLAIM.some((isSign) => isSign(found)))
    .map(({ name, joint, version, plus, whole, start, end }) => ({
      name,
      version,
      at: { start, end },
      digits: { start: end - version.length, end },
      isMinimum: plus !== '' || /[>≥]/.test(joint),
      isImage: joint === ':',
      isOwn: /^(?:(?:current|latest|project) )?version/i.test(whole),
    }));
}
