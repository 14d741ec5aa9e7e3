// What a path alone says about a file.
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

/** Wider than it need be, so that the listing made for context files serves here too. */
export const RECEIPT_WILDCARDS = ['.*'];

export const isReceipt = (path: string): boolean => /^\.handoff\/consumed\/[0-9a-f]{64}\.json$/.test(path);
