// Adds lines to a pre-commit hook, and keeps what the hook did before.
import { existsSync, lstatSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '../../sources/disk/write.js';
import { lineEndOf } from '../../text/lines.js';

const EXECUTABLE = 0o755;

/** The name as a word of its own, so not `.handoff-gate.json`. */
export const callsGate = (script: string): boolean =>
  /^[^#\n]*(?<![\w.-])handoff-gate(?![\w./-])|# handoff-gate\r?$/m.test(script);

/** At the top, because an earlier `exit` or `exec` would keep the gate from running. */
function withGateFirst(script: string, lines: readonly string[]): string {
  const [preamble = ''] = /^(?:#!.*\r?(?:\n|$))?(?:\s*\. .*husky\.sh"?\r?\n)?/.exec(script) ?? [];
  const eol = lineEndOf(script);
  return preamble + (/[^\n]$/.test(preamble) ? eol : '') + lines.join(eol) + eol + script.slice(preamble.length);
}

/** For a hook that cannot be edited: a link, another language, or one that is switched off. */
function chainToEarlier(file: string, lines: readonly string[]): string {
  let name = 'pre-commit.earlier';
  while (lstatSync(join(dirname(file), name), { throwIfNoEntry: false })) name += '~';
  const handOver = [`earlier="$(dirname "$0")/${name}"`, '[ ! -x "$earlier" ] || exec "$earlier" "$@"'];
  renameSync(file, join(dirname(file), name));
  try {
    replaceFile(file, ['#!/bin/sh', ...lines, ...handOver, ''].join('\n'), EXECUTABLE);
  } catch (error) {
    renameSync(join(dirname(file), name), file);
    throw error;
  }
  return `now runs the gate; the earlier hook is kept beside it as ${name}, and runs as it did`;
}

/** Says what it did. Husky runs its files with sh, whatever their first line and mode. */
export function addToHook(file: string, lines: readonly string[], isHusky: boolean): string {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) {
    replaceFile(file, [...(isHusky ? [] : ['#!/bin/sh']), ...lines, ''].join('\n'), EXECUTABLE);
    return 'now checks each commit';
  }
  // Latin-1 keeps every byte of a hook in any encoding.
  const script = existsSync(file) ? readFileSync(file, 'latin1') : '';
  const isActive = isHusky || process.platform === 'win32' || (stats.mode & 0o100) !== 0;
  if (isActive && callsGate(script)) return 'already calls the gate';
  const isShell = /^#!.*\b(?:ba|da|z|k)?sh\b/.test(script) || !/^#!|\0/.test(script);
  if (!isHusky && !(stats.isFile() && isShell && isActive)) return chainToEarlier(file, lines);
  const added = lines.map((line) => Buffer.from(line).toString('latin1'));
  replaceFile(file, Buffer.from(withGateFirst(script, added), 'latin1'));
  return 'now runs the gate first, and then what it ran before';
}
