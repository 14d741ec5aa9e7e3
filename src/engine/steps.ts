import { isChange } from '../model/intent.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Past, Step, Steps } from '../model/past.js';
import type { Repo } from '../model/repo.js';
import type { GateRequest, Run } from '../model/run.js';
import { isBlob, type Snapshot, type Target } from '../model/snapshot.js';
import { batched, lazy, oncePer } from '../text/lazy.js';

function changeInHand(snapshot: Snapshot): Step {
  const pathsThatAre = (...wanted: Target['status'][]): string[] =>
    snapshot.targets.filter(({ status }) => wanted.includes(status)).map(({ path }) => path);
  return {
    added: pathsThatAre('added', 'moved'),
    modified: pathsThatAre('modified'),
    removed: snapshot.deleted,
    renames: lazy(
      async () => (snapshot.deleted.length > 0 ? await snapshot.renames?.() : undefined) ?? new Map<string, string>(),
    ),
    readBefore: batched(async (paths) => {
      const contents = await snapshot.readBefore(paths.map((path) => ({ path, maxBytes: MAX_TEXT_BYTES })));
      return contents.map((content) => (isBlob(content) && content.size <= MAX_TEXT_BYTES ? content.bytes : undefined));
    }),
  };
}

/** A change answers only for itself, so it needs no history. */
export function stepsOf(
  { snapshot, history, intent }: GateRequest,
  note: Run['note'],
): Pick<Repo, 'steps' | 'editsOf'> {
  if (isChange(intent)) {
    const steps = lazy(() => Promise.resolve([changeInHand(snapshot)]));
    return { steps, editsOf: steps };
  }
  const ask = async (question: (past: Past) => Promise<Steps>): Promise<readonly Step[]> => {
    if (!history) return [];
    const { steps, gap } = history.past
      ? await question(history.past)
      : { steps: [], gap: 'the checkout is shallow or missing' };
    if (gap !== undefined) note(`Older removals were not checked, because ${gap}.`);
    return steps;
  };
  return {
    steps: lazy(() => ask((past) => past.comingsAndGoings())),
    editsOf: oncePer((wildcards: readonly string[]) => ask((past) => past.editsOf(wildcards))),
  };
}
