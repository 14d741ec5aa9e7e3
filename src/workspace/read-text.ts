import { MAX_TEXT_BYTES } from '../model/limits.js';
import { isBlob } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { readFile } from '../sources/disk/directory.js';

/** A settings file's text, or its start if it is very large. Undefined for one that is missing or cannot be read. */
export function readText(file: string): string | undefined {
  const content = readFile(file, MAX_TEXT_BYTES);
  return isBlob(content) ? decode(content.bytes) : undefined;
}
