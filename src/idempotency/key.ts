export const MAX_KEY_LENGTH = 255;

// The IETF draft makes the header a structured-field string (RFC 8941). Parameters after it have no meaning here.
const PRINTABLE = String.raw`[ !#-[\]-~]`;
const ESCAPED = String.raw`\\["\\]`;
const QUOTED = new RegExp(`^"((?:${PRINTABLE}|${ESCAPED})*)"(?:;.*)?$`);

/** The key in an `Idempotency-Key` header, or undefined if it is not valid. Most clients send it without quotes. */
export function parseKey(header: string): string | undefined {
  const key = header.startsWith('"') ? QUOTED.exec(header)?.[1]?.replace(/\\(.)/g, '$1') : header;
  return key && key.length <= MAX_KEY_LENGTH ? key : undefined;
}
