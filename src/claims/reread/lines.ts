// The lines of a file that a change puts in doubt.
import type { Repo, Revision } from '../../model/repo.js';
import { lazy, oncePer } from '../../text/lazy.js';
import { linesOf } from '../../text/lines.js';
import { isAdded } from '../affected.js';
import { Document } from '../document.js';
import type { Judged } from '../judge.js';
import { toReread } from '../kind.js';
import { type ClaimSubject, isGuide, isOnDemand } from '../subject.js';
import { fadingWords } from './fading.js';
import { newSiblings } from './siblings.js';
import { lostDeclarations } from './undeclared.js';
import { replacedValues } from './values.js';

const HINTERS = [fadingWords, lostDeclarations, replacedValues, newSiblings];

const findersFor = oncePer((repo: Repo) =>
  oncePer((change: Revision) => Promise.all(HINTERS.map((hinter) => hinter(change, repo)))),
);

/** Only the likeliest are shown, so no more are judged. */
const MAX_HINTS = 200;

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
  if (found.length === 0) return [];

  const document = await Document.read(subject, text);
  const judged = found
    .sort((a, b) => b.likelihood - a.likelihood)
    .slice(0, MAX_HINTS)
    .map(async ({ at, why, likelihood }): Promise<Judged | []> => {
      const role = document.roleAt(at);
      // Whoever wrote the line in this change has just read it.
      if (
        (role !== 'instruction' && role !== 'illustration') ||
        (await isAdded(subject, document.lineAt(at.start), change))
      )
        return [];
      const { rule, ...problem } = toReread(
        `this change ${why}`,
        likelihood * (role === 'instruction' ? 1 : 0.7) * (isOnDemand(document.path) ? 0.8 : 1),
      );
      return { rule, problem: { ...problem, at, cause: `${rule.id} ${why.toLowerCase()}` } };
    });
  return (await Promise.all(judged)).flat();
}
