import { isChange } from '../model/intent.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Past, Step } from '../model/past.js';
import type { Repo } from '../model/repo.js';
import type { GateRequest, Run } from '../model/run.js';
import { isBlob, type Snapshot, type Target } from '../model/snapshot.js';
import type { Matcher } from '../text/globs.js';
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
): Pick<Repo, 'change' | 'steps' | 'editsOf'> {
  const change = lazy(() => (isChange(intent) ? changeInHand(snapshot) : undefined));
  const onGap = (reason: string): void => {
    note(`Older removals were not checked, because ${reason}.`);
  };
  async function* ask(question: (past: Past) => AsyncIterable<Step>): AsyncGenerator<Step> {
    const step = change();
    if (step) yield step;
    else if (history?.past) yield* question(history.past);
    else if (history) onGap('the checkout is shallow or missing');
  }
  return {
    change,
    steps: () => ask((past) => past.comingsAndGoings(onGap)),
    editsOf: oncePer(async (isWanted: Matcher) => {
      const steps: Step[] = [];
      for await (const step of ask((past) => past.edits(onGap)))
        if (step.modified.some(isWanted) || step.removed.some(isWanted)) steps.push(step);
      return steps;
    }),
  };
}
