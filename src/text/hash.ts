import { sha256 as digestOf } from '@noble/hashes/sha2.js';
import { compareText } from './phrases.js';
import { isRecord } from './values.js';

/** Every staged packet's token is hashed, and loading node:crypto would be a tenth of that run. */
export const sha256 = (text: string): string => Buffer.from(digestOf(Buffer.from(text))).toString('hex');

/** JSON with sorted keys and no white space, so that equal values hash alike. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => compareText(a, b))) : inner,
  );
}
