// Accidents of merging and pasting, which explain a syntax error better than a parser can.
import type { Fault } from '../model/rule.js';
import { syntaxFault } from './faults.js';

function mishap(start: number, message: string, recovery: string): Fault | undefined {
  return start === -1 ? undefined : { ...syntaxFault(message, start), recovery };
}

export const RESOLVE_CONFLICT = 'Resolve the merge conflict in {file}: keep one side and delete the marker lines.';

export function mergeConflictAt(start: number): Fault | undefined {
  const fault = mishap(start, 'the file holds an unresolved merge conflict', RESOLVE_CONFLICT);
  return fault && { ...fault, at: { start, end: start + '<<<<<<<'.length } };
}

export const mergeConflictIn = (text: string): Fault | undefined => mergeConflictAt(text.search(/^<{7} /m));

export const codeFenceAround = (text: string): Fault | undefined =>
  mishap(
    /^\s*(?:```|~~~)/.test(text) ? text.search(/\S/) : -1,
    'the content is wrapped in a Markdown code fence',
    'Delete the opening and closing lines of the code fence in {file}.',
  );

/** Only where a space is syntax: as indentation, or after a key or a list's dash. */
function noBreakSpaceIn(text: string): Fault | undefined {
  const match = /^ *(?:- ?|["']?[\w-]{1,60}["']?:)?\u00a0/m.exec(text);
  return mishap(
    match ? match.index + match[0].length - 1 : -1,
    'a no-break space stands where a plain space is needed',
    'Replace the no-break spaces (U+00A0) in {file} with plain spaces.',
  );
}

/** For a JSON or YAML text that did not parse. */
export const mishapInData = (text: string): Fault | undefined =>
  mergeConflictIn(text) ?? codeFenceAround(text) ?? noBreakSpaceIn(text);
