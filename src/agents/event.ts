// Reads what an agent sends. The agents use different keys for the same things, and never one key for two.
import { resolve } from 'node:path';
import { GateError } from '../model/errors.js';
import { isRecord, tryParseJson } from '../text/values.js';
import type { Agent, HookCaller } from './dialects.js';

export interface AgentEvent {
  readonly caller: HookCaller;
  readonly conversationId: string | undefined;
  /** Where the agent works. Cursor may have several directories open. */
  readonly directories: readonly string[];
  /** The absolute paths that a tool wrote. */
  readonly written: readonly string[];
  /** The conversation goes on, with its earlier turns summarised. */
  readonly isAfterCompaction: boolean;
  /** False if a hook already made this turn go on, the turn was cut short, or the agent may not edit files. */
  readonly mayBeSentBack: boolean;
  /** Cursor says only whether a hook ever sent it back in this conversation. */
  readonly wasEverSentBack: boolean;
}

type Fields = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** Cursor and Copilot also run the hooks in Claude Code's settings, so the hook's own name may mislead. */
function callerOf(named: Agent, fields: Fields): HookCaller {
  if (named === 'copilot') return 'hook_event_name' in fields ? 'vscode' : named;
  if (named !== 'claude') return named;
  if ('cursor_version' in fields) return 'cursor';
  // Claude Code's own events have no time. The variable alone could be inherited from an outer agent.
  if (!('timestamp' in fields)) return named;
  return process.env.COPILOT_CLI ? 'copilot' : 'vscode';
}

const PATCH_HEADER = /^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm;

/** A tool's input is an object, JSON in a string, or the text of a patch. */
function pathsIn(input: unknown): string[] {
  if (isText(input)) {
    const parsed = tryParseJson(input);
    return isRecord(parsed) ? pathsIn(parsed) : [...input.matchAll(PATCH_HEADER)].map(([, path = '']) => path.trim());
  }
  // Copilot's str_replace_editor also reads files.
  if (!isRecord(input) || input.command === 'view') return [];
  const paths = [input.file_path, input.filePath, input.path, input.files].flat().filter(isText);
  return [...paths, ...[input.command, input.input, input.patch, input.replacements].flat().flatMap(pathsIn)];
}

/** VS Code ignores a hook's matcher, and so calls it after every tool. */
const isWriter = (tool: unknown): boolean => !isText(tool) || /create|edit|patch|replace|write/i.test(tool);

/** Cursor writes a Windows directory as /c:/work. */
const nativePath = (path: string): string => path.replace(/^\/(?=[a-z]:\/)/i, '');

export function eventFrom(named: Agent, fields: Fields): AgentEvent {
  const given = isText(fields.cwd) ? [fields.cwd] : [fields.workspace_roots].flat().filter(isText);
  const directories = (given.length > 0 ? given : ['.']).map((path) => resolve(nativePath(path)));
  const written = isWriter(fields.tool_name ?? fields.toolName) ? pathsIn(fields.tool_input ?? fields.toolArgs) : [];
  const mode = fields.permission_mode ?? fields.composer_mode;
  const isCutShort = fields.status === 'aborted' || fields.status === 'error';
  return {
    caller: callerOf(named, fields),
    conversationId: [fields.conversation_id, fields.session_id, fields.sessionId].find(isText),
    directories,
    written: written.map((path) => resolve(directories[0] ?? '', nativePath(path))),
    isAfterCompaction: fields.source === 'compact',
    mayBeSentBack: fields.stop_hook_active !== true && !isCutShort && mode !== 'plan' && mode !== 'ask',
    wasEverSentBack: Number(fields.loop_count) > 0,
  };
}

/** Undefined for text that is not, or not yet, a whole object. Trimming also drops byte-order marks. */
function parseFields(text: string): Fields | undefined {
  const fields = tryParseJson(text.trim());
  return isRecord(fields) ? fields : undefined;
}

const SILENCE_MS = 2000;
const MAX_LENGTH = 64 * 2 ** 20;

/** Some agents never close stdin, so this ends as soon as the event is whole, or nothing more comes. */
export function readFields(stdin: NodeJS.ReadStream): Promise<Fields> {
  return new Promise((succeed, fail) => {
    let text = '';
    const finish = (fields: Fields | undefined): void => {
      clearTimeout(timer);
      stdin.destroy();
      if (fields) succeed(fields);
      else fail(new GateError("expected the agent's event, as a JSON object on stdin"));
    };
    const giveUp = (): void => {
      finish(parseFields(text));
    };
    // On a busy machine the timer may fire before input that is waiting has been read.
    const timer = setTimeout(() => setImmediate(giveUp), SILENCE_MS);
    stdin.setEncoding('utf8').on('end', giveUp).on('error', giveUp);
    stdin.on('data', (chunk: string) => {
      text += chunk;
      timer.refresh();
      const fields = chunk.trimEnd().endsWith('}') ? parseFields(text) : undefined;
      if (fields ?? text.length > MAX_LENGTH) finish(fields);
    });
  });
}
