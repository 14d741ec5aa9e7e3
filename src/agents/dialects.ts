// How each agent names and shapes the same three hooks.
export const AGENTS = ['claude', 'codex', 'gemini', 'cursor', 'copilot'] as const;
export const MOMENTS = ['start', 'write', 'stop'] as const;

export type Agent = (typeof AGENTS)[number];
export type HookMoment = (typeof MOMENTS)[number];

/** Copilot in VS Code has no settings of its own: it runs the hooks of Copilot CLI and of Claude Code. */
export type HookCaller = Agent | 'vscode';

export interface HookSettings {
  readonly title: string;
  /** The project's file that holds the agent's hooks. */
  readonly path: string;
  /** The `version` that this file needs. */
  readonly version?: number;
  readonly events: Record<HookMoment, string>;
  /** Matches the tools that write a file. */
  readonly writers: string;
  /** One item of an event's list. */
  readonly entry: (command: string, matcher: string | undefined) => object;
}

const TIMEOUT_SECONDS = 30;
const CLAUDE_EVENTS = { start: 'SessionStart', write: 'PostToolUse', stop: 'Stop' };

const nested = (matcher: string | undefined, hook: object): object => ({
  matcher,
  hooks: [{ type: 'command', ...hook }],
});

export const SETTINGS: Record<Agent, HookSettings> = {
  claude: {
    title: 'Claude Code',
    path: '.claude/settings.json',
    events: CLAUDE_EVENTS,
    writers: 'Edit|MultiEdit|Write',
    entry: (command, matcher) => nested(matcher, { command, timeout: TIMEOUT_SECONDS }),
  },
  codex: {
    title: 'Codex',
    path: '.codex/hooks.json',
    events: CLAUDE_EVENTS,
    writers: 'apply_patch',
    entry: (command, matcher) => nested(matcher, { command, commandWindows: command, timeout: TIMEOUT_SECONDS }),
  },
  gemini: {
    title: 'Gemini CLI',
    path: '.gemini/settings.json',
    events: { start: 'SessionStart', write: 'AfterTool', stop: 'AfterAgent' },
    writers: 'write_file|replace',
    entry: (command, matcher) => nested(matcher, { command, timeout: TIMEOUT_SECONDS * 1000 }),
  },
  cursor: {
    title: 'Cursor',
    path: '.cursor/hooks.json',
    version: 1,
    events: { start: 'sessionStart', write: 'postToolUse', stop: 'stop' },
    writers: 'Write',
    entry: (command, matcher) => ({ command, matcher, timeout: TIMEOUT_SECONDS }),
  },
  copilot: {
    title: 'Copilot',
    path: '.github/hooks/handoff-gate.json',
    version: 1,
    events: { start: 'sessionStart', write: 'postToolUse', stop: 'agentStop' },
    writers: 'create|edit|str_replace_editor|apply_patch',
    entry: (bash, matcher) => ({ type: 'command', bash, powershell: bash, matcher, timeoutSec: TIMEOUT_SECONDS }),
  },
};

/** Whether settings, or a part of them, call the gate at this moment. */
export const callsHook = (settings: string, agent: Agent, moment: HookMoment): boolean =>
  settings.includes(`hook ${agent} ${moment}`);

const context = (hookEventName: string, additionalContext: string): object => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});

const block = (reason: string): object => ({ decision: 'block', reason });

/** Gemini CLI turns angle brackets in context into HTML entities, which the model would then copy into files. */
function forGemini(text: string): string {
  const worded = text.replace(/<!-- (handoff-gate-[\w-]+) -->/g, 'an HTML comment that says only $1');
  return /[<>]/.test(worded.replace(/^>/gm, ''))
    ? `${worded}\nAbove, &lt; and &gt; stand for plain angle brackets.`
    : worded;
}

/** The reply that gives the model a text. At `stop`, it also makes the agent work on. */
export const REPLIES: Record<HookCaller, (text: string, moment: HookMoment) => object> = {
  // Claude Code shows a blocked stop to the user as an error, and context as feedback.
  claude: (text, moment) => context(CLAUDE_EVENTS[moment], text),
  codex: (text, moment) => (moment === 'stop' ? block(text) : context(CLAUDE_EVENTS[moment], text)),
  gemini: (text, moment) =>
    moment === 'stop' ? block(text) : context(SETTINGS.gemini.events[moment], forGemini(text)),
  cursor: (text, moment) => (moment === 'stop' ? { followup_message: text } : { additional_context: text }),
  copilot: (text, moment) => (moment === 'stop' ? block(text) : { additionalContext: text }),
  vscode: (text, moment) =>
    moment === 'stop'
      ? { hookSpecificOutput: { hookEventName: CLAUDE_EVENTS.stop, ...block(text) } }
      : context(CLAUDE_EVENTS[moment], text),
};
