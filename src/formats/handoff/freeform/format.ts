import { CLAIM_RULES } from '../../../claims/rules.js';
import { handoffReferences, syntaxOf } from '../../../claims/subject.js';
import type { CheckSummary, Chosen, Contents, Format, SourceFile } from '../../../model/format.js';
import type { LastChange } from '../../../model/last-change.js';
import { MAX_TEXT_BYTES } from '../../../model/limits.js';
import type { Answers } from '../../../model/report.js';
import type { Run } from '../../../model/run.js';
import type { Scanned } from '../../../safety/scan.js';
import { ageAndCommits, grouped, mention, shorten } from '../../../text/phrases.js';
import { oncePer } from '../../../text/lazy.js';
import { tryParseJson } from '../../../text/values.js';
import { freeformPaths, historyAmong, isArchived, isInSeries } from '../paths.js';
import { allSections, type Outline } from '../read/outline.js';
import { currentSpans } from '../read/passages.js';
import { freeformFormOf, READ_AT_EACH_END, readAbridgedOutline } from '../read/read-outline.js';
import { untrueStateRule } from '../rules/untrue-state.js';
import { answersIn, type StatedAnswers } from './answers.js';
import { handoffOf } from './digest.js';
import { hasTypicalName, readsAsHandoff, triesToBePacket } from './recognise.js';
import { FREEFORM_RULES, type FreeformSubject } from './rules.js';

const ANSWER_LENGTH = 2000;

const historyIn = oncePer(async (run: Run) => historyAmong((await run.repo.tree()).paths.filter(freeformPaths(run))));

const isHistory = async ({ path, isReliedOn }: SourceFile, run: Run): Promise<boolean> =>
  !isReliedOn && (isArchived(path) || (isInSeries(path) && (await historyIn(run)).has(path)));

/** Asks about every file that may need it at once, so that history is read once in a run. */
const lastChangesIn = oncePer(async (run: Run) => {
  const mayBeFreeform = freeformPaths(run);
  const paths = run.repo.targets.filter(({ path, status }) => status === 'found' && mayBeFreeform(path));
  return run.repo.lastChanges?.(paths.map(({ path }) => path));
});

function freshness(file: SourceFile, isOver: boolean, lastChange: LastChange | undefined, now: Date): CheckSummary {
  const name = 'freshness';
  if (file.status === 'added' || file.status === 'modified') return { name, detail: 'this change edits it' };
  if (isOver) return { name, detail: 'archived or replaced, so its age does not matter', skipped: true };
  if (!lastChange?.at) return { name, detail: 'its age is not known', skipped: true };
  return { name, detail: `last changed ${ageAndCommits(lastChange.at, lastChange.commitsSince, now)}` };
}

function answersOf({ objective, blocker, nextAction }: StatedAnswers): Answers {
  const answer = (text: string | undefined): string | null => (text ? shorten(text, ANSWER_LENGTH) : null);
  return { objective: answer(objective), blocker: answer(blocker), nextAction: answer(nextAction?.text) };
}

/** In JSON and YAML, an escape could hide something from a scan of the file as it is written. */
function valuesIn({ sections, form, isAbridged }: Outline, text: string): Scanned['values'] {
  if (!isAbridged || form === 'markdown' || form === 'text') {
    return allSections(sections())
      .flatMap(({ items }) => items.filter(({ kind }) => kind === 'value'))
      .map((item) => ({ decoded: item.text, span: { start: item.start, end: item.end } }));
  }
  // It was not parsed, so its strings are found by their quotes.
  const values: NonNullable<Scanned['values']>[number][] = [];
  for (const { 0: written, index } of text.matchAll(/"(?:[^"\\\n]+|\\.){0,2000}"?/g)) {
    const decoded = written.includes('\\') && tryParseJson(written);
    if (typeof decoded === 'string') values.push({ decoded, span: { start: index, end: index + written.length } });
  }
  return values;
}

async function contentsOf(file: SourceFile, outline: Outline, run: Run): Promise<Contents<FreeformSubject>> {
  const { path, text, status, isUntouched, fault } = file;
  if (outline.isAbridged)
    run.note(
      `${mention(path)} is very long, so its answers come from its first and last ${grouped(READ_AT_EACH_END)} characters.`,
    );
  const found = answersIn(outline);
  const { nextAction } = found;
  const isOver = await isHistory(file, run);
  const lastChange = status === 'found' && !isUntouched && !isOver ? (await lastChangesIn(run))?.get(path) : undefined;
  const problem = fault ?? outline.problem;
  const document = { syntax: syntaxOf(path), isHandoff: true, current: currentSpans(outline, text.length) };
  return {
    subject: {
      file,
      run,
      text,
      document,
      values: valuesIn(outline, text),
      isHistory: isOver,
      problem,
      nextAction,
      lastChange,
    },
    checks: [
      { name: 'structure', detail: 'no merge conflict' },
      freshness(file, isOver, lastChange, run.now),
      { name: 'replay', detail: nextAction ? 'the next step is stated' : 'no next step was found' },
      { name: 'safety', detail: 'read as untrusted data; no credential or embedded instruction' },
      ...handoffReferences(isOver, run),
    ],
    details: { answers: answersOf(found) },
    handoff: () => handoffOf(path, text, outline, found),
  };
}

export const freeformFormat: Format<FreeformSubject> = {
  kind: 'freeform',
  label: 'free-form handoff',
  checks: ['structure', 'freshness', 'replay', 'safety'],
  maxBytes: 8 * MAX_TEXT_BYTES,
  rules: [...FREEFORM_RULES, untrueStateRule, ...CLAIM_RULES],

  async choose(candidates, run) {
    const mayBeFreeform = freeformPaths(run);
    const history = candidates.some(({ isUntouched }) => isUntouched) ? await historyIn(run) : undefined;
    const isIncluded = run.selection.matcher(run.config.handoff.freeform.include);
    return candidates
      .filter(
        ({ path, isTaken, isUntouched }) => !isTaken && mayBeFreeform(path) && !(isUntouched && history?.has(path)),
      )
      .map((file): Chosen => {
        if (isIncluded(file.path)) return { ...file, certainty: 'certain', isIncluded: true };
        return {
          ...file,
          certainty: hasTypicalName(file.path) && !/\.(?:json|ya?ml)$/i.test(file.path) ? 'likely' : 'possible',
        };
      });
  },

  async read(file, run) {
    const { path, text, fault, certainty, isReliedOn } = file;
    if (fault && certainty === 'possible') return undefined;
    if (fault && fault.ruleId !== 'file/empty') return isReliedOn ? { fault } : { skipped: fault.message };
    const outline = await readAbridgedOutline(text, freeformFormOf(path, text));
    if (isReliedOn && triesToBePacket(text, outline)) return undefined;
    const isHandoff = certainty === 'certain' || fault !== undefined || readsAsHandoff(path, text, outline);
    return isHandoff ? contentsOf(file, outline, run) : undefined;
  },
};
