// How each agent names and shapes the same three hooks.
export const AGENTS = ['claude', 'codex', 'gemini', 'cursor', 'copilot'] as const;
export const MOMENTS = ['start', 'write', 'stop'] as const;

export type Agent = (typeof AGENTS)[number];
export type Moment = (typeof MOMENTS)[number];

export interface Dialect {
  readonly title: string;
  /** The project's settings file that holds its hooks. */
  readonly settings: string;
  /** What that file needs beside `hooks`. */
  readonly header?: { readonly version: number };
  readonly events: Record<Moment, string>;
  /** Matches the tools that write a file. */
  readonly writers: string;
  /** One item of an event's list in the settings. */
  readonly entry: (command: string, matcher: string | undefined) => object;
  /** The reply that gives the model something to read. */
  readonly inform: (text: string, event: string) => object;
  /** The reply that makes it work on. */
  readonly sendBack: (text: string) => object;
}

const TIMEOUT_SECONDS = 30;

const nested = (timeout: number): Pick<Dialect, 'entry' | 'inform' | 'sendBack'> => ({
  entry: (command, matcher) => ({ matcher, hooks: [{ type: 'command', command, timeout }] }),
  inform: (additionalContext, hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  sendBack: (reason) => ({ decision: 'block', reason }),
});

export const DIALECTS: Record<Agent, Dialect> = {
  claude: {
    title: 'Claude Code',
    settings: '.claude/settings.json',
    events: { start: 'SessionStart', write: 'PostToolUse', stop: 'Stop' },
    writers: 'Edit|MultiEdit|Write',
    ...nested(TIMEOUT_SECONDS),
  },
  codex: {
    title: 'Codex',
    settings: '.codex/hooks.json',
    events: { start: 'SessionStart', write: 'PostToolUse', stop: 'Stop' },
    writers: 'apply_patch',
    ...nested(TIMEOUT_SECONDS),
  },
  gemini: {
    title: 'Gemini CLI',
    settings: '.gemini/settings.json',
    events: { start: 'SessionStart', write: 'AfterTool', stop: 'AfterAgent' },
    writers: 'write_file|replace',
    ...nested(TIMEOUT_SECONDS * 1000),
  },
  cursor: {
    title: 'Cursor',
    settings: '.cursor/hooks.json',
    header: { version: 1 },
    events: { start: 'sessionStart', write: 'postToolUse', stop: 'stop' },
    writers: 'Write',
    entry: (command, matcher) => ({ command, matcher, timeout: TIMEOUT_SECONDS }),
    inform: (text) => ({ additional_context: text }),
    sendBack: (text) => ({ followup_message: text }),
  },
  copilot: {
    title: 'Copilot',
    settings: '.github/hooks/handoff-gate.json',
    header: { version: 1 },
    events: { start: 'sessionStart', write: 'postToolUse', stop: 'agentStop' },
    writers: 'create|edit|apply_patch',
    entry: (bash, matcher) => ({ type: 'command', bash, matcher, timeoutSec: TIMEOUT_SECONDS }),
    inform: (additionalContext) => ({ additionalContext }),
    sendBack: (reason) => ({ decision: 'block', reason }),
  },
};

/** Whether settings, or a part of them, call the gate at this moment. */
export const callsHook = (settings: string, agent: Agent, moment: Moment): boolean =>
  settings.includes(`hook ${agent} ${moment}`);
