import { GateError } from '../model/errors.js';
import { MAX_TOKEN_LIST_BYTES } from '../model/limits.js';
import type { Content } from '../model/snapshot.js';
import { tryParseJson } from '../text/values.js';
import { requiredText } from './required-text.js';

/** Consumed tokens: one a line, or a JSON array. */
export function parseTokenList(content: Content, path: string): Set<string> {
  const what = `the consumed-token list ${path}`;
  const text = requiredText(content, what, MAX_TOKEN_LIST_BYTES).trim();
  // JSON under a comment or a fence must not pass for lines that match no token.
  const isJson = /^[[{]/m.test(text);
  const tokens = isJson ? tryParseJson(text) : text.split(/[\r\n]+/);
  if (!Array.isArray(tokens) || !tokens.every((token) => typeof token === 'string' || typeof token === 'number')) {
    throw new GateError(`${what} must hold one token a line, or only a JSON array of strings`);
  }
  return new Set(tokens.map((token) => String(token).trim()));
}
