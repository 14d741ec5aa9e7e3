import { existsSync, readFileSync } from 'node:fs';
import { fingerprint, FINGERPRINT_FILE } from '../../scripts/fingerprint.js';

/** Most tests run dist/, so on a stale one they would pass for code that is no longer there. */
export default function requireFreshBundle() {
  if (!existsSync(FINGERPRINT_FILE) || readFileSync(FINGERPRINT_FILE, 'utf8') !== fingerprint()) {
    throw new Error('dist/ was not built from the present sources. Run npm run bundle.');
  }
}
