// What a path alone says about a handoff. Every commit asks this, so it loads no reader.
import type { Settings } from '../../model/config.js';
import type { Candidate } from '../../model/format.js';
import type { Run } from '../../model/run.js';
import { groupBy } from '../../text/collections.js';
import type { Matcher } from '../../text/globs.js';
import { baseName, directoryOf } from '../../text/paths.js';
import { compareText } from '../../text/phrases.js';

export const hasPacketSuffix = (path: string): boolean => /\.handoff\.(?:json|ya?ml|md)$/i.test(path);

export const hasPacketName = (path: string): boolean => /^handoff\.(?:json|ya?ml)$/i.test(baseName(path));

export const mentionsHandoff = (path: string): boolean => /hand[-_ ]?off/i.test(path);

/** Templates, manuals, translations and the prompts that ask for a handoff show the fields without being packets. */
export const onlyShowsFields = (path: string): boolean =>
  /template|example|^readme\./i.test(baseName(path)) ||
  /(?:^|\/)(?:_?locales?|i18n|l10n|translations)\//i.test(path) ||
  /(?:^|\/)templates\/|(?:^|\/)\.[\w-]+\/(?:commands|skills|agents|prompts|rules|workflows)\/.*\.md$/i.test(path);

export const RECEIPT_DIRECTORY = '.handoff/consumed';

export const isReceipt = (path: string): boolean => /^\.handoff\/consumed\/[0-9a-f]{64}\.json$/.test(path);

export type Form = 'json' | 'yaml' | 'markdown';

export function formByName(path: string): Form | undefined {
  if (/\.json$/i.test(path)) return 'json';
  if (/\.ya?ml$/i.test(path)) return 'yaml';
  return /\.md$/i.test(path) ? 'markdown' : undefined;
}

const hasRepositoryDuties = ({ config, repo, intent }: Run): boolean =>
  config.handoff.require.length > 0 ||
  repo.deleted.some(isReceipt) ||
  repo.targets.some(({ path }) => isReceipt(path)) ||
  (intent.subject === 'commit' && Boolean(repo.clone?.listDirectory(RECEIPT_DIRECTORY).length));

/** JSON and YAML of any name can be a packet, but Markdown only with "handoff" in its path. */
export function mayBePacket(path: string): boolean {
  const form = formByName(path);
  return (
    form !== undefined && (form !== 'markdown' || mentionsHandoff(path)) && !onlyShowsFields(path) && !isReceipt(path)
  );
}

/** Only where a name or the config points to a packet: reading every JSON file would slow each commit. */
export function packetPaths({ config, selection }: Run): Matcher {
  const isIncluded = selection.matcher([...config.handoff.include, ...config.handoff.require]);
  return (path) => mentionsHandoff(path) || isIncluded(path);
}

export const mayConcernPackets = (candidates: readonly Candidate[], run: Run): boolean =>
  run.config.handoff.include.length > 0 ||
  candidates.some(({ path, isReliedOn }) => isReliedOn || hasPacketSuffix(path) || mayBePacket(path)) ||
  hasRepositoryDuties(run);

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
  return candidates.some(({ path, isTaken }) => !isTaken && mayBeFreeform(path));
}

const ARCHIVE_DIRECTORY =
  /(?:^|\/)[._]?(?:hand-?offs?[-_])?(?:archives?|archived|old|history|done|completed|closed|superseded|previous|past)\//i;
const ARCHIVE_NAME = /[-_. ](?:archived?|old|bak|backup|superseded)(?:[-_ ][\d_-]+)?\.\w+$/i;
const DATE = /(?<!\d)20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?:[-_T ]?[0-2]\d[-_:h]?[0-5]\d(?![a-z]))?/;
const NUMBER = /(?<=(?:hand-?off|handover|session|notes)[-_ ]?v?)\d{1,4}(?!\d)/i;

export const isArchived = (path: string): boolean => ARCHIVE_DIRECTORY.test(path) || ARCHIVE_NAME.test(path);

export const hasDate = (text: string): boolean => DATE.test(text);

/** Dated files are a series with all others in their directory, and numbered ones with those of the same name. */
function placeInSeries(path: string): { path: string; series: string; place: string } | undefined {
  const date = DATE.exec(path);
  if (date) return { path, series: `${directoryOf(path.slice(0, date.index))}/`, place: date[0].replace(/\D/g, '') };
  const number = NUMBER.exec(baseName(path));
  if (!number) return undefined;
  const series = `${directoryOf(path)}/${baseName(path).slice(0, number.index).toLowerCase()}`;
  return { path, series, place: number[0].padStart(4, '0') };
}

export const isInSeries = (path: string): boolean => placeInSeries(path) !== undefined;

/** Those of a repository's handoffs that are archived, or older than another of their series. */
export function historyAmong(paths: readonly string[]): Set<string> {
  const history = new Set(paths.filter(isArchived));
  const live = paths.filter((path) => !history.has(path)).flatMap((path) => placeInSeries(path) ?? []);
  for (const members of groupBy(live, ({ series }) => series).values()) {
    const newest =
      members
        .map(({ place }) => place)
        .sort(compareText)
        .at(-1) ?? '';
    // A date with no time is as new as any time on that day.
    for (const { path, place } of members) if (!newest.startsWith(place)) history.add(path);
  }
  return history;
}
