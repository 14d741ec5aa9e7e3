// Runs rules on a subject, and collects their problems.
import type { Problem, Rule, RuleInfo } from '../model/rule.js';
import type { Raised } from './outcome.js';

type RaisedProblem<Found> = Raised & { readonly problem: Found; unlisted: number };

/**
 * Problems past the limit are only counted, so that a huge broken file stays quick and readable. Each credential has
 * to be rotated and masked, so none is left out.
 */
export async function raise<Subject, Found extends Problem>(
  rules: readonly Rule<Subject, Found>[],
  subject: Subject,
  check?: string,
  limit = Infinity,
): Promise<RaisedProblem<Found>[]> {
  const raised: RaisedProblem<Found>[] = [];
  // Counted apart by severity, so that many harmless problems cannot hide one that blocks.
  const tallies = new Map<string, { count: number; last: RaisedProblem<Found> }>();
  const add = (rule: RuleInfo, problem: Found): void => {
    const key = problem.atMost === undefined ? rule.id : `${rule.id} ${problem.atMost}`;
    const { count = 0, last } = tallies.get(key) ?? {};
    if (last && count >= limit && !problem.conceal) {
      last.unlisted += 1;
      return;
    }
    const entry = { rule, problem, check: check ?? rule.group, unlisted: 0 };
    raised.push(entry);
    tallies.set(key, { count: count + 1, last: entry });
  };
  for (const rule of rules) {
    const found = rule.check(subject);
    if (Symbol.asyncIterator in found) for await (const problem of found) add(rule, problem);
    else for (const problem of found instanceof Promise ? await found : found) add(rule, problem);
  }
  return raised;
}
