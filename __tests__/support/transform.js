// Strips types for Jest. TypeScript's own compiler would triple each worker's memory, which slows every spawn of git.
import { transformSync } from 'esbuild';

export default {
  /** @type {(source: string, sourcefile: string) => { code: string, map: string }} */
  process: (source, sourcefile) =>
    transformSync(source, { loader: 'ts', target: 'node20.18', sourcemap: true, sourcefile }),
};
