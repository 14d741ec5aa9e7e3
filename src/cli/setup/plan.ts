// init plans every step before it takes one. So a dry run shows the real plan, and bad input changes nothing.
import { dirname } from 'node:path';
import { GateError } from '../../model/errors.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { isBlob } from '../../model/snapshot.js';
import { decode, encodeLike } from '../../parse/decode.js';
import { type Directory, nearestWith } from '../../sources/disk/directory.js';
import { replaceFile } from '../../sources/disk/write.js';
import { mention } from '../../text/phrases.js';

export interface FileChange {
  readonly path: string;
  /** Undefined for a file that is not there yet. */
  readonly before: string | undefined;
  readonly after: string;
  /** What the user is told once it is made, without a full stop. */
  readonly done: string;
  /** What has to be committed, for teammates to get the change. */
  readonly toCommit: readonly string[];
  readonly make: () => void;
}

export interface SetupStep {
  readonly change?: FileChange;
  /** Shown in a dry run too. */
  readonly notes?: readonly string[];
}

export interface ProjectFile {
  readonly path: string;
  readonly text: string | undefined;
  /** Keeps the file's encoding. */
  changeTo(after: string, done: string): FileChange;
}

export const leftAlone = (place: string, reason: string): GateError =>
  new GateError(`${place}: ${reason}. Nothing was changed`);

/** For advice only, so a file that cannot be read, such as a link out of the repository, is no error. */
export function textIfReadable(directory: Directory, path: string): string {
  const content = directory.read(path, MAX_TEXT_BYTES, true);
  return content && isBlob(content) ? decode(content.bytes) : '';
}

export function projectFile(directory: Directory, path: string): ProjectFile {
  const file = directory.absolute(path);
  const content = directory.read(path, MAX_TEXT_BYTES, true);
  const refuse = (reason: string): GateError => leftAlone(mention(path), reason);
  if (content && !isBlob(content)) throw refuse(content.failure);
  if (content && content.size > MAX_TEXT_BYTES) throw refuse('it is too large to edit');
  const text = content && decode(content.bytes);
  const changeTo = (after: string, done: string): FileChange => {
    const existingParent = nearestWith('.', dirname(file)) ?? directory.root;
    if (!directory.contains(existingParent)) throw refuse('its directory is a link that leads out of the repository');
    const data = content ? encodeLike(content.bytes, after) : after;
    if (data === undefined) throw refuse('it is not valid UTF-8');
    const make = (): void => {
      replaceFile(file, data);
    };
    return { path, before: text, after, done, toCommit: [path], make };
  };
  return { path, text, changeTo };
}
