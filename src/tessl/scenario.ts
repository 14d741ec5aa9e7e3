import { GateError } from '../model/errors.js';
import type { History } from '../model/history.js';
import type { ScenarioRequest } from '../model/intent.js';
import type { ContextFile, Scenario, SuggestedCommit } from '../model/report.js';
import { brief, quote } from '../text/phrases.js';
import { checkedCommit, contextFlag, scenarioCommand, WORKSPACE_PATTERN } from './command.js';
import { cautionFor, DEFAULT_SUGGESTIONS, suggestCommits } from './suggest.js';

const SHORT_ID = 7;
/** Each commit costs its user time and credits. */
const MAX_CHANGE_COMMITS = 10;

export interface ScenarioContext {
  readonly contextFiles: readonly ContextFile[];
  readonly allPaths: readonly string[];
}

export interface ScenarioFacts {
  readonly history: History | undefined;
  /** What has to be stripped from scenarios of these commits. */
  readonly contextAt: (commits: readonly string[]) => Promise<ScenarioContext>;
}

export interface Plan {
  readonly scenario?: Scenario;
  readonly notes: readonly string[];
}

interface Choice {
  readonly commits: readonly string[];
  readonly suggestions?: readonly SuggestedCommit[];
  readonly note?: string | undefined;
  readonly caution?: string | undefined;
}

const splitIds = (list = ''): string[] => [...new Set(list.split(/[\s,]+/).filter(Boolean))];

const shorten = async (id: string, history: History | undefined): Promise<string> =>
  (await history?.abbreviate(id)) ?? id.slice(0, SHORT_ID);

async function typedCommits(ids: readonly string[], history: History | undefined): Promise<Choice> {
  const known = await Promise.all(ids.map(checkedCommit).map(async (id) => history?.abbreviate(id)));
  const unknown = ids.filter((_, index) => known[index] === undefined);
  return {
    commits: [...new Set(ids.map((id, index) => known[index] ?? id))],
    note: unknown.length > 0 ? `Not found in this clone, so passed on as given: ${unknown.join(', ')}.` : undefined,
  };
}

async function chooseCommits(request: ScenarioRequest, history: History | undefined): Promise<Choice> {
  const { changeCommits, suggest = DEFAULT_SUGGESTIONS } = request;
  const typed = splitIds(request.commits);
  if (typed.length > 0) return typedCommits(typed, history);
  if (changeCommits) {
    const newest = changeCommits.slice(-MAX_CHANGE_COMMITS);
    const [commits, caution] = await Promise.all([
      Promise.all(newest.map((id) => shorten(id, history))),
      cautionFor(newest, history),
    ]);
    const isCut = changeCommits.length > MAX_CHANGE_COMMITS;
    return {
      commits,
      caution,
      note: isCut ? `The tessl command has only the newest ${MAX_CHANGE_COMMITS} commits.` : undefined,
    };
  }
  const { chosen, note } = history ? await suggestCommits(history, suggest) : { chosen: [], note: undefined };
  if (chosen.length === 0) throw new GateError('there are no commits to suggest here; name some with --commits');
  const suggestions = await Promise.all(
    chosen.map(async ({ commit, reason }) => ({
      id: await shorten(commit.id, history),
      subject: brief(commit.subject, 72),
      reason,
    })),
  );
  return { commits: suggestions.map(({ id }) => id), suggestions, note };
}

export async function planScenario(request: ScenarioRequest, { history, contextAt }: ScenarioFacts): Promise<Plan> {
  const prs = splitIds(request.prs);
  if (prs.length > 0 && splitIds(request.commits).length > 0) throw new GateError('give commits or prs, not both');
  const choice: Choice = prs.length > 0 ? { commits: [] } : await chooseCommits(request, history);
  const { commits, suggestions = [], note, caution } = choice;
  if (commits.length + prs.length === 0)
    return { notes: ['There is no tessl command, because the change has no commits.'] };

  // A change's verdict does not hang on the workspace's name.
  const isDropped = request.changeCommits !== undefined && !WORKSPACE_PATTERN.test(request.workspace ?? '');
  const workspace = isDropped ? undefined : request.workspace;
  const { contextFiles, allPaths } = await contextAt(commits);
  const options = { repo: request.repo, workspace, commits, prs, contextFiles, allPaths };
  const nextSteps = ['tessl scenario download <id>…', `tessl eval run ./evals/${contextFlag(options)}`];
  const notes = [
    note,
    contextFiles.length === 0 &&
      "There are no context files, so --context is left out. Tessl's default then strips every *.md file.",
    !workspace &&
      `${request.workspace ? `The workspace ${quote(request.workspace)} is not a valid name` : 'No workspace is set'}, so --workspace is left out. Set tessl.workspace in .handoff-gate.json.`,
  ];
  return {
    scenario: { command: scenarioCommand(options), suggestions, nextSteps, ...(caution && { caution }) },
    notes: notes.filter((each) => typeof each === 'string'),
  };
}
