// What a report says about the context as a whole: its files, how a change edits them, and what they cost.
import type { Tool } from '../formats/context/read/startup.js';
import { isChange } from '../model/intent.js';
import type { ContextChange, ContextFile, Report } from '../model/report.js';
import type { GateRequest, Run } from '../model/run.js';
import type { ScenarioContext } from '../tessl/scenario.js';
import { byPath } from '../text/phrases.js';
import { startRun } from './examine.js';
import { loadContext } from './formats.js';

export async function listContextFiles(run: Run): Promise<ContextFile[]> {
  if (!run.intent.wantsContextList && !run.intent.scenario) return [];
  if (!(await run.repo.tree()).isKnown)
    run.note('This large directory was not searched for context files; handoff-gate context does that.');
  return (await loadContext()).listContext(run);
}

/** The context files of today, and those that the commits' starting states had and that are gone since. */
export async function contextAt(commits: readonly string[], run: Run): Promise<ScenarioContext> {
  const { repo } = run;
  const { listContext, scanContext } = await loadContext();
  const [tree, removed = []] = await Promise.all([repo.tree(), repo.history?.removedSince?.(commits)]);
  // Through the API, only what the change itself removes is known.
  const gone = [...new Set([...removed, ...repo.deleted])].filter(
    (path) => !tree.kindOf(path) || tree.kindOf(path) === 'directory',
  );
  if (gone.length === 0) return { contextFiles: await listContext(run), allPaths: tree.paths };
  const entries = tree.entries.concat(gone.map((path) => ({ path, kind: 'file' })));
  return { contextFiles: scanContext(entries, run), allPaths: tree.paths.concat(gone) };
}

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
  const { diffArrays } = await import('diff/lib/diff/array.js');
  const parts = isUnreadable
    ? undefined
    : diffArrays(linesIn(before?.text), linesIn(after?.text), { maxEditLength: MAX_EDITS });
  if (!parts) return { path, status };
  const count = (side: 'added' | 'removed'): number =>
    parts.reduce((sum, part) => sum + (part[side] ? part.count : 0), 0);
  return { path, status, lines: { added: count('added'), removed: count('removed') } };
}

/** The same run, on the repository as it was before the change. */
function runBefore(run: Run): Run {
  const { repo } = run;
  const changed = new Set([...repo.deleted, ...repo.targets.map(({ path }) => path)]);
  // The other files may have been read already.
  const read: Run['repo']['read'] = (path) => (changed.has(path) ? repo.before : repo).read(path);
  return { ...run, repo: { ...repo, ...repo.before, read } };
}

/** What would be a context file, had the change not deleted it. */
async function removedContext(run: Run): Promise<ContextChange[]> {
  const { repo } = run;
  const deleted = new Set(repo.deleted);
  if (deleted.size === 0) return [];
  const files = await (await loadContext()).listContext(runBefore(run));
  return files.filter(({ path }) => deleted.has(path)).map(({ path }) => ({ path, status: 'removed' }));
}

async function contextChanges(run: Run, files: readonly ContextFile[]): Promise<ContextChange[]> {
  const context = new Set(files.map(({ path }) => path));
  const present = run.repo.targets
    .filter(({ path }) => context.has(path))
    .map(({ path, status }): ContextChange => ({ path, status: status === 'modified' ? 'edited' : 'added' }));
  const changes = [...present, ...(await removedContext(run))].sort(byPath);
  return Promise.all(changes.map(async (change, index) => (index < MAX_COUNTED ? withLines(change, run) : change)));
}

type Summary = Pick<Report['context'], 'changes' | 'tokens' | 'tokensBefore'>;

export async function contextSummary(run: Run, files: readonly ContextFile[]): Promise<Summary> {
  const { intent } = run;
  const showsChange = intent.wantsDiffs && isChange(intent);
  if (!showsChange && !(intent.wantsContextList && intent.subject === 'repository')) return {};
  const { tokensByTool, toolsInUse } = await loadContext();
  const tools = await toolsInUse(run);
  if (!showsChange) return { tokens: await tokensByTool(tools, run) };

  const before = runBefore(run);
  const [changes, tokens, tokensBefore] = await Promise.all([
    contextChanges(run, files),
    tokensByTool(tools, run),
    tokensByTool([...new Set([...tools, ...(await toolsInUse(before))])], before),
  ]);
  return { changes, tokens, tokensBefore };
}

/** The files that every session of an agent starts with, imports included. For a link, it is the file behind it. */
export const startupPaths = async (tool: Tool, request: GateRequest): Promise<string[]> =>
  (await loadContext()).alwaysLoaded(tool, startRun(request));
