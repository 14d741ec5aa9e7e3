// What `resume` says once the token is consumed, or is refused.
import type { Finding, Report } from '../../model/report.js';
import type { Verdict } from '../../model/run.js';
import type { Briefing } from '../../report/briefing.js';
import { inert, oneLine } from '../../report/escape.js';
import { nearestWith, relativePath } from '../../sources/disk/directory.js';
import { branchesOf } from '../../sources/git/branches.js';
import { mention, plural } from '../../text/phrases.js';
import { gitOnPaths, shellPath } from '../../text/shell.js';
import type { Options } from '../args.js';
import { briefingFor } from '../../handoffs/briefing.js';
import { deliver, warn } from '../output.js';
import { deliverReport, isText } from '../render.js';
import { claimFile, readClaim } from '../../handoffs/claim.js';
import type { Located } from '../../handoffs/location.js';

async function branchWarnings({ workspace: { repository } }: Located, { handoffs }: Verdict): Promise<string[]> {
  const branch = handoffs[0]?.branch;
  const current = branch !== undefined && repository ? (await branchesOf(repository)).current : undefined;
  if (branch === undefined || current === undefined || current === branch) return [];
  return [`The packet was written for the branch ${mention(branch)}, and this is ${mention(current)}.`];
}

/** It works from the user's directory, which may be in another repository or in none. */
function addCommand({ workspace: { repository, directory }, request }: Located, receipt: string): string | null {
  if (!repository) return null;
  const isInside = relativePath(directory.root, nearestWith('.git', process.cwd()) ?? '/') === '';
  if (isInside) return gitOnPaths('add', [request.invocation.pathFor(receipt)]);
  return gitOnPaths(`-C ${shellPath(request.invocation.pathFor('.'))} add`, [receipt]);
}

const warningsIn = ({ files }: Report): Finding[] =>
  files.flatMap(({ findings }) => findings).filter(({ severity }) => severity === 'warning');

const movedOn = ({ commitsSince }: Briefing): string[] =>
  commitsSince
    ? [`The repository has moved on: ${plural(commitsSince, 'commit')} since the packet was last committed.`]
    : [];

export async function announceResumed(
  located: Located,
  verdict: Verdict,
  receipt: string,
  options: Options,
): Promise<void> {
  const { workspace, path } = located;
  const { report } = verdict;
  const briefing = await briefingFor(workspace, options, workspace.directory.absolute(path));
  const branch = await branchWarnings(located, verdict);
  const command = addCommand(located, receipt);
  if (!isText(options)) {
    const untrue = warningsIn(report).flatMap(({ rule, message }) => (rule.startsWith('reference/') ? message : []));
    const warnings = [...branch, ...movedOn(briefing), ...untrue];
    const resumed = {
      ...report,
      notes: [...warnings, `The token is consumed. Its receipt is ${receipt}`],
      resume: { answers: report.files[0]?.answers, receipt, command, warnings, briefing: briefing.text },
    };
    await deliverReport(resumed, workspace, options);
    return;
  }
  // The briefing is of a resumed packet, for which some checks no longer run.
  const briefed = new Set(briefing.findings.map(({ message }) => message));
  const unbriefed = warningsIn(report).flatMap(({ message }) => (briefed.has(message) ? [] : message));
  const lines = [
    `Resumed ${mention(path)}: it is CLEAN, and its token is now consumed.`,
    ...[...branch, ...unbriefed].map((warning) => `Warning: ${oneLine(warning)}`),
    `\n${briefing.text}`,
    command
      ? `Commit the receipt with your work:\n  ${command}`
      : `The receipt is ${located.request.invocation.pathFor(receipt)}`,
  ];
  await deliver(`${inert(lines.join('\n'))}\n`, options);
}

/** What to say beside the refusal, and the report with advice that agrees with it. */
function refusalOf(
  { workspace, request: { invocation }, path }: Located,
  { report, handoffs: [handoff] }: Verdict,
): { report: Report; lines: string[] } {
  const brief = `${invocation.program} brief ${shellPath(invocation.pathFor(path))}`;
  if (report.files[0]?.kind === 'freeform')
    return { report, lines: ['It is a free-form handoff, which has no token. To read it:', `  ${brief}`] };
  if (!handoff?.seal?.isAsResumed) return { report, lines: [] };
  const toRead = ['To read it without resuming it:', `  ${brief}`];
  const claim = readClaim(workspace, handoff.seal.token);
  if (!claim) return { report, lines: toRead };
  const place = mention(relativePath(process.cwd(), claimFile(workspace, handoff.seal.token)));
  if (workspace.repository && claim.worktree !== workspace.directory.root)
    return { report, lines: [`It was resumed in this clone, and the claim is kept in ${place}.`, ...toRead] };

  const carryOn = `If it was you who resumed ${mention(path)}, carry on with the work. To read the briefing again:`;
  const advice = {
    recovery: [`${carryOn}\n${brief}`, ...report.recovery],
    escalation: "none needed if you resumed it yourself. Otherwise stop, and tell the task's owner.",
  };
  return {
    report: report.classification === 'CRITICAL' ? { ...report, ...advice } : report,
    lines: [`It was already resumed in this worktree, and the claim is kept in ${place}.`, carryOn, `  ${brief}`],
  };
}

export async function announceRefusal(located: Located, verdict: Verdict, options: Options): Promise<void> {
  const { report, lines } = refusalOf(located, verdict);
  await deliverReport(report, located.workspace, options);
  const isUnexplained = report.classification === 'CLEAN' && lines.length === 0;
  const reason = isUnexplained ? ': it needs a token that has not been consumed' : '';
  await warn(`\n${mention(located.path)} was not resumed${reason}.`, ...lines);
}
