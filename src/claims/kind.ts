// What the judge asks of a kind of claim.
import type { Repo, RepoView, Revision } from '../model/repo.js';
import type { Example, Problem, RuleInfo } from '../model/rule.js';
import type { Run } from '../model/run.js';
import type { Edit } from '../text/edits.js';
import type { Span } from '../text/lines.js';
import type { Document } from './document.js';
import type { DocumentOptions } from './subject.js';

/** Something that a file says about the repository. */
export interface Claim<Value> {
  readonly value: Value;
  /** The words that name the thing. */
  readonly at: Span;
  /** Where `at` is only the place to point at, the words themselves. */
  readonly words?: string;
  /** The words might mean something else, so they count only if they were true when they were written. */
  readonly isVague?: boolean;
  /** A program follows it, whatever the words around it say. */
  readonly isLiteral?: boolean;
}

export interface Truth {
  /** It is `doubtful` if the thing is not there, but something else is that might be meant. */
  readonly is: 'true' | 'false' | 'doubtful' | 'unknown';
  /** Why it is unknown, if the user should hear of that. */
  readonly why?: string;
}

export const TRUE: Truth = { is: 'true' };
export const FALSE: Truth = { is: 'false' };
export const DOUBTFUL: Truth = { is: 'doubtful' };
export const UNKNOWN: Truth = { is: 'unknown' };

/** What to tell the user of one claim. */
export interface Ruling extends Pick<Problem, 'message' | 'recovery' | 'stage' | 'likelihood'> {
  readonly rule: RuleInfo;
  /** What took the place of the thing, in the file's own words. A line that has it too knows of the change. */
  readonly successor?: string;
  /** Only where the new words are certain. The judge checks that they are true. */
  readonly edit?: Edit;
}

/** The revision that made a claim false. */
export interface Breach {
  readonly revision: Revision;
  /** What it took away, the same however a file words it. */
  readonly what: string;
  /** Undefined if a closer look clears the claim. `past` reaches back to when the claim was written. */
  readonly ruling: (past: () => Promise<Period>) => Ruling | undefined | Promise<Ruling | undefined>;
}

/** The part of history in which to look for a breach. */
export interface Period {
  /** Newest first. */
  readonly revisions: readonly Revision[];
  /** The place among them of the one that wrote the claim, or their count if it is older. */
  readonly writtenAt: number;
}

/** A name, or a pattern for how a file would write it. */
export type Cue = string | RegExp;

export interface ClaimKind<Value> {
  readonly rules: readonly RuleInfo[];
  /** Whether a sort of file makes such claims. By default each does. */
  isMadeIn?(options: DocumentOptions): boolean;
  /** A text with none of these cannot have been made untrue by the change, and is not parsed. Undefined if any can. */
  cues(change: Revision, run: Run): Cue[] | undefined | Promise<Cue[] | undefined>;
  /** `suspects` are the revisions that may have made the file untrue, for things that only they can name. */
  extract(
    document: Document,
    suspects: () => Promise<readonly Revision[]>,
  ): Iterable<Claim<Value>> | Promise<Iterable<Claim<Value>>>;
  evaluate(claim: Claim<Value>, view: RepoView): Promise<Truth>;
  /** The newest revision of the period before which the claim was true. */
  trace(claim: Claim<Value>, period: Period, repo: Repo): Breach | undefined | Promise<Breach | undefined>;
  /** For a false claim that no revision broke, if there is evidence of what it should say. */
  diagnose?(claim: Claim<Value>, document: Document): Promise<Ruling | undefined>;
}

/** Such as "this change renames" or "commit a1b2c3d renamed". */
export function whoDid({ commit }: Revision, verb: 'rename' | 'delete' | 'remove' | 'replace' | 'reduce'): string {
  return commit === undefined ? `this change ${verb}s` : `commit ${commit.slice(0, 7)} ${verb}d`;
}

/** A rule about untrue lines. `correction` starts its recovery step. */
export const claimRule = (
  name: string,
  correction: string,
  info: Pick<RuleInfo, 'reason' | 'bad' | 'good'>,
): RuleInfo => ({
  id: `reference/${name}`,
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  recovery: `${correction} in {file} (or, if it is meant as it stands, add <!-- handoff-gate-ignore --> to its line).`,
  ...info,
});

const guideSaying = (line: string): { 'AGENTS.md': string } => ({ 'AGENTS.md': `# Guide\n\n${line}\n` });

/** A rule's examples: a change that leaves a line behind, and the same change with the line corrected. */
export function leftBehind(line: string, corrected: string, change: Example): Pick<RuleInfo, 'bad' | 'good'> {
  const before = { ...change.before, ...guideSaying(line) };
  return {
    bad: () => ({ ...change, before, shown: `${change.shown}, while AGENTS.md says: ${line}` }),
    good: () => ({
      ...change,
      before,
      files: { ...change.files, ...guideSaying(corrected) },
      shown: `the same commit, with: ${corrected}`,
    }),
  };
}

/** A rule's examples: a line that is false as it is written, and a true one. */
export function miswritten(line: string, corrected: string, before: Example['files']): Pick<RuleInfo, 'bad' | 'good'> {
  const saying = (shown: string) => (): Example => ({ shown, before, files: guideSaying(shown) });
  return { bad: saying(line), good: saying(corrected) };
}

/** Any kind may ask for a second look, where its evidence falls short of a warning. */
export const reread: RuleInfo = {
  id: 'reference/reread',
  group: 'references',
  category: 'reread',
  severity: 'notice',
  reason: 'The change probably affects this line, though the repository cannot prove it false.',
  recovery: 'Read that line of {file} again, and correct it if it is no longer true.',
  ...leftBehind('`retry_limit` defaults to 30.', '`retry_limit` defaults to 60.', {
    shown: 'settings.py changes retry_limit from 30 to 60',
    before: { 'settings.py': 'retry_limit = 30\n' },
    files: { 'settings.py': 'retry_limit = 60\n' },
  }),
};

export const toReread = (why: string, likelihood: number): Ruling => ({
  rule: reread,
  message: `re-read: ${why}`,
  likelihood,
});
