import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says UTF-16. The mark is dropped, and a bad byte becomes U+FFFD. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);

function encodeAs(original: Uint8Array, text: string): Buffer {
  const marked = getBOMEncoding(original);
  const bytes = Buffer.from(marked ? `\ufeff${text}` : text, marked?.startsWith('utf-16') ? 'utf16le' : 'utf8');
  return marked === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Whether `text`, which is what `bytes` decode to, lost nothing. */
export const isDecodedWhole = (bytes: Uint8Array, text: string): boolean =>
  !text.includes('\ufffd') || encodeAs(bytes, text).equals(bytes);

/** Edited text in the encoding of the original. Undefined if that has bad bytes, which writing it back would lose. */
export const encodeLike = (original: Uint8Array, edited: string): Uint8Array | undefined =>
  isDecodedWhole(original, decode(original)) ? encodeAs(original, edited) : undefined;
