// Strips types for Jest. TypeScript's own compiler would triple each worker's memory, which slows every spawn of git.
import { transformSync } from 'esbuild';

export default {
  /** @type {(source: string, sourcefile: string, options: { transformerConfig: object }) => { code: string, map: string }} */
  process: (source, sourcefile, { transformerConfig }) => transformSync(source, { ...transformerConfig, sourcefile }),
};
