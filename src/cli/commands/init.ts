import { diffLines } from 'diff';
import { GateError } from '../../model/errors.js';
import { maskCredentials } from '../../text/credentials.js';
import { mention, quote } from '../../text/phrases.js';
import type { Args, Options } from '../args.js';
import { say, warn } from '../output.js';
import { withWorkspace, requireRepository } from '../../workspace/workspace.js';
import { chosenAgents, planAgentHooks, suggestAgents } from '../setup/agent-hooks.js';
import { planHook } from '../setup/git-hook.js';
import { planGuidance } from '../setup/guidance.js';
import { findInstallation } from '../setup/installation.js';
import { checkSource } from '../setup/source.js';
import type { FileChange, Step } from '../setup/step.js';
import { isInstalling, planForTeammates } from '../setup/teammates.js';
import { planWorkflow } from '../setup/workflow.js';

const AGENTS_LACK_GATE = 'Agents: the hooks do nothing until handoff-gate is installed in the project, or is on PATH.';

async function plan({ action, agent = [] }: Options): Promise<Step[]> {
  if (action !== undefined && !/^\w[\w-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
    throw new GateError(`--action must be OWNER/REPO@REF, not ${quote(action)}`);
  }
  const agents = chosenAgents(agent);
  return withWorkspace(async (workspace) => {
    const [{ directory }, repository] = [workspace, requireRepository(workspace, 'run git init first')];
    const installation = findInstallation(directory.root);
    const hook = await planHook(directory, repository, installation);
    const steps = [
      ...hook.steps,
      planForTeammates(directory, installation, hook.runBy),
      checkSource(directory, installation),
      await planWorkflow(directory, repository, installation, action),
    ];
    if (agents.length === 0) return [...steps, suggestAgents(directory, installation)];
    return [
      ...steps,
      ...agents.map((each) => planAgentHooks(directory, each, installation)),
      ...planGuidance(directory, agents, installation),
      { notes: installation.program.startsWith('node ') ? [AGENTS_LACK_GATE] : [] },
    ];
  });
}

function preview({ path, before, after }: FileChange): string[] {
  const lines = diffLines(before ?? '', after, { stripTrailingCr: true })
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => maskCredentials(value.replace(/\n$/, '')).replace(/^/gm, added ? '  + ' : '  - '));
  return [`Would ${before === undefined ? 'create' : 'change'} ${mention(path)}:`, ...lines];
}

/** During an install, only this clone's own hook is added. Stdout belongs to npm, and there may be no repository. */
async function addHookToClone(): Promise<void> {
  return withWorkspace(async ({ directory, repository }) => {
    const hook = repository && (await planHook(directory, repository, findInstallation(directory.root)));
    const change = hook?.runBy === 'git' ? hook.steps[0]?.change : undefined;
    if (!change) return;
    change.make();
    await warn(change.done);
  });
}

export async function init({ options }: Args): Promise<number> {
  if (isInstalling() && Object.keys(options).length === 0) {
    await addHookToClone();
    return 0;
  }
  const isDry = options['dry-run'];
  for (const { change, notes = [] } of await plan(options)) {
    if (!isDry) change?.make();
    const lines = [...(!change ? [] : isDry ? preview(change) : [change.done]), ...notes];
    if (lines.length > 0) await say(...lines);
  }
  return 0;
}
