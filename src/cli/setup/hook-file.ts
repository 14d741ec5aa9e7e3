// Adds lines to a pre-commit hook, and keeps what the hook did before.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf, GateError } from '../../model/errors.js';
import { isOutside, relativePath } from '../../sources/disk/directory.js';
import { replaceFile } from '../../sources/disk/write.js';
import { lineEndOf } from '../../text/lines.js';
import { shellPath } from '../../text/shell.js';
import type { FileChange, SetupStep } from './plan.js';

const EXECUTABLE = 0o755;

/** A call of the gate that runs `check`. Neither `.handoff-gate.json` nor `handoff-gate status` counts. */
const CALL = /^[^#\n]*(?<![\w.-])handoff-gate(?![\w./-])(?!["']? +(?!check\b)[a-z])|# handoff-gate\r?$/m;

export const callsGate = (script: string): boolean => CALL.test(script.replace(/\becho [^;&|\n]*/g, ''));

const inWorkingTree = (...paths: string[]): string[] =>
  paths.filter((path) => !isOutside(path) && !path.startsWith('.git/'));

/** At the top, because an earlier `exit` or `exec` would keep the gate from running. */
function withGateFirst(script: string, lines: readonly string[]): string {
  const [preamble = ''] = /^(?:#!.*\r?(?:\n|$))?(?:\s*\. .*husky\.sh"?\r?\n)?/.exec(script) ?? [];
  const eol = lineEndOf(script);
  return preamble + (/[^\n]$/.test(preamble) ? eol : '') + lines.join(eol) + eol + script.slice(preamble.length);
}

/**
 * A hook may act on its own name, be a relative link, or use the files beside it. So it keeps its name, in a
 * directory at the same depth that links to each of its neighbours.
 */
function moveAside(hook: string, into: string, replacement: string): void {
  const [hooks, moved] = [dirname(hook), join(into, basename(hook))];
  try {
    mkdirSync(into);
    const neighbours = readdirSync(hooks).filter((name) => name !== basename(hook) && !name.endsWith('.sample'));
    for (const name of neighbours) symlinkSync(join('..', basename(hooks), name), join(into, name));
    renameSync(hook, moved);
    replaceFile(hook, replacement, EXECUTABLE);
  } catch (error) {
    if (lstatSync(moved, { throwIfNoEntry: false })) renameSync(moved, hook);
    rmSync(into, { recursive: true, force: true });
    throw new GateError(`cannot move ${hook} aside: ${causeOf(error)}`);
  }
}

/** For a hook that cannot be edited: a link, another language, or one that is switched off. */
function chainToEarlier(root: string, file: string, lines: readonly string[]): FileChange {
  const hooks = realpathSync.native(dirname(file));
  let into = `${hooks}.earlier`;
  while (lstatSync(into, { throwIfNoEntry: false })) into += '~';
  const handOver = [
    `earlier="$(dirname "$0")"/../${shellPath(basename(into))}/pre-commit`,
    '[ -e "$earlier" ] || echo "handoff-gate: the earlier hook did not run, because $earlier is missing." >&2',
    '[ ! -x "$earlier" ] || exec "$earlier" "$@"',
  ];
  const [path, after] = [relativePath(root, file), ['#!/bin/sh', ...lines, ...handOver, ''].join('\n')];
  const moved = relativePath(root, join(into, 'pre-commit'));
  return {
    path,
    before: '',
    after,
    done: `Hook: ${shellPath(path)} runs the gate, and then the earlier hook, which moved to ${shellPath(moved)}`,
    toCommit: inWorkingTree(path, dirname(moved)),
    make: () => {
      moveAside(join(hooks, 'pre-commit'), into, after);
    },
  };
}

/** Husky runs its files with sh, whatever their first line and mode. */
export function addToHook(root: string, file: string, lines: readonly string[], isHusky: boolean): SetupStep {
  const path = relativePath(root, file);
  const says = (what: string): string => `Hook: ${shellPath(path)} ${what}`;
  const stats = lstatSync(file, { throwIfNoEntry: false });
  // Latin-1 keeps every byte of a hook in any encoding.
  const script = existsSync(file) ? readFileSync(file, 'latin1') : '';
  const added = lines.map((line) => Buffer.from(line).toString('latin1'));
  const writing = (after: string, what: string, mode?: number): SetupStep => {
    const make = (): void => {
      replaceFile(file, Buffer.from(after, 'latin1'), mode);
    };
    return { change: { path, before: stats && script, after, done: says(what), toCommit: inWorkingTree(path), make } };
  };

  if (!stats) return writing(withGateFirst(isHusky ? '' : '#!/bin/sh\n', added), 'now checks each commit', EXECUTABLE);
  const isActive = isHusky || process.platform === 'win32' || (stats.mode & 0o100) !== 0;
  if (isActive && callsGate(script)) return { notes: [`${says('already calls the gate')}.`] };
  const isShell = /^#!.*\b(?:ba|da|z|k)?sh\b/.test(script) || !/^#!|\0/.test(script);
  if (!isHusky && !(stats.isFile() && isShell && isActive)) return { change: chainToEarlier(root, file, lines) };
  return writing(withGateFirst(script, added), 'now runs the gate first, and then what it ran before');
}
