import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { MAX_DEPTH } from '../model/limits.js';
import type { Fault } from '../model/rule.js';
import type { Span } from '../text/lines.js';
import { commonMistakeIn, syntaxFault, tooDeep } from './faults.js';

export interface ParsedJson {
  readonly root: Node;
  /** The first comment or trailing comma, which a strict reader refuses. */
  readonly extension: (Span & { readonly what: string }) | undefined;
}

const COMPLAINTS: Record<string, string> = {
  InvalidSymbol: 'unexpected text; keys and strings need straight double quotes',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end of the document',
  UnexpectedEndOfString: 'a string is not closed on its line',
  UnexpectedEndOfComment: 'a comment is not closed',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
  InvalidCharacter: 'a tab or other control character in a string must be escaped',
};

/** `end` is where parsing may stop. */
type Prescan = { readonly end: number; readonly extension?: ParsedJson['extension'] } | { readonly problem: Fault };

/** Goes through the tokens for the depth, and for comments and trailing commas. */
function prescan(text: string): Prescan {
  const scanner = createScanner(text, false);
  const open: string[] = [];
  let end = text.length;
  let comma: number | undefined;
  let extension: ParsedJson['extension'];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const first = text.charAt(start);
    if (first === '/') extension ??= { start, end: start + 2, what: 'a comment' };
    if (' \t\r\n/'.includes(first)) continue;
    if ((first === '{' || first === '[') && open.push(first) > MAX_DEPTH) return { problem: tooDeep(start) };
    if (first === '}' || first === ']') {
      if (open.pop() !== (first === '}' ? '{' : '[')) {
        end = start + 1; // What follows an unpaired bracket has no known depth, and the first error is all that is needed.
        break;
      }
      if (comma !== undefined) extension ??= { start: comma, end: comma + 1, what: 'a trailing comma' };
    }
    comma = first === ',' ? start : undefined;
  }
  return { end, extension };
}

export const valueOf = (node: Node): unknown => getNodeValue(node);

/** Reads JSON with positions. Depth is measured first, because the parser recurses. */
export function parseJson(text: string): ParsedJson | { readonly problem: Fault } {
  const scanned = prescan(text);
  if ('problem' in scanned) return scanned;
  const { end, extension } = scanned;
  const errors: ParseError[] = [];
  const root = parseTree(text.slice(0, end), errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (root && !fault) return { root, extension };
  const complaint = COMPLAINTS[fault ? printParseErrorCode(fault.error) : 'ValueExpected'];
  return {
    problem:
      commonMistakeIn(text) ??
      syntaxFault(`not valid JSON: ${complaint ?? 'a malformed number or escape'}`, fault?.offset ?? 0),
  };
}
