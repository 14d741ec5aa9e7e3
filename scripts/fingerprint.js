import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';

export const FINGERPRINT_FILE = 'dist/sources.sha256';

/** A hash of everything that goes into dist/, which tells a stale bundle without building one. */
export function fingerprint() {
  const below = ['src', 'schemas'].flatMap((directory) =>
    readdirSync(directory, { recursive: true, encoding: 'utf8' }).map(
      (name) => `${directory}/${name.replaceAll('\\', '/')}`,
    ),
  );
  const hash = createHash('sha256');
  for (const path of [...below.sort(), 'package-lock.json', 'scripts/bundle.ts']) {
    if (statSync(path).isFile()) hash.update(`${path}\0`).update(readFileSync(path));
  }
  return `${hash.digest('hex')}\n`;
}
