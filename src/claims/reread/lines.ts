// The lines of a file that a change puts in doubt.
import type { Repo, Revision } from '../../model/repo.js';
import { lazy, oncePer } from '../../text/lazy.js';
import { linesOf } from '../../text/lines.js';
import { addedLines, overlaps } from '../affected.js';
import { Document } from '../document.js';
import type { Judged } from '../judge.js';
import { toReread } from '../kind.js';
import type { Role } from '../read/wording.js';
import { type ClaimSubject, isGuide, isOnDemand } from '../subject.js';
import { fadingWords } from './fading.js';
import { changedSiblings } from './siblings.js';
import { lostDeclarations } from './undeclared.js';
import { replacedValues } from './values.js';

const HINTERS = [fadingWords, lostDeclarations, replacedValues, changedSiblings];

const findersFor = oncePer((repo: Repo) =>
  oncePer((change: Revision) => Promise.all(HINTERS.map((hinter) => hinter(change, repo)))),
);

/** Only the likeliest are shown, so no more are judged. */
const MAX_HINTS = 40;

/** A line counts for less if it only illustrates, or is in a file that few sessions load. */
const WEIGHTS: Partial<Record<Role, number>> = { instruction: 1, illustration: 0.7 };
const ON_DEMAND = 0.8;

export async function linesToReread(subject: ClaimSubject): Promise<Judged[]> {
  const {
    file: { text },
    run: { repo },
  } = subject;
  const { change } = repo;
  if (!change || !isGuide(subject.document)) return [];
  const lines = lazy(() => [...linesOf(text)]);
  const found = (
    await Promise.all(
      (await findersFor(repo)(change)).map(async (find) => (await find?.(text, lines, subject.file.path)) ?? []),
    )
  ).flat();
  // Whoever wrote a line in this change has just read it.
  const added = found.length > 0 ? await addedLines(subject)(change) : [];
  const hints = found
    .filter(({ at }) => !overlaps(added, at))
    .sort((a, b) => b.likelihood - a.likelihood)
    .slice(0, MAX_HINTS);
  if (hints.length === 0) return [];

  const document = await Document.read(subject, text);
  return hints.flatMap(({ at, why, likelihood }): Judged | [] => {
    const weight = WEIGHTS[document.roleAt(at)];
    if (weight === undefined) return [];
    const { rule, ...problem } = toReread(
      `this change ${why}`,
      likelihood * weight * (isOnDemand(document.path) ? ON_DEMAND : 1),
    );
    return { rule, problem: { ...problem, at, cause: `${rule.id} ${why.toLowerCase()}` } };
  });
}
