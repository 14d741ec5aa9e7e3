export type Severity = 'critical' | 'error' | 'warning' | 'notice';
export type Classification = 'CLEAN' | 'OPERATIONAL' | 'CRITICAL';

export const FAIL_ON = ['warning', 'operational', 'critical', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

interface HasSeverity {
  readonly severity: Severity;
}

interface RuleFinding extends HasSeverity {
  readonly rule: string;
}

const RANK: Record<Severity, number> = { critical: 0, error: 1, warning: 2, notice: 3 };

export const worstFirst = (a: HasSeverity, b: HasSeverity): number => RANK[a.severity] - RANK[b.severity];

export const isBlocking = ({ severity }: HasSeverity): boolean => severity === 'critical' || severity === 'error';

export function classify(findings: readonly HasSeverity[]): Classification {
  if (findings.some(({ severity }) => severity === 'critical')) return 'CRITICAL';
  return findings.some(isBlocking) ? 'OPERATIONAL' : 'CLEAN';
}

const MILDEST_THAT_FAILS: Record<FailOn, number> = {
  warning: RANK.warning,
  operational: RANK.error,
  critical: RANK.critical,
  never: -1,
};

/** The warning about an edit to the config has no fix, so it would stop every such edit. */
export const stopsGate = ({ severity, rule }: RuleFinding, failOn: FailOn): boolean =>
  RANK[severity] <= MILDEST_THAT_FAILS[failOn] && !(severity === 'warning' && rule === 'config/changed');

/** Whether a report makes the command exit with 1, or the Action's step fail. */
export const isFailure = (
  { files }: { readonly files: readonly { readonly findings: readonly RuleFinding[] }[] },
  failOn: FailOn,
): boolean => files.some(({ findings }) => findings.some((finding) => stopsGate(finding, failOn)));
