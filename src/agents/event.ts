// Reads what an agent sends. The agents use different keys for the same things, and never one key for two.
import { resolve } from 'node:path';
import { GateError } from '../model/errors.js';
import { isRecord, tryParseJson } from '../text/values.js';

export interface AgentEvent {
  /** Where the agent works. Cursor may have several directories open. */
  readonly directories: readonly string[];
  /** The absolute paths that a tool wrote. */
  readonly written: readonly string[];
  /** False if the agent was already sent back, or its turn was cut short. */
  readonly mayBeSentBack: boolean;
  readonly fields: Record<string, unknown>;
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

const PATCH_HEADER = /^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm;

/** A tool's input is an object, JSON in a string, or the text of a patch. */
function pathsIn(input: unknown): string[] {
  if (isText(input)) {
    const parsed = tryParseJson(input);
    return isRecord(parsed) ? pathsIn(parsed) : [...input.matchAll(PATCH_HEADER)].map(([, path = '']) => path.trim());
  }
  if (!isRecord(input)) return [];
  const patches = [input.command, input.input, input.patch].flat().filter(isText);
  return [...[input.file_path, input.path].filter(isText), ...patches.flatMap(pathsIn)];
}

/** Cursor writes a Windows directory as /c:/work. */
const nativePath = (path: string): string => path.replace(/^\/(?=[a-z]:\/)/i, '');

/** Undefined for text that is not, or not yet, a whole event. Trimming also drops byte-order marks. */
function parseEvent(text: string): AgentEvent | undefined {
  const fields = tryParseJson(text.trim());
  if (!isRecord(fields)) return undefined;
  const named = isText(fields.cwd) ? [fields.cwd] : [fields.workspace_roots].flat().filter(isText);
  const directories = (named.length > 0 ? named : ['.']).map((path) => resolve(nativePath(path)));
  const wasSentBack = fields.stop_hook_active === true || Number(fields.loop_count) > 0;
  return {
    directories,
    written: pathsIn(fields.tool_input ?? fields.toolArgs).map((path) =>
      resolve(directories[0] ?? '', nativePath(path)),
    ),
    mayBeSentBack: !wasSentBack && fields.status !== 'aborted' && fields.status !== 'error',
    fields,
  };
}

const SILENCE_MS = 2000;
const MAX_LENGTH = 64 * 2 ** 20;

/** Some agents never close stdin, so this ends as soon as the event is whole, or nothing more comes. */
export function readEvent(stdin: NodeJS.ReadStream): Promise<AgentEvent> {
  return new Promise((succeed, fail) => {
    let text = '';
    const finish = (event: AgentEvent | undefined): void => {
      clearTimeout(timer);
      stdin.destroy();
      if (event) succeed(event);
      else fail(new GateError("expected the agent's event, as a JSON object on stdin"));
    };
    const giveUp = (): void => {
      finish(parseEvent(text));
    };
    // On a busy machine the timer may fire before input that is waiting has been read.
    const timer = setTimeout(() => setImmediate(giveUp), SILENCE_MS);
    stdin.setEncoding('utf8').on('end', giveUp).on('error', giveUp);
    stdin.on('data', (chunk: string) => {
      text += chunk;
      timer.refresh();
      const event = chunk.trimEnd().endsWith('}') ? parseEvent(text) : undefined;
      if (event ?? text.length > MAX_LENGTH) finish(event);
    });
  });
}
