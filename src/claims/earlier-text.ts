// A line that was written with a removal, or after it, knows of it.
import { isChange } from '../model/intent.js';
import type { Step } from '../model/past.js';
import type { Run } from '../model/run.js';
import { decode } from '../parse/decode.js';
import { lazy, oncePer } from '../text/lazy.js';
import { type Span, textAt } from '../text/lines.js';
import { baseName, siblingOf } from '../text/paths.js';
import type { Placed } from './read/mentions.js';
import { essenceOf, sameButForOtherPaths } from './same-line.js';
import type { ClaimSubject } from './subject.js';
import { timelineOf } from './timeline.js';

/** One often takes over the other's text, and is left as a link to it. */
const TWINS: Partial<Record<string, string>> = { 'AGENTS.md': 'CLAUDE.md', 'CLAUDE.md': 'AGENTS.md' };

function twinOf(path: string): string | undefined {
  const name = TWINS[baseName(path)];
  return name && siblingOf(path, name);
}

/** A partial clone has no old files, and a damaged one has lost some. */
export const OLD_FILES_MISSING =
  'Some older removals were not checked, because this clone lacks old versions of files.';

const MAX_FORMER_NAMES = 5;

async function formerName(path: string, run: Run): Promise<string | undefined> {
  const step = await timelineOf(run).additionOf(path);
  const renames = step && step.removed.length > 0 ? await step.renames() : [];
  return [...renames].find(([, to]) => to === path)?.[0];
}

/** Reads history back to where a file's text began, under any name. Nothing older can have made it untrue. */
export async function readHistoryOf({ file: { path }, run }: Pick<ClaimSubject, 'file' | 'run'>): Promise<void> {
  let name: string | undefined = path;
  for (let hop = 0; hop <= MAX_FORMER_NAMES && name !== undefined; hop += 1) name = await formerName(name, run);
  const [twin, timeline] = [twinOf(path), timelineOf(run)];
  if (twin !== undefined && (timeline.removals.has(twin) || (await run.repo.tree()).kindOf(twin)))
    await timeline.additionOf(twin);
}

/** The file was added before the step, and yet cannot be read there. */
async function isLost(step: Step, path: string, run: Run): Promise<boolean> {
  const addition = await timelineOf(run).additionOf(path);
  const { steps } = timelineOf(run);
  const index = steps.findIndex(({ commit }) => commit === step.commit);
  return addition !== undefined && index !== -1 && steps.indexOf(addition) > index && !(await step.readBefore(path));
}

async function textBefore(step: Step, path: string, run: Run): Promise<string> {
  const twin = twinOf(path);
  let name: string | undefined = path;
  for (let hop = 0; hop <= MAX_FORMER_NAMES && name !== undefined; hop += 1) {
    const bytes = await step.readBefore(name);
    // A link's whole content is one word.
    if (bytes && /\s/.test(decode(bytes).trim())) return decode(bytes);
    name = await formerName(name, run);
  }
  const bytes = twin === undefined ? undefined : await step.readBefore(twin);
  if (!bytes && (await isLost(step, path, run))) run.note(OLD_FILES_MISSING);
  return bytes ? decode(bytes) : '';
}

const versionsOf = oncePer(({ file, run }: ClaimSubject) =>
  oncePer(async (step: Step) => {
    const text = await textBefore(step, file.path, run);
    const written = text.split(/[\r\n]+/);
    const lines = written.map(essenceOf);
    return { text, whole: lines.join(''), lines: new Set(lines), hasLike: lazy(() => sameButForOtherPaths(written)) };
  }),
);

/** Whether the line that holds a mention was in the file before a step. */
export async function wasThereBefore(
  { unit, at }: Placed & { at: Span },
  step: Step,
  subject: ClaimSubject,
): Promise<boolean> {
  const { file, document, run } = subject;
  if (file.isUntouched && isChange(run.intent)) return true;
  const { whole, lines, hasLike } = await versionsOf(subject)(step);
  const essence = essenceOf(textAt(file.text, unit));
  // A line that is only the name would be found in any sentence that has it.
  const isOnlyTheName = !document.passages && essence === essenceOf(textAt(file.text, at));
  return lines.has(essence) || (!isOnlyTheName && whole.includes(essence)) || hasLike()(file.text, at);
}

/** A link has to lead somewhere, whatever the words around it now say. */
export async function wasLinkedBefore({ at }: { at: Span }, step: Step, subject: ClaimSubject): Promise<boolean> {
  const { text } = await versionsOf(subject)(step);
  return text.includes(subject.file.text.slice(at.start - 1, at.end + 1));
}

/** In a change, the rules that need no history look only at the lines that it adds. */
export async function isNewOrAsked(mention: Placed & { at: Span }, subject: ClaimSubject): Promise<boolean> {
  const change = subject.run.repo.change();
  return !change || !(await wasThereBefore(mention, change, subject));
}
