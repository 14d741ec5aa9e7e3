import { diffLines } from 'diff';
import { GateError } from '../../model/errors.js';
import { tryGit } from '../../sources/git/process.js';
import type { Repository } from '../../sources/git/repository.js';
import { maskCredentials } from '../../text/credentials.js';
import { mention, quote } from '../../text/phrases.js';
import { gitOnPaths } from '../../text/shell.js';
import { invocationFor } from '../../workspace/invocation.js';
import { requireRepository, withWorkspace, type Workspace } from '../../workspace/workspace.js';
import type { Args, Options } from '../args.js';
import { say, warn } from '../output.js';
import { chosenAgents, planAgentHooks, suggestAgents } from '../setup/agent-hooks.js';
import { planCi } from '../setup/ci.js';
import { planHook } from '../setup/git-hook.js';
import { planGuidance } from '../setup/guidance.js';
import { findInstallation } from '../setup/installation.js';
import type { FileChange, SetupStep } from '../setup/plan.js';
import { checkSource, isInstalling, planForTeammates } from '../setup/teammates.js';

const AGENTS_LACK_GATE = 'Agents: the hooks do nothing until handoff-gate is installed in the project, or is on PATH.';

async function plan(workspace: Workspace, repository: Repository, options: Options): Promise<SetupStep[]> {
  const { action, agent = [] } = options;
  if (action !== undefined && !/^\w[\w-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
    throw new GateError(`--action must be OWNER/REPO@REF, not ${quote(action)}`);
  }
  const agents = chosenAgents(agent);
  const { directory } = workspace;
  const installation = findInstallation(directory);
  const hook = await planHook(directory, repository, installation);
  const steps = [
    ...hook.steps,
    planForTeammates(directory, installation, hook.runBy),
    checkSource(directory, installation),
    ...(await planCi(directory, repository, installation, action)),
  ];
  if (agents.length === 0) return [...steps, suggestAgents(directory, installation)];
  return [
    ...steps,
    ...agents.map((each) => planAgentHooks(directory, each, installation)),
    ...(options['no-guidance'] ? [] : await planGuidance(workspace, agents, installation)),
    { notes: installation.program.startsWith('node ') ? [AGENTS_LACK_GATE] : [] },
  ];
}

function preview({ path, before, after }: FileChange): string[] {
  const lines = diffLines(before ?? '', after, { stripTrailingCr: true })
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => maskCredentials(value.replace(/\n$/, '')).replace(/^/gm, added ? '  + ' : '  - '));
  return [`Would ${before === undefined ? 'create' : 'change'} ${mention(path)}:`, ...lines];
}

/** Makes a change, or shows it, and says how teammates get it. */
async function carryOut(change: FileChange, repository: Repository, isDry: boolean): Promise<string[]> {
  const { done, toCommit } = change;
  const ignored: string[] = [];
  for (const path of toCommit) {
    if ((await tryGit(repository, ['check-ignore', '--quiet', '--', `./${path}`])).ok) ignored.push(path);
  }
  const how = invocationFor(repository.root, false);
  const add = gitOnPaths(
    'add --force',
    ignored.map((path) => how.pathFor(path)),
  );
  const sharing =
    ignored.length > 0 ? [`  Git ignores it, so it works only in this clone. To share it, run: ${add}`] : [];
  if (isDry) return [...preview(change), ...sharing];
  change.make();
  const commit = toCommit.length === 0 || ignored.length > 0 ? '' : `; commit ${toCommit.length > 1 ? 'both' : 'it'}`;
  return [`${done}${commit}.`, ...sharing];
}

/** During an install, only this clone's own hook is added. Stdout is the package manager's, and there may be no repository. */
async function addHookToClone({ directory, repository }: Workspace): Promise<void> {
  const hook = repository && (await planHook(directory, repository, findInstallation(directory)));
  const change = hook?.runBy === 'git' ? hook.steps[0]?.change : undefined;
  if (!hook || !change) return;
  change.make();
  await warn(`${change.done}.`, ...hook.steps.flatMap(({ notes = [] }) => notes));
}

/** Plans every change first, then makes them one by one, and yields the lines to print. */
async function* setUp(workspace: Workspace, options: Options): AsyncGenerator<string> {
  const repository = requireRepository(workspace, 'run git init first');
  for (const { change, notes = [] } of await plan(workspace, repository, options)) {
    if (change) yield* await carryOut(change, repository, options['dry-run'] === true);
    yield* notes;
  }
}

export async function init({ options }: Args): Promise<number> {
  await withWorkspace(async (workspace) => {
    if (isInstalling() && Object.keys(options).length === 0) await addHookToClone(workspace);
    else for await (const line of setUp(workspace, options)) await say(line);
  });
  return 0;
}
