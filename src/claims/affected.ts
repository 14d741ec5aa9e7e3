// Which files and lines a change wrote, and which others it may have made untrue.
import type { Revision } from '../model/repo.js';
import type { Run } from '../model/run.js';
import { oncePer } from '../text/lazy.js';
import { indexAt, type Line, linesOf, type Span, textAt } from '../text/lines.js';
import { donorsOf } from './history.js';
import type { ClaimKind, Cue } from './kind.js';
import { checkedPart, type ClaimSubject } from './subject.js';

const changedPaths = oncePer(({ changes }: Revision) => new Set(changes.map(({ path }) => path)));

/** In a run that is about no change, every file counts as touched. */
export function isTouched({ file, run: { repo } }: ClaimSubject): boolean {
  return !repo.change || changedPaths(repo.change).has(file.path);
}

/** Only the words, so that wrapping, indenting, ticking or restyling a line leaves it the same. */
const essenceOf = (line: string): string =>
  (
    line
      .trimStart()
      .replace(/^(?:\d+[.)]|[-*+])? ?\[[ xX]\]|^\d+[.)] /, '')
      .match(/[^\s!-/:-@[-`{-~\u2500-\u257f]+(?:[-_:./][A-Za-z\d]+)*/g) ?? []
  ).join('');

/** What a file said before a revision, also where it has taken its text over from another. */
export const textBefore = oncePer(({ file: { path } }: ClaimSubject) =>
  oncePer(async (revision: Revision) => {
    const own = await revision.before(path);
    // A link's whole content is one word.
    const hadText = /\s/.test(own?.trim() ?? '');
    const donors = hadText ? [] : donorsOf(revision, path).map((donor) => revision.before(donor.path));
    return [own, ...(await Promise.all(donors))].join('\n');
  }),
);

/** The lines that a revision wrote or reworded, in order. */
export const addedLines = oncePer((subject: ClaimSubject) =>
  oncePer(async (revision: Revision): Promise<Line[]> => {
    if (!isTouched(subject)) return [];
    const lines = [...linesOf(subject.document.syntax === 'none' ? subject.file.text : checkedPart(subject.file.text))];
    const old = new Set((await textBefore(subject)(revision)).split(/[\r\n]+/));
    const fresh = lines.filter(({ text }) => !old.has(text));
    for (const { text } of lines) old.delete(text);
    const restyled = new Set([...old].map(essenceOf));
    return fresh.filter(({ text }) => !restyled.has(essenceOf(text)));
  }),
);

/** Whether some of these lines are in a span. */
export const overlaps = (lines: readonly Span[], { start, end }: Span): boolean =>
  (lines[indexAt(lines, end)]?.end ?? -1) >= start;

/** Past this many cues, searching for each costs more than parsing. */
const MAX_CUES = 500;

/** Of a name, the longest part that stays the same when it is escaped or percent-encoded. */
function patternOf(cue: Cue): string {
  if (typeof cue !== 'string') return cue.source;
  const longest = (cue.match(/[\w.-]+/g) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));
  return longest === '' ? '' : `${longest.replaceAll('.', '\\.').replaceAll('_', '\\\\?_')}(?![a-z\\d])`;
}

/** Tells whether the change may have made a text's claims of one kind untrue. */
export const cueTest = oncePer((run: Run) =>
  oncePer(async (kind: Pick<ClaimKind<unknown>, 'cues'>): Promise<(text: string) => boolean> => {
    const cues = run.repo.change && !run.intent.readsEverything ? await kind.cues(run.repo.change, run) : undefined;
    const patterns = cues && [...new Set(cues.map(patternOf))];
    if (!patterns || patterns.length > MAX_CUES) return () => true;
    const pattern = new RegExp(patterns.join('|'), 'i');
    return (text) => patterns.length > 0 && pattern.test(text);
  }),
);

/** Tells the parts of a file in which a claim of one kind can be the change's doing. Undefined if there are none. */
export async function affectedParts(
  subject: ClaimSubject,
  kind: Pick<ClaimKind<unknown>, 'cues'>,
): Promise<((part: Span) => boolean) | undefined> {
  const {
    file: { text },
    run,
    document,
  } = subject;
  const { change } = run.repo;
  // A format that finds its own claims has no parts.
  const [hasCue, added] = await Promise.all([
    cueTest(run)(kind),
    document.syntax === 'none' || !change ? [] : addedLines(subject)(change),
  ]);
  if (!isTouched(subject) && !hasCue(text)) return undefined;
  return (part) => overlaps(added, part) || hasCue(textAt(text, part));
}
