import type { Classification, FailOn, Severity } from './severity.js';
export type FileKind = 'handoff' | 'freeform' | 'tasker' | 'context' | 'config';
export type CheckStatus = 'pass' | 'warn' | 'fail' | 'skip';
export interface Check {
    readonly name: string;
    readonly status: CheckStatus;
    readonly detail: string;
}
/** A source line with credentials masked, and the part of it that a finding is about. */
export interface Excerpt {
    readonly text: string;
    readonly start: number;
    readonly length: number;
}
/** `untrue` is a line that the repository contradicts, and `reread` one that a change puts in doubt. */
export type Category = 'untrue' | 'reread';
/** Lines and columns count from 1. The end is just after the last character, and is left out for a whole file. */
export interface Region {
    readonly line: number;
    readonly column: number;
    readonly endLine?: number;
    readonly endColumn?: number;
}
export interface Replacement extends Required<Region> {
    readonly text: string;
}
/** A place in a file before and after the automatic fixes, for a reader: credentials are masked, and long lines cut. */
export interface FixedLines {
    readonly line: number;
    readonly before: string;
    readonly after: string;
}
export interface Finding extends Region {
    readonly rule: string;
    readonly severity: Severity;
    readonly category?: Category;
    /** The same for findings, in any file, that one event caused. */
    readonly cause?: string;
    readonly message: string;
    /** What to do. It ends with `command`, on a line of its own, where there is one. */
    readonly recovery: string;
    /** The recovery, worded to cover the other findings of its cause too. */
    readonly sharedRecovery?: string;
    readonly command?: string;
    /** The name that the file needs, if that is the fault. */
    readonly renameTo?: string;
    /** What kind of step the recovery is. Steps are taken in this order. */
    readonly step: 'rename' | 'edit' | 'run';
    readonly excerpt?: Excerpt;
    /** The automatic fix, unless it is large or touches a credential. */
    readonly edits?: readonly Replacement[];
    /** How many more findings of this rule follow in the file, and were only counted. */
    readonly unlisted?: number;
}
/** A handoff's answers to the three replay questions. Only a free-form handoff has null, where none was found. */
export interface Answers {
    readonly objective: string | null;
    readonly blocker: string | null;
    readonly nextAction: string | null;
}
export interface TaskSummary {
    readonly name: string;
    readonly actions: readonly {
        readonly code: number | null;
        readonly name: string;
    }[];
}
export interface FileReport {
    readonly path: string;
    readonly kind: FileKind;
    readonly label: string;
    readonly classification: Classification;
    readonly checks: readonly Check[];
    /** Worst first, then by position. */
    readonly findings: readonly Finding[];
    /** It is reported for its findings alone, so its checks are not worth showing. */
    readonly findingsOnly?: true;
    /** What the findings' `edits` do. */
    readonly fixes?: readonly FixedLines[];
    readonly answers?: Answers;
    readonly tasks?: readonly TaskSummary[];
    readonly diff?: string;
    readonly note?: string;
}
export interface Skipped {
    readonly path: string;
    readonly reason: string;
}
export interface ContextFile {
    readonly path: string;
    readonly tool: string;
    readonly reason: string;
    /** In bytes. Only the `context` command measures it. */
    readonly size?: number;
}
export interface ContextChange {
    readonly path: string;
    readonly status: 'added' | 'edited' | 'removed';
    /** Left out where they were not counted, as in a file that is not text. */
    readonly lines?: {
        readonly added: number;
        readonly removed: number;
    };
}
export interface SuggestedCommit {
    readonly id: string;
    readonly subject: string;
    readonly reason: string;
}
export interface Scenario {
    readonly command: string;
    readonly suggestions: readonly SuggestedCommit[];
    readonly nextSteps: readonly string[];
    /** Why the command may not be worth the credits that it costs. It is shown beside the command. */
    readonly caution?: string;
}
export interface Report {
    readonly version: 1;
    readonly classification: Classification;
    /** Set by `check` and the Action. */
    readonly failOn?: FailOn;
    readonly files: readonly FileReport[];
    readonly skipped: readonly Skipped[];
    readonly recovery: readonly string[];
    readonly escalation: string;
    readonly context: {
        readonly files: readonly ContextFile[];
        /** How many were checked and have no finding, and so are not among the report's files. */
        readonly passed?: number;
        readonly changes?: readonly ContextChange[];
        /** By tool, the estimated tokens that every session starts with. */
        readonly tokens?: Readonly<Record<string, number>>;
        /** `startupTokens` before the change. */
        readonly tokensBefore?: Readonly<Record<string, number>>;
    };
    readonly scenario: Scenario | null;
    /** What was left out, and why. */
    readonly notes: readonly string[];
}
