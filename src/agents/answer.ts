// What the gate says at each moment of an agent's session.
import { dirname } from 'node:path';
import { GateError } from '../model/errors.js';
import type { FileReport, Finding, Report } from '../model/report.js';
import { type FailOn, failsGate, isBlocking } from '../model/severity.js';
import { nearestWith } from '../sources/disk/directory.js';
import { type Agent, DIALECTS, type Moment } from './dialects.js';
import { callerOf, hasOwnHook } from './double-runs.js';
import type { AgentEvent } from './event.js';
import { briefingText, findingsText } from './wording.js';

export interface Checked {
  readonly report: Report;
  readonly failOn: FailOn;
}

/** The runs that a hook needs, in one repository. */
export interface Gate {
  /** How to call the command there. */
  program(): string;
  /** Undefined with no current handoff. */
  briefing(): Promise<string | undefined>;
  /** Undefined if the paths alone show that there is nothing to check. */
  checkFiles(absolutePaths: readonly string[]): Promise<Checked | undefined>;
  /** Undefined if nothing differs from HEAD. */
  checkUncommitted(): Promise<Checked | undefined>;
}

type Speaker = (gate: Gate, event: AgentEvent) => Promise<string | undefined>;

const blocks = ({ report, failOn }: Checked): boolean => failsGate(report.classification, failOn);

const keeping = ({ report }: Checked, isWanted: (finding: Finding) => boolean): FileReport[] =>
  report.files
    .map((file) => ({ ...file, findings: file.findings.filter(isWanted) }))
    .filter(({ findings }) => findings.length > 0);

const isBrokenReference = ({ category }: Finding): boolean => category === 'untrue';

const atStart: Speaker = async (gate) => {
  const briefing = await gate.briefing();
  return briefing && briefingText(briefing, gate.program());
};

const afterWrite: Speaker = async (gate, { written }) => {
  const checked = await gate.checkFiles(written);
  const files = checked ? keeping(checked, ({ severity }) => severity !== 'notice') : [];
  if (!checked || files.length === 0) return undefined;
  const effect = blocks(checked) ? 'It would block a commit.' : 'This would not block a commit.';
  return findingsText(`handoff-gate checked what was just written. ${effect}`, files, gate.program());
};

const atStop: Speaker = async (gate, { mayBeSentBack }) => {
  const checked = mayBeSentBack && (await gate.checkUncommitted());
  if (!checked) return undefined;
  const isBlocked = blocks(checked);
  const files = keeping(checked, (finding) => (isBlocked && isBlocking(finding)) || isBrokenReference(finding));
  if (files.length === 0) return undefined;
  const problem = isBlocked ? 'would block a commit' : 'leaves a reference untrue';
  const lead = `handoff-gate: the uncommitted work ${problem}. Before you stop, fix what your work caused, and tell the user about the rest.`;
  return findingsText(lead, files, gate.program());
};

const SPEAKERS: Record<Moment, Speaker> = { start: atStart, write: afterWrite, stop: atStop };

/** A written file may be in another worktree than the agent. A file in no repository is nobody's concern. */
function rootsFor(moment: Moment, { directories, written }: AgentEvent): string[] {
  const rootOf = (directory: string): string | [] => nearestWith('.git', directory) ?? [];
  const roots = (moment === 'write' ? written.map(dirname) : directories).flatMap(rootOf);
  if (roots.length === 0 && directories.flatMap(rootOf).length === 0) throw new GateError('not in a git repository');
  return [...new Set(roots)];
}

/** Of several repositories, the first with something to say answers. Undefined if none has. */
export async function answer(
  named: Agent,
  moment: Moment,
  event: AgentEvent,
  gateIn: (root: string) => Gate,
): Promise<object | undefined> {
  const agent = callerOf(named, event);
  const { inform, sendBack, events } = DIALECTS[agent];
  for (const root of rootsFor(moment, event)) {
    if (agent !== named && hasOwnHook(root, agent, moment)) continue;
    const text = await SPEAKERS[moment](gateIn(root), event);
    if (text) return moment === 'stop' ? sendBack(text) : inform(text, events[moment]);
  }
  return undefined;
}
