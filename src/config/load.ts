import { type Config, CONFIG_PATH, DEFAULT_CONFIG, type Settings } from '../model/config.js';
import { GateError } from '../model/errors.js';
import { MAX_TEXT_BYTES, MAX_TOKEN_LIST_BYTES } from '../model/limits.js';
import { type Clone, type Content, readOne, type Snapshot } from '../model/snapshot.js';
import { lazy } from '../text/lazy.js';
import { resolveWithin } from '../text/paths.js';
import { requiredText } from './required-text.js';
import { createSelection } from './selection.js';
import { parseTokenList } from './token-list.js';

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
