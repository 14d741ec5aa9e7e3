// What a path alone says about a file.
import type { Candidate } from '../../model/format.js';
import type { Run } from '../../model/run.js';
import type { Matcher } from '../../text/globs.js';
import { baseName } from '../../text/paths.js';
import { CONVENTIONS } from './read/conventions.js';

/** The file names that are context outside any dot directory. */
const PLAIN_NAMES = new Set(
  CONVENTIONS.flatMap(({ globs }) => globs.map((glob) => glob.replace('**/', ''))).filter(
    (glob) => !glob.startsWith('.'),
  ),
);

export const hasContextName = (path: string): boolean => PLAIN_NAMES.has(baseName(path));

export const mayBeContext = (path: string): boolean =>
  path.startsWith('.') || path.includes('/.') || hasContextName(path);

/** Words for an agent, as opposed to a skill's scripts and data, or a manifest. */
export const isGuidance = (path: string): boolean =>
  /\.(?:mdc?|txt)$|rules$|hints$|guidelines$|(?:^|\/)\.roo(?:\/rules[^.]*|rules-[^/]*)$/.test(path);

const SETTINGS = new RegExp(
  `(?:^|/)(?:${[
    String.raw`\.(?:claude|gemini|qwen)/settings(?:\.local)?\.json`,
    String.raw`[^/]*\.mcp\.json|\.(?:cursor|vscode|roo|amazonq|factory|kiro/settings|junie/mcp)/mcp\.json`,
    String.raw`(?:\.(?:cursor|codex|windsurf)|hooks)/hooks\.json|\.github/hooks/[^/]+\.json`,
    String.raw`\.codex/config\.toml|opencode\.jsonc?`,
    String.raw`\.(?:claude|codex|cursor)-plugin/(?:plugin|marketplace)\.json|gemini-extension\.json`,
  ].join('|')})$`,
);

/** An agent's hooks and MCP servers, or the manifest of a plugin. */
export const hasSettingsName = (path: string): boolean => SETTINGS.test(path);

/** The files that are context or settings by their names, and may state something that a change makes untrue. */
export function contextPaths({ config, selection }: Run): Matcher {
  const isIncluded = selection.matcher(config.context.include);
  return (path) => mayBeContext(path) || /(?:hooks|opencode|gemini-extension)\.jsonc?$/.test(path) || isIncluded(path);
}

/** A context file can import or link to any file, so no path rules a file out. */
export const mayConcernContext = (candidates: readonly Candidate[], { repo }: Run): boolean =>
  candidates.length + repo.deleted.length > 0;
