// Every write goes to a temporary file first, so that an interruption or a full disk damages nothing.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  linkSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf, codeOf, GateError } from '../../model/errors.js';

type Data = string | Uint8Array;

/** With a handler, a signal waits for the synchronous write to finish, and no temporary file is left. */
function deferSignals(): void {
  for (const [signal, exitCode] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(exitCode));
  }
}

function reporting<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new GateError(`cannot write ${file}: ${causeOf(error)}`);
  }
}

function throughTemporary<T>(file: string, data: Data, place: (temporary: string) => T): T {
  deferSignals();
  mkdirSync(dirname(file), { recursive: true });
  const temporary = join(
    dirname(file),
    `.${basename(file).slice(0, 40)}.${process.pid}.${Math.random().toString(36).slice(2)}.tmp`,
  );
  try {
    writeFileSync(temporary, data, { flag: 'wx', flush: true });
    return place(temporary);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Keeps the file's permissions, and writes through a link rather than over it. */
export function replaceFile(file: string, data: Data, mode?: number): void {
  reporting(file, () => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) {
      writeFileSync(file, data); // A device or a pipe must not be replaced.
      return;
    }
    if (stats) accessSync(file, constants.W_OK);
    const target = stats ? realpathSync.native(file) : file;
    throughTemporary(target, data, (temporary) => {
      const permissions = mode ?? stats?.mode;
      if (permissions !== undefined) chmodSync(temporary, permissions);
      renameSync(temporary, target);
    });
  });
}

/** False if the file exists. Of any number of simultaneous calls, exactly one gets true. */
export function createFile(file: string, data: Data): boolean {
  const claim = (temporary: string): boolean => {
    try {
      try {
        linkSync(temporary, file);
      } catch (error) {
        if (codeOf(error) === 'EEXIST') throw error;
        copyFileSync(temporary, file, constants.COPYFILE_EXCL); // Some file systems have no hard links.
      }
      return true;
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false;
      throw error;
    }
  };
  return reporting(file, () => throughTemporary(file, data, claim));
}
