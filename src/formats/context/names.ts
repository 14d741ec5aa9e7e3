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

/** A misnamed file matters too. */
const isWorthALook = ({ path }: Candidate): boolean =>
  (mayBeContext(path) && !/^\.github\/workflows\/|(?:^|\/)\.git\w+$/.test(path)) ||
  /^(?:agents|claude|gemini|copilot[-_.]instructions)\.md$/i.test(path);

export function contextPaths({ config, selection }: Run): Matcher {
  const isIncluded = selection.matcher(config.context.include);
  return (path) => mayBeContext(path) || isIncluded(path);
}

export const mayConcernContext = (candidates: readonly Candidate[], { config }: Run): boolean =>
  config.context.include.length > 0 || candidates.some(isWorthALook);
