import { Composer, type CST, type Document, Lexer, Parser } from 'yaml';
import { messageOf } from '../model/errors.js';
import { MAX_DEPTH } from '../model/limits.js';
import type { Fault } from '../model/rule.js';
import { brief } from '../text/phrases.js';
import { commonMistakeIn, syntaxFault, tooDeep } from './faults.js';

export interface ParsedYaml {
  readonly document: Document.Parsed;
  readonly value: unknown;
  /** Where a second document with content starts. */
  readonly secondDocument: number | undefined;
}

/** The parser searches the whole document for each alias. */
const MAX_ALIASES = 1000;

const COMPLAINTS: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: 'a value that contains a colon and a space needs quotes',
  BAD_SCALAR_START: 'a value that starts with a backtick, @ or % needs quotes',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
};

/** Aliases can also make a value deep, or make it contain itself. */
function exceedsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => exceedsDepth(inner, depth + 1));
}

/** Reads YAML with positions. Depth is watched while lexing, because composing recurses. */
export function parseYaml(source: string): ParsedYaml | { readonly problem: Fault } {
  const text = source.replace(/\r(?!\n)/g, '\n');
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let aliases = 0;
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > MAX_DEPTH + 2) return { problem: tooDeep(parser.offset) };
    if (lexeme.startsWith('*') && ++aliases > MAX_ALIASES) {
      return { problem: syntaxFault(`the YAML has more than ${MAX_ALIASES} aliases`, parser.offset) };
    }
  }
  tokens.push(...parser.end());

  // The parser's own check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'error' });
  const documents = [...composer.compose(tokens, true, text.length)];
  const [fault] = documents.flatMap(({ errors }) => errors.slice(0, 1));
  if (fault) {
    const complaint = COMPLAINTS[fault.code] ?? brief(fault.message, 120);
    return { problem: commonMistakeIn(text) ?? syntaxFault(`not valid YAML: ${complaint}`, fault.pos[0]) };
  }
  const filled = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  const document = filled[0] ?? documents[0];
  if (!document) return { problem: syntaxFault('not valid YAML: there is no document', 0) };
  try {
    const value: unknown = document.toJS();
    return exceedsDepth(value, 1) ? { problem: tooDeep(0) } : { document, value, secondDocument: filled[1]?.range[0] };
  } catch (error) {
    return { problem: syntaxFault(`the YAML cannot be expanded: ${brief(messageOf(error), 120)}`, 0) };
  }
}
