export type Severity = 'critical' | 'error' | 'warning' | 'notice';
export type Classification = 'CLEAN' | 'OPERATIONAL' | 'CRITICAL';

export const FAIL_ON = ['operational', 'critical', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

interface Graded {
  readonly severity: Severity;
}

const RANK: Record<Severity, number> = { critical: 0, error: 1, warning: 2, notice: 3 };

export const worstFirst = (a: Graded, b: Graded): number => RANK[a.severity] - RANK[b.severity];

export const isBlocking = ({ severity }: Graded): boolean => severity === 'critical' || severity === 'error';

export function classify(findings: readonly Graded[]): Classification {
  if (findings.some(({ severity }) => severity === 'critical')) return 'CRITICAL';
  return findings.some(isBlocking) ? 'OPERATIONAL' : 'CLEAN';
}

export function failsGate(classification: Classification, failOn: FailOn): boolean {
  if (failOn === 'never') return false;
  return failOn === 'critical' ? classification === 'CRITICAL' : classification !== 'CLEAN';
}
