// What a path alone says about a file.
import { baseName } from '../core/paths.js';

export const hasPacketSuffix = (path: string): boolean => /\.handoff\.(?:json|ya?ml|md)$/i.test(path);

export const hasPacketName = (path: string): boolean => /^handoff\.(?:json|ya?ml)$/i.test(baseName(path));

export const mentionsHandoff = (path: string): boolean => /hand[-_ ]?off/i.test(path);

/** Templates, and the prompts that tell an agent how to write a handoff, show the fields without being packets. */
export const isTemplate = (path: string): boolean =>
  /template|example/i.test(baseName(path)) ||
  /(?:^|\/)templates\/|(?:^|\/)\.[\w-]+\/(?:commands|skills|agents|prompts|rules|workflows)\/.*\.md$/i.test(path);

export const RECEIPT_DIRECTORY = '.handoff/consumed';

export const isReceipt = (path: string): boolean => /^\.handoff\/consumed\/[0-9a-f]{64}\.json$/.test(path);
