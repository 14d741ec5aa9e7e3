import { GateError } from '../model/errors.js';
import { MIB } from '../model/limits.js';
import { type Content, isBlob } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';

/** The text of a file that the run cannot do without. */
export function requiredText(content: Content, what: string, maxBytes: number): string {
  if (!isBlob(content)) throw new GateError(`cannot read ${what}: ${content?.failure ?? 'no such file'}`);
  if (content.size > maxBytes) throw new GateError(`${what} is over the limit of ${maxBytes / MIB} MiB`);
  return decode(content.bytes);
}
