import type { SourceFile } from '../model/format.js';
import { MIB } from '../model/limits.js';
import type { Fault } from '../model/rule.js';
import { type Content, isBlob } from '../model/snapshot.js';
import { grouped } from '../text/phrases.js';
import { decode } from './decode.js';
import { tooLarge, unreadable } from './faults.js';

export type Opened = Pick<SourceFile, 'size' | 'bytes' | 'text' | 'fault'>;

/** Turns what was read into text, or into the one fault that says why there is none. */
export function openText(content: Content, maxBytes: number): Opened {
  const { size, bytes } = isBlob(content) ? content : { size: 0, bytes: new Uint8Array() };
  const failing = (fault: Fault): Opened => ({ size, bytes, text: '', fault });
  if (content === undefined) return failing({ ruleId: 'file/missing', message: 'the file does not exist' });
  if (!isBlob(content)) {
    return failing(
      unreadable(`the file cannot be read: ${content.failure}`, 'Make {file} an ordinary file that can be read.'),
    );
  }
  if (size > maxBytes)
    return failing(tooLarge(`the file has ${grouped(size)} bytes; the limit is ${maxBytes / MIB} MiB`));
  const text = decode(bytes);
  if (!/\S/.test(text)) return failing({ ruleId: 'file/empty', message: 'the file is empty' });
  if (!text.includes('\0')) return { size, bytes, text };
  const message = 'the file holds binary data, or UTF-16 with no byte-order mark';
  return failing(unreadable(message, 'Restore {file}, or save it as UTF-8.'));
}
