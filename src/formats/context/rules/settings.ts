// Hooks, MCP servers and plugins that an agent drops. Only their form is checked: lists of allowed values go out of date.
// Sources: the pages on hooks, MCP, plugins and debugging in code.claude.com/docs, and each other agent's page on hooks.
import type { Node } from 'jsonc-parser';
import { messageOf } from '../../../model/errors.js';
import { defineRule, type Example, fileExample, type Problem } from '../../../model/rule.js';
import type { Span } from '../../../text/lines.js';
import { baseName, resolveWithin } from '../../../text/paths.js';
import { brief, quote } from '../../../text/phrases.js';
import { pluginOfManifest } from '../read/published.js';
import {
  type Hook,
  hooksOf,
  itemsOf,
  nodeAt,
  parsedJsonOf,
  propertiesOf,
  rootOf,
  serversOf,
  stringsOf,
  type StringValue,
} from '../read/settings.js';
import { brokenPointers, type ContextSubject, mayExist } from '../subject.js';

const CLAUDE_SETTINGS = /(?:^|\/)\.claude\/settings[^/]*$/;

/** Of a list or an object, only its opening bracket. */
const spanOf = ({ offset, length, children }: Node): Span => ({ start: offset, end: offset + (children ? 1 : length) });

const hasText = (node: Node | undefined, ...keys: string[]): boolean =>
  keys.some((key) => stringsOf(nodeAt(node, key)).some(({ value }) => value.trim() !== ''));

const settingsRoot = ({ file, role }: ContextSubject): Node | undefined =>
  role.kind === 'settings' && file.kind === 'file' ? rootOf(file) : undefined;

/** Claude Code's own settings, or a file of one of its plugins. */
async function isForClaude({ file, role, run }: ContextSubject): Promise<boolean> {
  if (CLAUDE_SETTINGS.test(file.path) || file.path === '.mcp.json' || file.path.includes('.claude-plugin/'))
    return true;
  const manifest = role.portableIn === undefined ? undefined : resolveWithin(role.portableIn, '.claude-plugin');
  return (
    manifest !== undefined &&
    !/\.\w+-plugin\//.test(file.path) &&
    (await run.repo.tree()).kindOf(manifest) === 'directory'
  );
}

const json = (path: string, value: object): Example => fileExample(path, JSON.stringify(value));

async function tomlProblem(text: string): Promise<Problem | undefined> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    parse(text);
    return undefined;
  } catch (error) {
    const linesAbove = error instanceof TomlError ? text.split('\n').slice(0, error.line - 1) : [];
    const start = linesAbove.reduce((sum, { length }) => sum + length + 1, 0);
    return { message: brief(messageOf(error).split('\n')[0] ?? '', 120), at: { start, end: start + 1 } };
  }
}

const settingsSyntax = defineRule<ContextSubject>({
  id: 'context/settings-syntax',
  group: 'health',
  severity: 'warning',
  reason:
    'An agent that cannot parse its settings runs without their hooks, servers and permissions. Claude Code allows no comment or trailing comma.',
  recovery: 'Fix the syntax of {file} at the line shown.',
  bad: () => fileExample('.claude/settings.json', '{ "hooks": { "Stop": [ }'),
  good: () => fileExample('.claude/settings.json', '{ "hooks": { "Stop": [] } }'),
  async *check(subject) {
    const { file, text, role } = subject;
    if (role.kind !== 'settings' || file.kind !== 'file' || text === '') return;
    if (file.path.endsWith('.toml')) {
      const problem = await tomlProblem(text);
      if (problem) yield problem;
      return;
    }
    const parsed = parsedJsonOf(file);
    if ('problem' in parsed) yield { message: parsed.problem.message, at: parsed.problem.at };
    else if (parsed.root.type !== 'object')
      yield { message: 'the settings are not a JSON object', at: spanOf(parsed.root) };
    else if (parsed.extension && (await isForClaude(subject)))
      yield { message: `has ${parsed.extension.what}, so Claude Code cannot parse it`, at: parsed.extension };
  },
});

/** For each type of hook, the keys that can say what it does. */
const ACTION_KEYS = new Map([
  ['command', ['command', 'bash', 'powershell', 'commandWindows', 'exec', 'windows', 'linux', 'osx']],
  ['prompt', ['prompt']],
  ['agent', ['prompt']],
  ['http', ['url']],
]);

function handlerFault({ handler, group }: Hook, needsGroups: boolean): string | undefined {
  if (needsGroups && !group) return 'is not inside a "hooks" list';
  const type: unknown = nodeAt(handler, 'type')?.value;
  const name = typeof type === 'string' ? type : 'command';
  const meant = name.normalize('NFKC').toLowerCase().replace(/\W/g, '') || 'command';
  if (meant !== name && ACTION_KEYS.has(meant)) return `has the type ${quote(name)} in place of "${meant}"`;
  const keys = ACTION_KEYS.get(name);
  if (keys && !hasText(handler, ...keys)) return `has no "${keys[0] ?? ''}"`;
  return needsGroups && type === undefined ? 'has no "type"' : undefined;
}

function matcherFault({ type, value }: Node): string | undefined {
  if (type !== 'string') return type === 'null' ? undefined : 'is not a string';
  try {
    if (value !== '*') RegExp(String(value));
    return undefined;
  } catch {
    return 'is not a valid regular expression';
  }
}

/** Claude Code's events are written like PreToolUse, and each has a list. */
function* claudeEventProblems(root: Node, path: string): Generator<Problem> {
  const hooks = nodeAt(root, 'hooks');
  const stray = propertiesOf(root).find(({ name, value }) => /^[A-Z]/.test(name) && nodeAt(itemsOf(value)[0], 'hooks'));
  if (stray)
    yield { message: `${quote(stray.name)} is outside "hooks", so its hooks never run`, at: spanOf(stray.key) };
  // A plugin's manifest may name files here.
  if (hooks && hooks.type !== 'object' && baseName(path) !== 'plugin.json')
    yield { message: '"hooks" is not an object of events, so no hook runs', at: spanOf(hooks) };
  for (const { name, key, value } of propertiesOf(hooks)) {
    if (/^[A-Z]/.test(name) && value.type !== 'array')
      yield { message: `the hooks of ${quote(name)} are not a list, so they never run`, at: spanOf(key) };
    else if (/^[a-z]/.test(name) && itemsOf(value).length > 0 && CLAUDE_SETTINGS.test(path))
      yield { message: `${quote(name)} is no event: Claude Code writes them like "PreToolUse"`, at: spanOf(key) };
  }
}

const onStop = (handler: object): Example => json('.claude/settings.json', { hooks: { Stop: [{ hooks: [handler] }] } });

const hookEntry = defineRule<ContextSubject>({
  id: 'context/hook-entry',
  group: 'health',
  severity: 'warning',
  reason:
    'An agent skips a hook that has nothing to run or is in the wrong place, so the check that it stands for never happens.',
  recovery: "Complete the hook in {file}, in the form that its agent's documentation shows.",
  bad: () => onStop({ type: 'command' }),
  good: () => onStop({ type: 'command', command: 'true' }),
  async *check(subject) {
    const root = settingsRoot(subject);
    if (!root) return;
    const { path } = subject.file;
    // A plugin for several agents may keep Cursor's or Copilot's hooks there, which have a version.
    const isClaude = (await isForClaude(subject)) && !(baseName(path) === 'hooks.json' && nodeAt(root, 'version'));
    if (isClaude) yield* claudeEventProblems(root, path);
    const hooks = hooksOf(root);
    for (const hook of hooks) {
      const fault = handlerFault(hook, isClaude || /(?:^|\/)\.(?:codex|gemini|qwen)\//.test(path));
      if (fault)
        yield { message: `this ${quote(hook.event)} hook ${fault}, so it never runs`, at: spanOf(hook.handler) };
    }
    for (const matcher of new Set(isClaude ? hooks.map(({ group }) => nodeAt(group, 'matcher')) : [])) {
      const fault = matcher && matcherFault(matcher);
      if (fault) yield { message: `this matcher ${fault}, so its hooks never run`, at: spanOf(matcher) };
    }
  },
});

/** Where a file's agent does not look for servers. */
const WRONG_SERVER_KEYS = [
  { files: /(?:^|\/)(?:\.cursor\/|\.)mcp\.json$/, key: 'servers', right: 'mcpServers', place: 'under "mcpServers"' },
  { files: /(?:^|\/)\.vscode\/mcp\.json$/, key: 'mcpServers', right: 'servers', place: 'under "servers"' },
  { files: CLAUDE_SETTINGS, key: 'mcpServers', right: '', place: 'in .mcp.json' },
];

function serverFault(server: Node, isClaude: boolean): string | undefined {
  const type: unknown = nodeAt(server, 'type')?.value;
  const [hasCommand, hasUrl] = [hasText(server, 'command'), hasText(server, 'url', 'httpUrl', 'serverUrl', 'tcp')];
  if (type === 'stdio' && !hasCommand) return 'has no "command"';
  if ((type === 'http' || type === 'sse') && !hasUrl && !nodeAt(server, 'url')) return 'has no "url"';
  if (type === undefined && !hasCommand && !hasUrl) return 'has no "command" or "url"';
  if (type === undefined && !hasCommand && isClaude) return 'has a "url" but no "type", such as "http"';
  return (nodeAt(server, 'args')?.type ?? 'array') === 'array' ? undefined : 'has "args" that are not a list';
}

const mcpServer = defineRule<ContextSubject>({
  id: 'context/mcp-server',
  group: 'health',
  severity: 'warning',
  reason: 'An agent works on without an MCP server that it cannot start, or that is listed where it does not look.',
  recovery: 'Give the server in {file} a command and a list of args, or a type and a url.',
  bad: () => json('.mcp.json', { mcpServers: { docs: { url: 'https://example.com/mcp' } } }),
  good: () => json('.mcp.json', { mcpServers: { docs: { type: 'http', url: 'https://example.com/mcp' } } }),
  async *check(subject) {
    const root = settingsRoot(subject);
    if (!root) return;
    const { file } = subject;
    const wrong = WRONG_SERVER_KEYS.find(({ files, right }) => files.test(file.path) && !nodeAt(root, right));
    const misplaced = propertiesOf(root).find(
      ({ name, value }) => name === wrong?.key && propertiesOf(value).length > 0,
    );
    if (wrong && misplaced) {
      const message = `these servers never load: the agent looks for them ${wrong.place}`;
      yield {
        message,
        at: spanOf(misplaced.key),
        recovery: `Move the servers in {file} to where they belong, ${wrong.place}.`,
      };
      return;
    }
    const isClaude = await isForClaude(subject);
    // An entry may only switch a server from the user's own settings on or off.
    for (const { name, key, value } of serversOf(file)) {
      const isSwitch =
        value.type !== 'object' || nodeAt(value, 'enabled') !== undefined || nodeAt(value, 'disabled')?.value === true;
      const fault = isSwitch ? undefined : serverFault(value, isClaude);
      if (fault) yield { message: `the server ${quote(name)} ${fault}, so it never starts`, at: spanOf(key) };
    }
  },
});

const COMPONENTS = ['skills', 'agents', 'commands', 'hooks', 'mcpServers', 'lspServers', 'outputStyles'];

function* missingFields(node: Node, what: string, keys: readonly string[]): Generator<Problem> {
  const missing = keys.filter((key) => !nodeAt(node, key) || nodeAt(node, key)?.value === '');
  if (missing.length > 0)
    yield { message: `${what} has no ${missing.join(' and no ')}, so Claude Code refuses it`, at: spanOf(node) };
}

const pluginManifest = defineRule<ContextSubject>({
  id: 'context/plugin-manifest',
  group: 'health',
  severity: 'warning',
  reason:
    'Claude Code refuses a plugin or a marketplace that lacks a required field, or has a path that does not start with ./ or leads nowhere.',
  recovery: 'Add the field to {file}, or correct the path.',
  bad: () => json('.claude-plugin/plugin.json', { name: 'kit', agents: './helpers/review.md' }),
  good: () => json('.claude-plugin/plugin.json', { name: 'kit' }),
  checksUntouched: true,
  async check(subject) {
    const { file, run } = subject;
    const root = file.path.includes('.claude-plugin/') ? settingsRoot(subject) : undefined;
    const directory = pluginOfManifest(file.path);
    if (root?.type !== 'object' || directory === undefined) return [];
    const isMarketplace = baseName(file.path) === 'marketplace.json';
    const plugins = itemsOf(nodeAt(root, 'plugins'));
    const incomplete = isMarketplace
      ? [
          ...missingFields(root, 'the marketplace', ['name', 'owner', 'plugins']),
          ...plugins.flatMap((each) => [...missingFields(each, 'this plugin', ['name', 'source'])]),
        ]
      : [...missingFields(root, 'the plugin', ['name'])];
    // Under a pluginRoot, a source is a name and not a path.
    const sources = nodeAt(root, 'metadata', 'pluginRoot') ? [] : plugins.map((each) => nodeAt(each, 'source'));
    const paths = (isMarketplace ? sources : COMPONENTS.map((key) => nodeAt(root, key))).flatMap(stringsOf);

    return brokenPointers(subject, async (tree) => {
      const problemWith = async ({ value, at }: StringValue): Promise<Problem[]> => {
        const target = resolveWithin(directory, value);
        if (/^https?:|\$\{/.test(value)) return [];
        if (!/^\.(?:\/|$)/.test(value)) return [{ message: `the path ${quote(value)} does not start with ./`, at }];
        const isThere = target !== undefined && (await mayExist(target, tree, run.repo));
        return isThere ? [] : [{ message: `names ${quote(value)}, which does not exist`, at }];
      };
      return [...incomplete, ...(await Promise.all(paths.map(problemWith))).flat()];
    });
  },
});

export const SETTINGS_RULES = [settingsSyntax, hookEntry, mcpServer, pluginManifest];
