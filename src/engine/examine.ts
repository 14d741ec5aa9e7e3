import { untouchedAmong, type Candidate } from '../model/format.js';
import type { GateRequest, Run } from '../model/run.js';
import { byPath } from '../text/phrases.js';
import { checkRepository } from './check-format.js';
import { configChanged } from './file-rules.js';
import { FORMATS } from './formats.js';
import { merged, type Outcome } from './outcome.js';
import { withLikeliestRereads } from './rereads.js';
import { createRepo } from './repo.js';

export function startRun(request: GateRequest, notes = new Set<string>()): Run {
  const note = (text: string): void => void notes.add(text);
  return { ...request, repo: createRepo(request, note), note };
}

/** The names of all that a format may take for a file with claims, so that one pass rules out the code. */
const TEXT = /(?:^|\/)\.|\.(?:mdc?|markdown|txt|jsonc?|ya?ml)$|rules$|hints$|guidelines$/i;

/** The files that a change may have made untrue. */
async function untouchedTexts(run: Run): Promise<Candidate[]> {
  const {
    repo,
    config: { context, handoff },
    selection,
  } = run;
  const isIncluded = selection.matcher(
    [...context.include, ...handoff.include, ...handoff.require, ...handoff.freeform.include].filter(
      (glob) => !glob.startsWith('!'),
    ),
  );
  const entries = repo.change?.changes.length ? (await repo.tree()).entries : [];
  return untouchedAmong(
    entries.filter(({ path }) => TEXT.test(path) || isIncluded(path)),
    run,
  );
}

/** Runs every format that the files may concern. There is one outcome for each path. */
export async function examine(run: Run): Promise<Outcome[]> {
  const { repo, intent } = run;
  const outcomes = new Map<string, Outcome>();
  const record = (found: readonly Outcome[]): void => {
    for (const outcome of found) {
      const earlier = outcomes.get(outcome.path);
      outcomes.set(outcome.path, earlier ? merged(earlier, outcome) : outcome);
    }
  };
  let candidates = repo.targets.map((target): Candidate => ({
    ...target,
    isReliedOn: intent.reliedOn?.has(target.path) ?? false,
    isTaken: false,
  }));
  const everything = await untouchedTexts(run);
  for (const { name, mayConcern, mayHoldClaims, load } of FORMATS) {
    if (intent.formats?.includes(name) === false) continue;
    const holdsClaims = mayHoldClaims?.(run);
    const untouched = holdsClaims ? everything.filter(({ path }) => holdsClaims(path) && !outcomes.has(path)) : [];
    const needsScreening = name !== 'context' && untouched.length > 0;
    const offered = candidates.concat(
      needsScreening ? await (await import('../claims/rules.js')).affectedHandoffs(untouched, run) : untouched,
    );
    if (!mayConcern(offered, run)) continue;
    record(await (await load()).check(offered, run));
    candidates = candidates.map((each) => (outcomes.has(each.path) ? { ...each, isTaken: true } : each));
  }
  record(await checkRepository([configChanged], 'config', run));
  return withLikeliestRereads([...outcomes.values()].sort(byPath), run);
}
