import { diffArrays } from 'diff/lib/diff/array.js';
import type { ContextChange, ContextFile } from '../model/report.js';
import type { Run } from '../model/run.js';
import { byPath } from '../text/phrases.js';
import { loadContext } from './formats.js';

/** Through the API, each file that is counted costs calls. */
const MAX_COUNTED = 50;
/** The diff's time grows with the square of this. */
const MAX_EDITS = 2000;

const linesIn = (text = ''): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

async function withLines(change: ContextChange, { repo }: Run): Promise<ContextChange> {
  const { path } = change;
  const [before, after] = await Promise.all([repo.before.read(path), repo.read(path)]);
  // A file that was given another's content, or only a new mode, counts as moved.
  const status = before && after ? 'edited' : change.status;
  const isUnreadable = [before, after].some((file) => file && file.size > 0 && /^$|\0/.test(file.text));
  const parts = isUnreadable
    ? undefined
    : diffArrays(linesIn(before?.text), linesIn(after?.text), { maxEditLength: MAX_EDITS });
  if (!parts) return { path, status };
  const count = (side: 'added' | 'removed'): number =>
    parts.reduce((sum, part) => sum + (part[side] ? part.count : 0), 0);
  return { path, status, lines: { added: count('added'), removed: count('removed') } };
}

/** What would be a context file, had the change not deleted it. */
async function removedContext(run: Run): Promise<ContextChange[]> {
  const { repo } = run;
  const deleted = new Set(repo.deleted);
  if (deleted.size === 0) return [];
  const files = await (await loadContext()).listContext({ ...run, repo: { ...repo, ...repo.before } });
  return files.filter(({ path }) => deleted.has(path)).map(({ path }) => ({ path, status: 'removed' }));
}

export async function contextChanges(run: Run, files: readonly ContextFile[]): Promise<ContextChange[]> {
  const context = new Set(files.map(({ path }) => path));
  const present = run.repo.targets
    .filter(({ path }) => context.has(path))
    .map(({ path, status }): ContextChange => ({ path, status: status === 'modified' ? 'edited' : 'added' }));
  const changes = [...present, ...(await removedContext(run))].sort(byPath);
  return Promise.all(changes.map(async (change, index) => (index < MAX_COUNTED ? withLines(change, run) : change)));
}
