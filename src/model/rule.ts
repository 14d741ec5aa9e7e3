import type { Edit } from '../text/edits.js';
import type { Span } from '../text/lines.js';
import type { Category } from './report.js';
import type { Severity } from './severity.js';

type Files = Readonly<Record<string, string | Uint8Array>>;

/** A small change to a repository. The tests stage each one and check it. */
export interface Example {
  /** The part that matters, as `explain` and the docs print it. */
  readonly shown: string;
  readonly files: Files;
  /** Committed before the change. */
  readonly before?: Files;
  readonly deleted?: readonly string[];
  readonly symlinks?: Readonly<Record<string, string>>;
  /** On disk but not staged. */
  readonly unstaged?: Files;
}

/** What a check found, before the config and line numbers make it a Finding. */
export interface Problem {
  /** Text from the repository goes in through `quote` or `mention`. */
  readonly message: string;
  readonly at?: Span;
  /** In place of the rule's, where this case calls for something else. */
  readonly recovery?: string;
  /** One recovery for all of this rule's problems in the file that give the same one, where there are several. */
  readonly sharedRecovery?: string;
  readonly command?: string;
  /** The recovery is to give the file this name. */
  readonly rename?: string;
  /** The recovery is to take the file back from the last commit. */
  readonly restore?: boolean;
  /** What the recovery stages, in place of the file. It may be nothing. */
  readonly stage?: readonly string[];
  /** The circumstances make it doubtful or harmless, so it is at most this severe. */
  readonly atMost?: Severity;
  /** The one right edit, if there is one. */
  readonly fix?: readonly Edit[];
  /** The same for problems, in any file, that one event caused, such as the removal of one script. */
  readonly cause?: string;
  /** Of a line to re-read, how likely it is to be affected, from 0 to 1. */
  readonly likelihood?: number;
  /** The text at `at` must not be shown. */
  readonly conceal?: boolean;
}

/** A problem that a rule found in the repository as a whole. */
export interface PlacedProblem extends Problem {
  readonly path: string;
  /** What to call that path in the report. */
  readonly label: string;
}

/** Why a file cannot be read at all. The rule with this id reports it. */
export interface Fault extends Problem {
  readonly ruleId: string;
}

/** All of a rule but its check. */
export interface RuleInfo {
  readonly id: string;
  /** The check in the report that it belongs to. It runs only on files that have that check. */
  readonly group: string;
  readonly severity: Severity;
  readonly category?: Category;
  /** For the warning about an edit to the config, which that edit could otherwise turn off. */
  readonly cannotBeLowered?: true;
  /** Why the rule exists. */
  readonly reason: string;
  /** One sentence that says how to fix it. `{file}` stands for the path. */
  readonly recovery: string;
  /** The handoff-gate arguments, before the path, that finish the recovery. */
  readonly command?: string;
  /** The recovery leaves the file as it is, so there is nothing to stage. */
  readonly needsNoEdit?: true;
  /** Functions, so that a run builds none of them. */
  readonly bad: () => Example;
  readonly good: () => Example;
}

export interface Rule<Subject, Found extends Problem = Problem> extends RuleInfo {
  /** It also runs on untouched files, and there reports only what the change did to them. */
  readonly checksUntouched?: true;
  readonly check: (subject: Subject) => Iterable<Found> | AsyncIterable<Found> | Promise<Iterable<Found>>;
}

export const defineRule = <Subject, Found extends Problem = Problem>(
  rule: Rule<Subject, Found>,
): Rule<Subject, Found> => rule;

export const defineFaultRule = (rule: Omit<RuleInfo, 'group'>): Rule<Fault> => ({
  ...rule,
  group: 'file',
  check: (fault) => (fault.ruleId === rule.id ? [fault] : []),
});

/** The same rule, with another default severity for one format. The config can still override it. */
export const withSeverity = <Subject>(rule: Rule<Subject>, severity: Severity): Rule<Subject> => ({
  ...rule,
  severity,
});

/** An example of one file, shown whole unless `shown` describes it. */
export function fileExample(path: string, content: string, shown = `${path}\n${content.trimEnd()}`): Example {
  return { shown, files: { [path]: content } };
}
