import type { CheckSummary, SourceFile } from '../model/format.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Run } from '../model/run.js';
import type { Span } from '../text/lines.js';
import { ancestorsOf, directoryOf, isWithin } from '../text/paths.js';

/** How a format's file is read for what it names. */
export interface DocumentOptions {
  /** `data` is JSON or YAML, whose strings may have escapes. With `none`, the format finds the claims itself. */
  readonly syntax: 'markdown' | 'data' | 'text' | 'none';
  /** The parts that count, such as a packet's items, in order. Each then stands for its line. */
  readonly passages?: readonly Span[];
  /** Of a log, the parts that speak of the present. Older entries say what was true then. */
  readonly current?: readonly Span[];
  /** It describes work, and so may name files that are not committed. */
  readonly isHandoff?: boolean;
  /** A receipt vouches for its text, so a fix must not edit it. */
  readonly isSealed?: boolean;
  /** It is written for other projects, as a published skill is, so only the files in its own directory count. */
  readonly isPortable?: boolean;
  /** It is a page that a context file points to, which was written for people. */
  readonly isPage?: boolean;
  /** Of a settings file, the shell commands that it runs, each as the inside of its string. Nothing else is read. */
  readonly commands?: readonly Span[];
  /** Another rule checks its `@path` words. */
  readonly hasImports?: boolean;
}

/** What the reference rules need of a file. */
export interface ClaimSubject {
  readonly file: SourceFile;
  readonly run: Run;
  readonly document: DocumentOptions;
}

export const REFERENCES_CHECK: CheckSummary = {
  name: 'references',
  detail: 'it names nothing that is known to be gone',
};

/** The parser takes about 2 kB of memory for each. */
const MAX_LINES = 50_000;

export const CHECKED_PART = 'first 1 MiB or 50,000 lines';

export const checkedPart = (text: string): string => text.slice(0, MAX_TEXT_BYTES).split('\n', MAX_LINES).join('\n');

export function syntaxOf(path: string): DocumentOptions['syntax'] {
  if (/\.(?:json|ya?ml)$/i.test(path)) return 'data';
  return /\.txt$/i.test(path) ? 'text' : 'markdown';
}

/** Where a path may start: the file's own directory, and each above it. A portable file knows only its own skill. */
export function basesOf(path: string, { isPortable, commands }: DocumentOptions): string[] {
  const above = ['', ...ancestorsOf(path)].reverse();
  if (!isPortable || commands) return above;
  const skill = /^(?:.*?\/)?skills?\/[^/]+(?=\/)/.exec(path)?.[0] ?? directoryOf(path);
  return above.filter((base) => isWithin(skill, base));
}

/** The directory that a file speaks for. A tool's own directory, such as `.claude/`, is no part of it. */
export const governedBy = (path: string): string =>
  /^(|.*?\/)\.[\w-]+\//.exec(path)?.[1]?.slice(0, -1) ?? directoryOf(path);

/** A skill, a command or a subagent, which is often written to suit any project. */
export const isOnDemand = (path: string): boolean =>
  /(?:^|\/)\.[\w-]+\/(?:skills?|commands?|agents?|prompts|workflows)\//.test(path);

/** Where a set of skills keeps the files that it writes and clears, such as `.planning/`. */
export const isWorkInProgress = (path: string): boolean =>
  /^\.(?!(?:github|claude|agents?|cursor|codex|gemini|husky)\/)[\w-]+\//.test(path);

/** It speaks of this repository's tools and code. */
export const speaksOfRepository = ({ isPortable, commands }: DocumentOptions): boolean => !isPortable && !commands;

/** It is held to the present in full. A handoff may name what does not exist yet, and a page may be about anything. */
export const isGuide = (options: DocumentOptions): boolean =>
  speaksOfRepository(options) && !options.isHandoff && !options.isPage;

/** A handoff that is history speaks of a repository that has moved on. */
export const handoffReferences = (isHistory: boolean, { intent, repo }: Run): CheckSummary[] =>
  repo.isPartial || (isHistory && !intent.isForReading) ? [] : [REFERENCES_CHECK];
