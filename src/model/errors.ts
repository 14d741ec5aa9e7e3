import { brief } from '../text/phrases.js';

/** The gate could not check. The message is one line for the user, and names the cause. */
export class GateError extends Error {
  override readonly name = 'GateError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file size limit is reached',
  EISDIR: 'it is a directory',
  ELOOP: 'its symbolic links form a loop',
  ENOENT: 'no such file or directory',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is not a directory',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

/** A system error in plain words. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error) ?? ''] ?? messageOf(error);

/** One line, and never a stack trace. */
export const describeFailure = (error: unknown): string =>
  `${error instanceof GateError ? '' : 'unexpected error: '}${brief(messageOf(error), 600)}`;

/** Outside git, a walk that the user did not ask for stops at a limit on the number of files. */
export class TooManyFiles extends Error {}
