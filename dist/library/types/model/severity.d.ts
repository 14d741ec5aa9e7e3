export type Severity = 'critical' | 'error' | 'warning' | 'notice';
export type Classification = 'CLEAN' | 'OPERATIONAL' | 'CRITICAL';
export declare const FAIL_ON: readonly ["operational", "critical", "never"];
export type FailOn = (typeof FAIL_ON)[number];
interface Graded {
    readonly severity: Severity;
}
export declare const worstFirst: (a: Graded, b: Graded) => number;
export declare const isBlocking: ({ severity }: Graded) => boolean;
export declare function classify(findings: readonly Graded[]): Classification;
export declare function failsGate(classification: Classification, failOn: FailOn): boolean;
export {};
