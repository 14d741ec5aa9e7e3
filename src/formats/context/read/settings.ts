// An agent's settings: its hooks, its MCP servers, and the files that it is told to load.
import type { Node } from 'jsonc-parser';
import type { TextFile } from '../../../model/repo.js';
import { parseJson } from '../../../parse/json.js';
import { oncePer } from '../../../text/lazy.js';
import type { Span } from '../../../text/lines.js';

/** A string in a settings file. `at` is its inside, without the quotes. */
export interface StringValue {
  readonly value: string;
  readonly at: Span;
}

export const parsedJsonOf = oncePer(({ text }: TextFile) => parseJson(text));

/** Undefined for a file that is not JSON. */
export function rootOf(file: TextFile): Node | undefined {
  const parsed = /\.jsonc?$/.test(file.path) ? parsedJsonOf(file) : undefined;
  return parsed && 'root' in parsed ? parsed.root : undefined;
}

export interface Property {
  readonly name: string;
  readonly key: Node;
  readonly value: Node;
}

export const propertiesOf = (node: Node | undefined): Property[] =>
  (node?.type === 'object' ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? { name: String(key.value), key, value } : [],
  );

/** Of a repeated key, the last counts. */
export const nodeAt = (node: Node | undefined, ...names: string[]): Node | undefined =>
  names.reduce((parent, name) => propertiesOf(parent).findLast((each) => each.name === name)?.value, node);

export const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? (node.children ?? []) : []);

/** A string, or the strings of a list. */
export const stringsOf = (node: Node | undefined): StringValue[] =>
  (node?.type === 'string' ? [node] : itemsOf(node).filter(({ type }) => type === 'string')).map((each) => ({
    value: String(each.value),
    at: { start: each.offset + 1, end: each.offset + each.length - 1 },
  }));

export interface Hook {
  readonly event: string;
  readonly handler: Node;
  /** The entry whose `hooks` list it is in, as Claude Code, Codex and Gemini require. */
  readonly group?: Node;
}

export const hooksOf = (root: Node | undefined): Hook[] =>
  propertiesOf(nodeAt(root, 'hooks')).flatMap(({ name: event, value }) =>
    itemsOf(value)
      .filter(({ type }) => type === 'object')
      .flatMap((entry): Hook[] => {
        const handlers = nodeAt(entry, 'hooks');
        if (handlers?.type !== 'array') return [{ event, handler: entry }];
        return itemsOf(handlers).map((handler) => ({ event, handler, group: entry }));
      }),
  );

export function serversOf(file: TextFile): Property[] {
  const key = /opencode\.jsonc?$/.test(file.path)
    ? 'mcp'
    : file.path.endsWith('.vscode/mcp.json')
      ? 'servers'
      : 'mcpServers';
  return propertiesOf(nodeAt(rootOf(file), key));
}

/** The strings of each `key = "…"` or `key = ["…"]`. TOML parsers give no positions. */
function tomlStrings(text: string, keys: string, offset = 0): StringValue[] {
  const string = String.raw`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`;
  const assignment = new RegExp(
    String.raw`^[ \t]*(?:${keys})[ \t]*=[ \t]*(?:${string}|\[(?:${string}|[\s,])*\])`,
    'gm',
  );
  return [...text.matchAll(assignment)].flatMap((line) =>
    [...line[0].matchAll(new RegExp(string, 'g'))].map(({ 0: quoted, index }) => {
      const start = offset + line.index + index + 1;
      return { value: quoted.slice(1, -1), at: { start, end: start + quoted.length - 2 } };
    }),
  );
}

/** The commands that the settings run, in order. One with a working directory of its own is left out. */
export function commandsIn(file: TextFile): Span[] {
  if (file.path.endsWith('.toml')) {
    return [...file.text.matchAll(/^\[+(?:mcp_servers|hooks)\b.*(?:\r?\n(?!\[).*)*/gm)]
      .filter(([table]) => !/^[ \t]*cwd\b/m.test(table))
      .flatMap(({ 0: table, index }) => tomlStrings(table, 'command|args', index).map(({ at }) => at));
  }
  const root = rootOf(file);
  const runsHere = (entry: Node | undefined): boolean =>
    nodeAt(entry, 'type')?.value !== 'prompt' &&
    stringsOf(nodeAt(entry, 'cwd')).every(({ value }) => /^\.\/?$/.test(value));
  return [
    ...hooksOf(root).map(({ handler }) => handler),
    ...serversOf(file).map(({ value }) => value),
    nodeAt(root, 'statusLine'),
  ]
    .filter(runsHere)
    .flatMap((entry) => ['command', 'bash', 'args'].flatMap((key) => stringsOf(nodeAt(entry, key))))
    .map(({ at }) => at)
    .sort((a, b) => a.start - b.start);
}

/** The value of `read:`, as one path, a list in brackets, or a list below it. */
function aiderReads({ text }: TextFile): string[] {
  const setting = /(?<=^read:).*(?:\r?\n[ \t]*- .*)*/m.exec(text)?.[0] ?? '';
  return setting.replace(/#.*/g, '').match(/[\w.~/][^\s,"'\]]*/g) ?? [];
}

interface InstructionSetting {
  readonly tool: string;
  readonly path: string;
  /** It gives names to look for in every directory, and not paths or globs. */
  readonly isFileName?: true;
  readonly read: (file: TextFile) => string[];
}

const jsonStrings =
  (...names: string[]) =>
  (file: TextFile): string[] =>
    stringsOf(nodeAt(rootOf(file), ...names)).map(({ value }) => value);

export const INSTRUCTION_SETTINGS: readonly InstructionSetting[] = [
  { tool: 'Gemini', path: '.gemini/settings.json', isFileName: true, read: jsonStrings('context', 'fileName') },
  { tool: 'Qwen Code', path: '.qwen/settings.json', isFileName: true, read: jsonStrings('context', 'fileName') },
  {
    tool: 'Codex',
    path: '.codex/config.toml',
    isFileName: true,
    read: ({ text }) => tomlStrings(text, 'project_doc_fallback_filenames').map(({ value }) => value),
  },
  { tool: 'opencode', path: 'opencode.json', read: jsonStrings('instructions') },
  { tool: 'opencode', path: 'opencode.jsonc', read: jsonStrings('instructions') },
  { tool: 'Kilo Code', path: 'kilo.jsonc', read: jsonStrings('instructions') },
  { tool: 'Aider', path: '.aider.conf.yml', read: aiderReads },
];

/** The names, paths or globs of the instructions that a settings file names, without those outside the repository. */
export function instructionsNamedIn(file: TextFile | undefined): string[] {
  const named = file && INSTRUCTION_SETTINGS.find(({ path }) => path === file.path)?.read(file);
  return (named ?? []).filter((name) => !/^(?:$|[~/]|\.\.|\w+:|\{\w+:)/.test(name));
}
