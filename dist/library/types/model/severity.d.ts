export type Severity = 'critical' | 'error' | 'warning' | 'notice';
export type Classification = 'CLEAN' | 'OPERATIONAL' | 'CRITICAL';
export declare const FAIL_ON: readonly ["warning", "operational", "critical", "never"];
export type FailOn = (typeof FAIL_ON)[number];
interface HasSeverity {
    readonly severity: Severity;
}
interface RuleFinding extends HasSeverity {
    readonly rule: string;
}
export declare const worstFirst: (a: HasSeverity, b: HasSeverity) => number;
export declare const isBlocking: ({ severity }: HasSeverity) => boolean;
export declare function classify(findings: readonly HasSeverity[]): Classification;
/** The warning about an edit to the config has no fix, so it would stop every such edit. */
export declare const stopsGate: ({ severity, rule }: RuleFinding, failOn: FailOn) => boolean;
/** Whether a report makes the command exit with 1, or the Action's step fail. */
export declare const isFailure: ({ files }: {
    readonly files: readonly {
        readonly findings: readonly RuleFinding[];
    }[];
}, failOn: FailOn) => boolean;
export {};
