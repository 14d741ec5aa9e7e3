import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasContextName } from '../formats/context/context-paths.js';
import { hasPacketName, hasPacketSuffix, RECEIPT_DIRECTORY } from '../formats/handoff/names.js';
import { causeOf, codeOf, GateError } from '../model/errors.js';
import { inert } from '../report/escape.js';
import { replaceFile } from '../sources/disk/write.js';
import { mention } from '../text/phrases.js';
import type { Options } from './args.js';

const ignore = (): void => undefined;

function write(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  // The callback gets the error; without a listener it would also be thrown.
  if (!stream.listeners('error').includes(ignore)) stream.on('error', ignore);
  return new Promise((settle) => {
    try {
      stream.write(text, settle);
    } catch (error) {
      settle(error);
    }
  });
}

/** A reader that has closed the pipe has all that it wants. */
export async function print(text: string): Promise<void> {
  const error = await write(process.stdout, text);
  if (error && codeOf(error) !== 'EPIPE' && codeOf(error) !== 'EOF')
    throw new GateError(`cannot write the output: ${causeOf(error)}`);
}

/** Lines for a person. They may hold text from the repository. */
export async function say(...lines: string[]): Promise<void> {
  await print(`${inert(lines.join('\n'))}\n`);
}

/** The same, on stderr. */
export async function warn(...lines: string[]): Promise<void> {
  await write(process.stderr, `${inert(lines.join('\n'))}\n`);
}

/** By identity, so that a link or another letter case does not get past it. */
function identityOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined; // Reading or writing it reports the cause.
  }
}

export function refuseToOverwrite({ output }: Options, inputs: readonly string[]): void {
  const target = output === undefined ? undefined : identityOf(output);
  if (output === undefined || target === undefined) return;
  const refusal = (what: string): GateError =>
    new GateError(`--output would overwrite ${mention(output)}, which ${what}; choose another file`);
  if (inputs.some((input) => identityOf(input) === target)) throw refusal('this run reads');
  const path = resolve(output).replaceAll('\\', '/');
  if (hasPacketName(path) || hasPacketSuffix(path)) throw refusal('is named as a packet');
  if (/\/hand-?o(?:ff|ver)\.(?:md|txt)$/i.test(path)) throw refusal('is named as a handoff');
  if (hasContextName(path)) throw refusal('is named as a context file');
  if (path.includes(`/${RECEIPT_DIRECTORY}/`)) throw refusal('is a receipt');
}

/** For a command that has no findings to list, which is all that SARIF and GitLab's report hold. */
export function refuseSarif(command: string, { format }: Options): void {
  const form = format === 'sarif' ? 'SARIF' : format === 'gitlab' && 'GitLab';
  if (form) throw new GateError(`${command} has no ${form} form; use text, json or markdown`);
}

export async function deliver(text: string, { output }: Options): Promise<void> {
  if (output === undefined || output === '-') await print(text);
  else replaceFile(output, text);
}

export function wantsColour({ output }: Options): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (output !== undefined || NO_COLOR) return false;
  return FORCE_COLOR === undefined ? process.stdout.isTTY && TERM !== 'dumb' : !/^(?:0|false)$/.test(FORCE_COLOR);
}

const PROGRESS_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 100;

/** Shows a count on a terminal once the work has taken a second. */
export async function withProgress<T>(work: (onFile: () => void) => Promise<T>): Promise<T> {
  const state = { files: 0, due: Date.now() + PROGRESS_AFTER_MS, shown: false };
  const draw = (): void => {
    if (Date.now() < state.due) return;
    state.due = Date.now() + PROGRESS_EVERY_MS;
    state.shown = process.stderr.isTTY;
    if (state.shown) process.stderr.write(`\rhandoff-gate: checking… ${state.files} files read`);
  };
  // The timer covers a slow git, and the callback covers work that keeps timers from firing.
  const timer = setTimeout(draw, PROGRESS_AFTER_MS + 1);
  try {
    return await work(() => {
      state.files += 1;
      draw();
    });
  } finally {
    clearTimeout(timer);
    if (state.shown) process.stderr.write('\r\x1b[K');
  }
}
