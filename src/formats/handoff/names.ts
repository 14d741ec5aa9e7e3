// What a path alone says about a file.
import type { Candidate } from '../../model/format.js';
import type { Run } from '../../model/run.js';
import type { Matcher } from '../../text/globs.js';
import { baseName } from '../../text/paths.js';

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
