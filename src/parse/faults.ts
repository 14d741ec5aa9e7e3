// The reasons why a file cannot be parsed.
import { MAX_DEPTH } from '../model/limits.js';
import type { Fault } from '../model/rule.js';

export const tooDeep = (offset: number): Fault => ({
  ruleId: 'file/too-deep',
  message: `nested deeper than the limit of ${MAX_DEPTH} levels`,
  at: { start: offset, end: offset + 1 },
});

export const tooLarge = (message: string): Fault => ({ ruleId: 'file/too-large', message });

export const unreadable = (message: string, recovery: string): Fault => ({
  ruleId: 'file/unreadable',
  message,
  recovery,
});

export const syntaxFault = (message: string, offset: number): Fault => ({
  ruleId: 'file/unreadable',
  message,
  at: { start: offset, end: offset + 1 },
});

/** An accident of merging or pasting, which explains a syntax error better than a parser can. */
function mistakeAt(start: number, message: string, recovery: string): Fault | undefined {
  return start === -1 ? undefined : { ...syntaxFault(message, start), recovery };
}

export const RESOLVE_CONFLICT = 'Resolve the merge conflict in {file}: keep one side and delete the marker lines.';

export function mergeConflictAt(start: number): Fault | undefined {
  const fault = mistakeAt(start, 'the file holds an unresolved merge conflict', RESOLVE_CONFLICT);
  return fault && { ...fault, at: { start, end: start + '<<<<<<<'.length } };
}

export const mergeConflictIn = (text: string): Fault | undefined => mergeConflictAt(text.search(/^<{7} /m));

export const codeFenceAround = (text: string): Fault | undefined =>
  mistakeAt(
    /^\s*(?:```|~~~)/.test(text) ? text.search(/\S/) : -1,
    'the content is wrapped in a Markdown code fence',
    'Delete the opening and closing lines of the code fence in {file}.',
  );

/** Only where a space is syntax: as indentation, or after a key or a list's dash. */
function noBreakSpaceIn(text: string): Fault | undefined {
  const match = /^ *(?:- ?|["']?[\w-]{1,60}["']?:)?\u00a0/m.exec(text);
  return mistakeAt(
    match ? match.index + match[0].length - 1 : -1,
    'a no-break space stands where a plain space is needed',
    'Replace the no-break spaces (U+00A0) in {file} with plain spaces.',
  );
}

/** For a JSON or YAML text that did not parse. */
export const commonMistakeIn = (text: string): Fault | undefined =>
  mergeConflictIn(text) ?? codeFenceAround(text) ?? noBreakSpaceIn(text);
