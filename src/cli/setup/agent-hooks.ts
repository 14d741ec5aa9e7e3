// Adds the three hooks to an agent's project settings.
import { existsSync } from 'node:fs';
import { type Agent, AGENTS, callsHook, DIALECTS, type Moment, MOMENTS } from '../../agents/dialects.js';
import { hasOwnHook } from '../../agents/double-runs.js';
import { GateError } from '../../model/errors.js';
import { PROJECT_INVOCATION } from '../../model/invocation.js';
import { valueOf } from '../../parse/json.js';
import type { Directory } from '../../sources/disk/directory.js';
import { quote } from '../../text/phrases.js';
import { shellPath } from '../../text/shell.js';
import { PROJECT_BIN } from '../../workspace/invocation.js';
import type { Installation } from './installation.js';
import { JsonFile } from './json-file.js';
import { projectFile, type Step } from './step.js';

const SIGNS: Record<Agent, readonly string[]> = {
  claude: ['.claude', 'CLAUDE.md'],
  codex: ['.codex'],
  gemini: ['.gemini', 'GEMINI.md'],
  cursor: ['.cursor', '.cursorrules'],
  copilot: ['.github/copilot-instructions.md', '.github/instructions', '.github/hooks'],
};

const LEFT_TO_DO: Record<Agent, string> = {
  claude: 'Start a new session, and trust the folder if it asks.',
  codex: 'Trust the project, and approve the three hooks in /hooks. Codex skips them until then.',
  gemini: 'Trust the folder. It warns once that the project has new hooks.',
  cursor: 'Trust the workspace.',
  copilot: 'Trust the folder. With -p, set GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true.',
};

export function chosenAgents(lists: readonly string[]): Agent[] {
  const names = lists.flatMap((list) => list.trim().split(/\s*,\s*/));
  const unknown = names.find((name) => name !== 'all' && !AGENTS.some((agent) => agent === name));
  if (unknown !== undefined) throw new GateError(`--agent takes ${AGENTS.join(', ')} or all, not ${quote(unknown)}`);
  return AGENTS.filter((agent) => names.includes(agent) || names.includes('all'));
}

/**
 * Looks in this worktree, then in the main one, then on PATH. It always exits with 0, since agents take other codes
 * for a refusal: Gemini CLI does so even for a missing program.
 */
function commandFor(agent: Agent, moment: Moment, { project }: Installation): string {
  const bin = shellPath(project?.bin ?? PROJECT_BIN);
  return [
    // Claude Code runs a hook wherever its shell last went.
    ...(agent === 'claude' ? ['cd "${CLAUDE_PROJECT_DIR:-.}"'] : []),
    `gate=${bin}`,
    '[ -e "$gate" ] || gate=$(git rev-parse --show-cdup)$gate',
    `[ -e "$gate" ] || gate=$(git rev-parse --git-common-dir)/../${bin}`,
    '[ -e "$gate" ] || gate=$(command -v handoff-gate) || exit 0',
    `"$gate" hook ${agent} ${moment} || exit 0`,
  ].join('; ');
}

export function planAgentHooks(directory: Directory, agent: Agent, installation: Installation): Step {
  const { title, settings, header, events, writers, entry } = DIALECTS[agent];
  const json = new JsonFile(projectFile(directory, settings));
  const missing = MOMENTS.filter((moment) => {
    const list = json.find(['hooks', events[moment]], 'array');
    return !list || !callsHook(JSON.stringify(valueOf(list)), agent, moment);
  });
  if (missing.length === 0) return { notes: [`${title}: ${settings} already has the hooks.`] };
  if (header && !json.find(['version'], 'number')) json.set(['version'], header.version);
  for (const moment of missing) {
    const matcher = moment === 'write' ? writers : undefined;
    json.set(['hooks', events[moment], -1], entry(commandFor(agent, moment, installation), matcher));
  }
  return {
    change: json.file.changeTo(json.text, `${title}: added the hooks to ${settings}; commit it.`),
    notes: [`  ${LEFT_TO_DO[agent]}`],
  };
}

/** Names the agents that the repository shows signs of, and that are not set up. */
export function suggestAgents(directory: Directory, { program, project }: Installation): Step {
  const seen = AGENTS.filter((agent) => SIGNS[agent].some((path) => existsSync(directory.absolute(path)))).filter(
    (agent) => !hasOwnHook(directory.root, agent, 'start'),
  );
  if (seen.length === 0) return {};
  const titles = seen.map((agent) => DIALECTS[agent].title).join(', ');
  const command = `${project ? PROJECT_INVOCATION.program : program} init --agent ${seen.join()}`;
  return { notes: [`Agents: found signs of ${titles}. To check their work as they go, run:`, `  ${command}`] };
}
