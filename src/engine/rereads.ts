// Keeps the few lines to re-read that are most worth a look.
import type { Run } from '../model/run.js';
import { groupBy } from '../text/collections.js';
import { indexAt, linesOf } from '../text/lines.js';
import type { FileOutcome, Outcome, Raised } from './outcome.js';

const MAX_LINES = 5;
/** Each further line about one word counts for this much less, so that one word does not fill the list. */
const REPEAT = 0.8;

const isReread = ({ rule }: Raised): boolean => rule.category === 'reread';
const byLikelihood = (a: Raised, b: Raised): number => (b.problem.likelihood ?? 0) - (a.problem.likelihood ?? 0);

/** One for each line that has no warning. */
function candidatesIn({ path, raised, source }: FileOutcome, { selection }: Run): Raised[] {
  if (!raised.some(isReread)) return [];
  const lines = [...linesOf(source?.text ?? '')];
  const shown = raised.filter(({ rule }) => rule.category !== undefined && selection.severityOf(rule, path) !== 'off');
  const byLine = groupBy(shown, ({ problem }) => indexAt(lines, problem.at?.start ?? 0));
  return [...byLine.values()].flatMap((same) => (same.every(isReread) ? same.sort(byLikelihood).slice(0, 1) : []));
}

export function withLikeliestRereads(outcomes: readonly Outcome[], run: Run): Outcome[] {
  const candidates = outcomes
    .flatMap((outcome) => ('raised' in outcome ? candidatesIn(outcome, run) : []))
    .sort(byLikelihood);
  const scored = [...groupBy(candidates, ({ problem }) => problem.cause ?? problem.message).values()].flatMap((same) =>
    same.map((raised, repeats) => ({ raised, score: (raised.problem.likelihood ?? 0) * REPEAT ** repeats })),
  );
  const kept = new Set(
    scored
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_LINES)
      .map(({ raised }) => raised),
  );
  return outcomes.map((outcome) =>
    'raised' in outcome && outcome.raised.some(isReread)
      ? {
          ...outcome,
          raised: outcome.raised.flatMap((each) =>
            !isReread(each) ? each : kept.has(each) ? { ...each, unlisted: 0 } : [],
          ),
        }
      : outcome,
  );
}
