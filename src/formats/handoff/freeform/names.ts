// What a path alone says about a file.
import type { Settings } from '../../../model/config.js';
import type { Candidate } from '../../../model/format.js';
import type { Run } from '../../../model/run.js';
import type { Matcher } from '../../../text/globs.js';
import { baseName } from '../../../text/paths.js';

const READABLE = /\.(?:md|markdown|txt|json|ya?ml)$/i;
const HANDOFF_WORD = /(?<![a-z])hand[-_ ]?(?:off|over)s?(?![a-z])/i;
const HANDOFF_DIRECTORY = /(?:^|\/)[._]?(?:(?:session|agent)[-_])?hand-?(?:off|over)(?:s(?:[-_]\w+)?)?\//i;
const TOOL_NAME = /^(?:\.|[\d_-]+)?(?:continue[-_ ]here|session[-_ ]notes|next[-_ ]session)(?![a-z])/i;

/** `sessionHandoff` has the word too. */
export const hasHandoffWord = (name: string): boolean => HANDOFF_WORD.test(name.replace(/([a-z])(?=Hand)/g, '$1 '));

export const isInHandoffDirectory = (path: string): boolean => HANDOFF_DIRECTORY.test(path);

const NEVER = [
  /(?:^|\/)(?:\._[^/]*|(?:readme|_?index|skill|claude|agents|gemini|changelog|license)\.[^/]*)$/i,
  /(?<![a-z])(?:templates?|schema|config|example|sample)s?[-_.](?:hand-?o[a-z]+\.)?[a-z]+$/i,
  /(?:^|\/)[._]?(?:locales?|i18n|l10n|translations|templates?|schemas?|issue_template)\//i,
  // Translations, filed by language, and the records that an app keeps.
  /(?:^|\/)(?:messages|langs?|languages)\/[a-z]{2}(?:[-_][a-z]{2,4})?\/.*\.(?:json|ya?ml)$/i,
  /(?:^|\/)(?:data|db)\/hand-?o(?:ff|ver)s\.(?:json|ya?ml)$/i,
  /(?:^|\/)(?:\.[\w-]+|plugins?(?:\/[^/]+)?)\/(?:commands?|skills?|agents|prompts|rules|workflows|instructions)\//i,
  /(?:^|\/)(?:\.opencode\/agent|adrs?|decisions|blog|_posts|changelogs?)\//i,
  /^(?:commands|skills)\/|\.(?:prompt|instructions|agent)\.md$|^\.handoff\/consumed\//,
];

const hasFreeformName = (path: string): boolean =>
  READABLE.test(path) &&
  (hasHandoffWord(baseName(path)) || isInHandoffDirectory(path) || TOOL_NAME.test(baseName(path))) &&
  !NEVER.some((pattern) => pattern.test(path));

/** Whether a file may be a free-form handoff, by its name and the config. */
export function freeformPaths({ config, selection }: Settings): Matcher {
  const isIncluded = selection.matcher(config.handoff.freeform.include);
  const isExcluded = selection.matcher(config.handoff.freeform.exclude);
  return (path) => (hasFreeformName(path) || isIncluded(path)) && !isExcluded(path);
}

export function mayConcernFreeform(candidates: readonly Candidate[], run: Run): boolean {
  const mayBeFreeform = freeformPaths(run);
  return candidates.some(({ path }) => mayBeFreeform(path));
}
