// Adds the three hooks to an agent's project settings.
import { existsSync } from 'node:fs';
import { type Agent, AGENTS, callsHook, type HookMoment, MOMENTS, SETTINGS } from '../../agents/dialects.js';
import { GateError } from '../../model/errors.js';
import { valueOf } from '../../parse/json.js';
import type { Directory } from '../../sources/disk/directory.js';
import { quote } from '../../text/phrases.js';
import { PROJECT_BIN } from '../../workspace/package-manager.js';
import { type Installation, throughYarn } from './installation.js';
import { JsonFile } from './json-file.js';
import { projectFile, type SetupStep, textIfReadable } from './plan.js';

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

/** A path as a shell word with no quotation mark in it. */
function unquoted(path: string): string {
  if (/^[\w.][\w./@-]*$/.test(path)) return path;
  const octal = (byte: number): string => `\\\\${byte.toString(8).padStart(3, '0')}`;
  return `$(printf ./${path.replace(/[^\w./]+/g, (text) => [...Buffer.from(text)].map(octal).join(''))})`;
}

/** Looks for the gate in this worktree, then in the main one, then on PATH, and ends with the word that starts it. */
function lookUp({ project }: Installation): string[] {
  if (project && !project.bin) {
    return [`[ -e ${unquoted(project.installed)} ] || exit 0`, throughYarn(unquoted(project.directory))];
  }
  return [
    `gate=${unquoted(project?.bin ?? PROJECT_BIN)}`,
    '[ -e $gate ] || gate=$(git rev-parse --git-common-dir)/../$gate',
    '[ -e $gate ] || gate=$(command -v handoff-gate) || exit 0',
    '$gate',
  ];
}

/**
 * One command for sh and PowerShell, since some agents have no setting for each system. Git runs an alias in its own
 * sh, on Windows too, and at the repository's root. Windows PowerShell drops double quotes from an argument, so an
 * empty IFS keeps paths whole instead. Agents take any exit code but 0 for a refusal.
 */
function commandFor(agent: Agent, moment: HookMoment, installation: Installation): string {
  const script = [
    'IFS=',
    // Git sets these for an alias, and they would mislead the gate about a file in another worktree.
    'unset GIT_DIR GIT_WORK_TREE GIT_PREFIX',
    // Claude Code runs a hook wherever its shell last went.
    ...(agent === 'claude' ? ['cd ${CLAUDE_PROJECT_DIR:-.}', 'cd ./$(git rev-parse --show-cdup)'] : []),
    ...lookUp(installation),
  ].join('; ');
  return `git -c 'alias.handoff-gate=!${script}' handoff-gate hook ${agent} ${moment}; exit 0`;
}

export function planAgentHooks(directory: Directory, agent: Agent, installation: Installation): SetupStep {
  const { title, path, version, events, writers, entry } = SETTINGS[agent];
  const json = new JsonFile(projectFile(directory, path));
  const hooksAt = (moment: HookMoment): string => {
    const list = json.find(['hooks', events[moment]], 'array');
    return list ? JSON.stringify(valueOf(list)) : '';
  };
  const missing = MOMENTS.filter((moment) => !callsHook(hooksAt(moment), agent, moment));
  // A command that is there stays as it is, since the user may have edited it.
  const differs = MOMENTS.some(
    (moment) =>
      !missing.includes(moment) && !hooksAt(moment).includes(JSON.stringify(commandFor(agent, moment, installation))),
  );
  const renewal = differs
    ? ["  Their commands differ from init's. To renew them, delete them and run init again."]
    : [];
  if (missing.length === 0) return { notes: [`${title}: ${path} already has the hooks.`, ...renewal] };
  if (version !== undefined && !json.find(['version'], 'number')) json.set(['version'], version);
  for (const moment of missing) {
    const matcher = moment === 'write' ? writers : undefined;
    json.set(['hooks', events[moment], -1], entry(commandFor(agent, moment, installation), matcher));
  }
  return {
    change: json.file.changeTo(json.text, `${title}: added the hooks to ${path}`),
    notes: [`  ${LEFT_TO_DO[agent]}`, ...renewal],
  };
}

/** Names the agents that the repository shows signs of, and that are not set up. */
export function suggestAgents(directory: Directory, { typed }: Installation): SetupStep {
  const seen = AGENTS.filter((agent) => SIGNS[agent].some((path) => existsSync(directory.absolute(path)))).filter(
    (agent) => !callsHook(textIfReadable(directory, SETTINGS[agent].path), agent, 'start'),
  );
  if (seen.length === 0) return {};
  const titles = seen.map((agent) => SETTINGS[agent].title).join(', ');
  const command = `${typed} init --agent ${seen.join()}`;
  return { notes: [`Agents: found signs of ${titles}. To check their work as they go, run:`, `  ${command}`] };
}
