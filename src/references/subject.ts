import type { CheckSummary, SourceFile } from '../model/format.js';
import type { Run } from '../model/run.js';
import type { Span } from '../text/lines.js';
import { directoryOf } from '../text/paths.js';

/** How a format's file is read for what it names. */
export interface Citation {
  /** `data` is JSON or YAML, whose strings may have escapes. */
  readonly syntax: 'markdown' | 'data' | 'text';
  /** The parts that count, such as a packet's items, in order. Each then stands for its line. */
  readonly passages?: readonly Span[];
  /** It describes work, and so may name files that are not committed. */
  readonly isHandoff?: boolean;
  /** A receipt vouches for its text, so a fix must not edit it. */
  readonly isSealed?: boolean;
  /** Another rule checks its `@path` words. */
  readonly hasImports?: boolean;
}

/** What the reference rules need of a file. */
export interface Citing {
  readonly file: SourceFile;
  readonly run: Run;
  readonly citation: Citation;
}

export const REFERENCES_CHECK: CheckSummary = {
  name: 'references',
  detail: 'it names nothing that is known to be gone',
};

export function syntaxOf(path: string): Citation['syntax'] {
  if (/\.(?:json|ya?ml)$/i.test(path)) return 'data';
  return /\.txt$/i.test(path) ? 'text' : 'markdown';
}

/** Where a path may start: the file's own directory, its skill's, the one that it governs, and the root. */
export function basesOf(path: string): string[] {
  const skill = /^.*?\/skills?\/[^/]+(?=\/)/.exec(path)?.[0];
  const governed = /^(.*?)\/\.[\w-]+\//.exec(path)?.[1];
  return [...new Set([directoryOf(path), skill, governed, ''])].filter((base) => base !== undefined);
}

/** A handoff that is history speaks of a repository that has moved on. */
export const handoffReferences = (isHistory: boolean, { intent, snapshot }: Run): CheckSummary[] =>
  snapshot.isPartial || (isHistory && !intent.isForReading) ? [] : [REFERENCES_CHECK];
