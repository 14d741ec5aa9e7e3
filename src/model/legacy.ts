// Lets checks that are not yet declared with their rules run in the engine. It goes with the last of them.
import type { CheckSummary } from './format.js';
import type { Problem, Rule, RuleInfo } from './rule.js';

export type LegacyRule = Omit<RuleInfo, 'group'>;
export type LegacyProblem = Problem & { readonly rule: LegacyRule };
export type CheckOutcome = CheckSummary & { readonly problems: readonly LegacyProblem[] };

export const skippedCheck = (name: string, detail: string): CheckOutcome => ({
  name,
  detail,
  problems: [],
  skipped: true,
});

export const adapted = (
  rules: readonly LegacyRule[],
  groups: readonly string[],
): Rule<{ outcomes: readonly CheckOutcome[] }>[] =>
  groups.flatMap((group) =>
    rules.map((rule) => ({
      ...rule,
      group,
      check: ({ outcomes }: { outcomes: readonly CheckOutcome[] }) =>
        outcomes.find(({ name }) => name === group)?.problems.filter((problem) => problem.rule === rule) ?? [],
    })),
  );
