// Writing to the terminal or to --output.
import { causeOf, codeOf, GateError } from '../model/errors.js';
import { inert } from '../report/escape.js';
import { replaceFile } from '../sources/disk/write.js';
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
