// What the gate says at each moment of an agent's session.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startupPaths } from '../engine/context-summary.js';
import { runGate } from '../engine/run-gate.js';
import type { Tool } from '../formats/context/read/startup.js';
import { GateError } from '../model/errors.js';
import type { GateRequest } from '../model/run.js';
import { stopsGate } from '../model/severity.js';
import { isOutside, nearestWith, relativePath } from '../sources/disk/directory.js';
import { isDirectory } from '../sources/disk/working-tree.js';
import type { Repository } from '../sources/git/repository.js';
import { uncommittedWork, wholeTree, writtenPaths } from '../workspace/disk.js';
import { invocationFor } from '../workspace/invocation.js';
import { requestFor, requireRepository, withWorkspace, type Workspace } from '../workspace/workspace.js';
import { Conversation, type PlacedFinding } from './conversation.js';
import { type Agent, callsHook, type HookCaller, type HookMoment, REPLIES, SETTINGS } from './dialects.js';
import type { AgentEvent } from './event.js';
import { baseOfOwnCommits, bookmarkNow } from './own-commits.js';
import { isReread, startText, stopText, writeText } from './messages.js';
import { readText } from '../workspace/read-text.js';

/** One call of a hook, in one repository. */
interface HookCall {
  readonly event: AgentEvent;
  readonly workspace: Workspace;
  readonly repository: Repository;
  readonly conversation: Conversation;
  /** How long a session's start may wait for the check of its instructions. */
  readonly maxWaitMs: number;
}

const TOOLS: Record<HookCaller, Tool> = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini',
  cursor: 'Cursor',
  copilot: 'GitHub Copilot',
  vscode: 'GitHub Copilot',
};

async function findingsOf(request: GateRequest): Promise<PlacedFinding[]> {
  const { report } = await runGate(request);
  return report.files.flatMap(({ path, findings }) => findings.map((finding) => ({ ...finding, path })));
}

const isUntrue = ({ category }: PlacedFinding): boolean => category === 'untrue';

/** The untrue lines in the files that the agent always loads. */
async function untrueInstructions(workspace: Workspace, caller: HookCaller): Promise<PlacedFinding[]> {
  const request = await requestFor(workspace, await wholeTree(workspace), {});
  const loaded = new Set(await startupPaths(TOOLS[caller], request));
  const targets = request.snapshot.targets.filter(({ path }) => loaded.has(path));
  if (targets.length === 0) return [];
  const snapshot = { ...request.snapshot, targets };
  const findings = await findingsOf({ ...request, snapshot, intent: { subject: 'files' } });
  return findings.filter((finding) => isUntrue(finding) && loaded.has(finding.path));
}

async function atStart({ event, workspace, repository, conversation, maxWaitMs }: HookCall): Promise<string> {
  if (!event.isAfterCompaction || !conversation.start) conversation.start = await bookmarkNow(repository);
  conversation.save();
  const { briefingAtStart } = await import('../handoffs/briefing.js');
  // After a compaction the agent is past the handoff's first step, but it loads its instructions again.
  const [briefing, untrue] = await Promise.all([
    event.isAfterCompaction ? undefined : briefingAtStart(workspace),
    Promise.race([untrueInstructions(workspace, event.caller), sleep<PlacedFinding[]>(maxWaitMs, [], { ref: false })]),
  ]);
  return startText(briefing, untrue, invocationFor(repository.root, false));
}

async function afterWrite({ event, workspace, conversation }: HookCall): Promise<string | undefined> {
  const { directory } = workspace;
  const paths = event.written
    .filter((file) => existsSync(file))
    // What is written through a link changes its target.
    .map((file) => relativePath(directory.root, realpathSync.native(file)))
    .filter((path) => !isOutside(path) && !isDirectory(directory, path));
  if (paths.length === 0) return undefined;
  const request = await requestFor(workspace, await writtenPaths(workspace, paths), {});
  // A fault is repeated until it is fixed, since silence would say that it is. A line to re-read may be right as it is.
  const findings = (await findingsOf(request)).filter((finding) =>
    isReread(finding) ? !conversation.hasHeard(finding) : finding.severity !== 'notice',
  );
  if (findings.length === 0) return undefined;
  conversation.hear(findings.filter(isReread));
  conversation.save();
  const wouldBlock = findings.some((finding) => stopsGate(finding, request.config.failOn));
  return writeText(findings, wouldBlock, request.invocation);
}

async function atStop({ event, workspace, repository, conversation }: HookCall): Promise<string | undefined> {
  const isSameTurn = conversation.isSentBack && event.wasEverSentBack;
  conversation.isSentBack = false;
  const { start } = conversation;
  conversation.start ??= await bookmarkNow(repository);
  const isRemembered = conversation.save();
  // With no record, a later turn cannot be told from this one, and Cursor might be sent back without end.
  if (!event.mayBeSentBack || isSameTurn || (event.wasEverSentBack && !isRemembered)) return undefined;

  const base = start && (await baseOfOwnCommits(repository, start));
  const work = await uncommittedWork(workspace, repository, base);
  const request = await requestFor(workspace, work, {});
  if (work.snapshot.targets.length + work.snapshot.deleted.length === 0) return undefined;
  const blocks = (finding: PlacedFinding): boolean => stopsGate(finding, request.config.failOn);
  const findings = (await findingsOf(request))
    .filter((finding) => blocks(finding) || isUntrue(finding) || isReread(finding))
    .filter((finding) => !conversation.hasHeard(finding));
  if (findings.length === 0) return undefined;

  conversation.hear(findings);
  conversation.isSentBack = true;
  conversation.save();
  return stopText(findings, { isFailure: findings.some(blocks), hasCommits: base !== undefined }, request.invocation);
}

const HANDLERS = { start: atStart, write: afterWrite, stop: atStop };

/** Whether the agent's own settings call the gate at this moment. */
function hasOwnHook(root: string, agent: Agent, moment: HookMoment): boolean {
  return callsHook(readText(join(root, SETTINGS[agent].path)) ?? '', agent, moment);
}

/** A written file may be in another worktree than the agent, or in no repository. */
function rootsFor(moment: HookMoment, { directories, written }: AgentEvent): string[] {
  const rootOf = (directory: string): string | [] => nearestWith('.git', directory) ?? [];
  const roots = (moment === 'write' ? written.map(dirname) : directories).flatMap(rootOf);
  if (roots.length === 0 && directories.flatMap(rootOf).length === 0) throw new GateError('not in a git repository');
  return [...new Set(roots.map((root) => realpathSync.native(root)))];
}

/** The reply to the hook of the agent `named`. Of several repositories, the first with something to say answers. */
export async function answer(
  named: Agent,
  moment: HookMoment,
  event: AgentEvent,
  maxWaitMs: number,
): Promise<object | undefined> {
  const agent = event.caller === 'vscode' ? 'copilot' : event.caller;
  for (const root of rootsFor(moment, event)) {
    // An agent that runs Claude Code's hooks beside its own must not hear everything twice.
    if (agent !== named && hasOwnHook(root, agent, moment)) continue;
    const text = await withWorkspace((workspace) => {
      const repository = requireRepository(workspace, 'nothing was checked');
      const conversation = new Conversation(repository, event.conversationId);
      return HANDLERS[moment]({ event, workspace, repository, conversation, maxWaitMs });
    }, root);
    if (text) return REPLIES[event.caller](text, moment);
  }
  return undefined;
}
