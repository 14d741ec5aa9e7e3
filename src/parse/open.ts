import { decode } from './decode.js';
import { FILE_RULES } from '../engine/file-rules.js';
import { MAX_DEPTH, MIB } from '../model/limits.js';
import type { Problem } from '../model/legacy.js';
import { type Content, isBlob } from '../model/snapshot.js';
import { grouped } from '../text/phrases.js';

export type Opened = { readonly text: string; readonly warnings: readonly Problem[] } | { readonly problem: Problem };

/** The reason to skip a file whose real content is kept somewhere else. */
export function standInReason(content: Content): string | undefined {
  if (!isBlob(content)) return undefined;
  const head = Buffer.from(content.bytes.subarray(0, 32)).toString('latin1');
  if (head.startsWith('\0GITCRYPT')) return 'encrypted by git-crypt, so its content is not available';
  return head.startsWith('version https://git-lfs') ? 'a Git LFS pointer, so its content is not available' : undefined;
}

export const SYMLINK_REASON = 'a symbolic link, which is not followed';

export const tooDeep = (offset: number): Problem => ({
  rule: FILE_RULES.tooDeep,
  message: `nested deeper than the limit of ${MAX_DEPTH} levels`,
  at: { start: offset, end: offset + 1 },
});

export const syntaxProblem = (message: string, offset: number): Problem => ({
  rule: FILE_RULES.unreadable,
  message,
  at: { start: offset, end: offset + 1 },
});

function encodingWarning(text: string): Problem {
  const start = text.search(/[\u0080-\u00ff]/);
  return { rule: FILE_RULES.encoding, message: 'not valid UTF-8; read as Latin-1', at: { start, end: start + 1 } };
}

/** Turns what was read into text, or into the one problem that says why there is none. */
export function openText(content: Content, maxBytes: number): Opened {
  if (content === undefined) return { problem: { rule: FILE_RULES.missing, message: 'the file does not exist' } };
  const unreadable = (message: string, recovery: string): Opened => ({
    problem: { rule: FILE_RULES.unreadable, message, recovery },
  });
  if (!isBlob(content)) {
    return unreadable(`the file cannot be read: ${content.failure}`, 'Make {file} an ordinary file that can be read.');
  }
  if (content.size > maxBytes) {
    const message = `the file has ${grouped(content.size)} bytes; the limit is ${maxBytes / MIB} MiB`;
    return { problem: { rule: FILE_RULES.tooLarge, message } };
  }
  const { text, encoding } = decode(content.bytes);
  if (!/\S/.test(text)) return { problem: { rule: FILE_RULES.empty, message: 'the file is empty' } };
  if (text.includes('\0')) {
    return unreadable('the file holds binary data, not UTF-8 or UTF-16 text', 'Restore {file}, or save it as UTF-8.');
  }
  return { text, warnings: encoding === 'latin1' ? [encodingWarning(text)] : [] };
}
