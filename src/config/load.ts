// Reads what the user has set: the config, and the list of consumed tokens.
import { type Config, CONFIG_PATH, DEFAULT_CONFIG, type Settings } from '../model/config.js';
import { GateError } from '../model/errors.js';
import { MAX_TEXT_BYTES, MAX_TOKEN_LIST_BYTES, MIB } from '../model/limits.js';
import { type Clone, type Content, isBlob, readOne, type Snapshot } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { lazy } from '../text/lazy.js';
import { resolveWithin } from '../text/paths.js';
import { tryParseJson } from '../text/values.js';
import { createSelection } from './selection.js';

/** A file that the user named, wherever it was read from. */
export interface NamedFile {
  readonly path: string;
  readonly content: Content;
}

export interface SettingsSource {
  /** Holds the config and its token list. */
  readonly snapshot: Snapshot;
  readonly clone?: Clone;
  readonly configFile?: NamedFile;
  readonly tokenList?: NamedFile;
  /** Asked only if the config sets a rule. */
  readonly ruleIds: () => Promise<string[]>;
}

export const DEFAULTS = { config: DEFAULT_CONFIG, selection: createSelection(DEFAULT_CONFIG, () => () => false) };

/** The text of a file that the run cannot do without. */
function requiredText(content: Content, what: string, maxBytes: number): string {
  if (!isBlob(content)) throw new GateError(`cannot read ${what}: ${content?.failure ?? 'no such file'}`);
  if (content.size > maxBytes) throw new GateError(`${what} is over the limit of ${maxBytes / MIB} MiB`);
  return decode(content.bytes);
}

/** Consumed tokens: one a line, or a JSON array. */
function parseTokenList(content: Content, path: string): Set<string> {
  const what = `the consumed-token list ${path}`;
  const text = requiredText(content, what, MAX_TOKEN_LIST_BYTES).trim();
  // JSON under a comment or a fence must not pass for lines that match no token.
  const isJson = /^[[{]/m.test(text);
  const tokens = isJson ? tryParseJson(text) : text.split(/[\r\n]+/);
  if (!Array.isArray(tokens) || !tokens.every((token) => typeof token === 'string' || typeof token === 'number')) {
    throw new GateError(`${what} must hold one token a line, or only a JSON array of strings`);
  }
  return new Set(tokens.map((token) => String(token).trim()));
}

/** A missing config gives the defaults, unless the user named it. */
async function loadConfig({ snapshot, configFile, ruleIds }: SettingsSource): Promise<typeof DEFAULTS> {
  const { path, content } = configFile ?? {
    path: CONFIG_PATH,
    content: await readOne(snapshot.read, CONFIG_PATH, MAX_TEXT_BYTES),
  };
  if (content === undefined && !configFile) return DEFAULTS;
  const { parseConfig } = await import('./parse.js');
  return parseConfig(requiredText(content, path, MAX_TEXT_BYTES), path, ruleIds);
}

async function configuredTokens({ handoff }: Config, { snapshot, clone }: SettingsSource): Promise<Set<string>> {
  const path = handoff.consumed?.replace(/^\.\//, '');
  if (path === undefined) return new Set();
  if (resolveWithin('', path) === undefined) {
    throw new GateError(`handoff.consumed is outside the repository; name such a list with --consumed`);
  }
  // An orchestrator may keep its list out of git.
  const list =
    (await readOne(snapshot.read, path, MAX_TOKEN_LIST_BYTES)) ?? clone?.readFile(path, MAX_TOKEN_LIST_BYTES);
  return parseTokenList(list, path);
}

export async function loadSettings(source: SettingsSource): Promise<Settings> {
  const { configFile, tokenList } = source;
  const { config, selection } = await loadConfig(source);
  const given = tokenList && parseTokenList(tokenList.content, tokenList.path);
  return {
    config,
    selection,
    configPath: configFile?.path ?? CONFIG_PATH,
    consumedTokens: lazy(async () => given ?? configuredTokens(config, source)),
  };
}
