import type { SourceFile } from '../../model/format.js';
import type { Run } from '../../model/run.js';
import type { Scanned } from '../../safety/scan.js';
import type { Export } from './read/export.js';

/** An export, as its rules see it. */
export interface ExportSubject extends Export, Scanned {
  readonly file: SourceFile;
  readonly run: Run;
}
