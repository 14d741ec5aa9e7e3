import { isUtf8 } from 'node:buffer';

export interface Decoded {
  /** Without the byte-order mark. Line ends are as they were. */
  readonly text: string;
  /** `latin1` is the fallback for bytes that are not UTF-8: it loses nothing. */
  readonly encoding: 'utf8' | 'utf16le' | 'utf16be' | 'latin1';
  /** Turns edited text back into bytes in the same encoding, with the same mark. */
  encode(text: string): Uint8Array;
}

function detect(bytes: Buffer): [Decoded['encoding'], markLength: number] {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return ['utf16le', 2];
  if (first === 0xfe && second === 0xff) return ['utf16be', 2];
  if (first && second === 0 && third && fourth === 0) return ['utf16le', 0];
  if (first === 0 && second && third === 0 && fourth) return ['utf16be', 0];
  return [isUtf8(bytes) ? 'utf8' : 'latin1', first === 0xef && second === 0xbb && third === 0xbf ? 3 : 0];
}

const swapped = (bytes: Buffer): Buffer => Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16();

export function decode(source: Uint8Array): Decoded {
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.byteLength);
  const [encoding, markLength] = detect(bytes);
  const body = bytes.subarray(markLength);
  return {
    text: encoding === 'utf16be' ? swapped(body).toString('utf16le') : body.toString(encoding),
    encoding,
    encode: (text) =>
      Buffer.concat([
        bytes.subarray(0, markLength),
        encoding === 'utf16be' ? swapped(Buffer.from(text, 'utf16le')) : Buffer.from(text, encoding),
      ]),
  };
}
