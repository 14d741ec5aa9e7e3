import { briefingOn } from '../../handoffs/briefing.js';
import { Liveness } from '../../handoffs/liveness.js';
import { type PacketFile, withPacket } from '../../handoffs/packet-file.js';
import { type Attempt, claimFile, consume, packetToResume, readClaim } from '../../handoffs/resume.js';
import type { Handoff } from '../../model/handoff.js';
import type { Verdict } from '../../model/run.js';
import { inert, oneLine } from '../../report/escape.js';
import { nearestWith, relativePath } from '../../sources/disk/directory.js';
import { branchesOf } from '../../sources/git/branches.js';
import { mention, plural } from '../../text/phrases.js';
import { gitOnPaths, shellPath } from '../../text/shell.js';
import type { Args, Options } from '../args.js';
import { deliver, warn } from '../output.js';
import { deliverReport, isText } from '../render.js';

async function branchWarnings({ workspace: { repository } }: PacketFile, { branch }: Handoff): Promise<string[]> {
  const current = branch !== undefined && repository ? (await branchesOf(repository)).current : undefined;
  if (branch === undefined || current === undefined || current === branch) return [];
  return [`The packet was written for the branch ${mention(branch)}, and this is ${mention(current)}.`];
}

/** It works from the user's directory, which may be in another repository or in none. */
function addCommand({ workspace: { repository, directory }, request }: PacketFile, receipt: string): string | null {
  if (!repository) return null;
  const isInside = relativePath(directory.root, nearestWith('.git', process.cwd()) ?? '/') === '';
  if (isInside) return gitOnPaths('add', [request.invocation.pathFor(receipt)]);
  return gitOnPaths(`-C ${shellPath(request.invocation.pathFor('.'))} add`, [receipt]);
}

async function announceResumed(
  file: PacketFile,
  verdict: Verdict,
  won: NonNullable<Attempt['won']>,
  options: Options,
): Promise<void> {
  const { workspace, request, path } = file;
  const { report } = verdict;
  const [own, read] = [report.files.find((each) => each.path === path), verdict.handoffs[0]];
  if (!own || !read) throw new Error('a packet was resumed without a verdict');
  const handoff = { ...read, resumed: { by: won.receipt.consumed_by, at: won.receipt.consumed_at } };
  const liveness = new Liveness(workspace, request, options);
  const briefing = await briefingOn({ report: own, handoff, notes: report.notes }, workspace, request, liveness);
  const branch = await branchWarnings(file, handoff);
  const command = addCommand(file, won.path);
  if (isText(options)) {
    const lines = [
      `Resumed ${mention(path)}: it is CLEAN, and its token is now consumed.`,
      ...branch.map((warning) => `Warning: ${oneLine(warning)}`),
      `\n${briefing.text}`,
      command
        ? `Commit the receipt with your work:\n  ${command}`
        : `The receipt is ${request.invocation.pathFor(won.path)}`,
    ];
    await deliver(`${inert(lines.join('\n'))}\n`, options);
    return;
  }
  const { commitsSince } = briefing;
  const warnings = [
    ...branch,
    ...(commitsSince
      ? [`The repository has moved on: ${plural(commitsSince, 'commit')} since the packet was last committed.`]
      : []),
    ...own.findings.flatMap(({ rule, severity, message }) =>
      severity === 'warning' && rule.startsWith('reference/') ? message : [],
    ),
  ];
  const resumed = {
    ...report,
    notes: [...warnings, `The token is consumed. Its receipt is ${won.path}`],
    resume: { answers: own.answers, receipt: won.path, command, warnings, briefing: briefing.text },
  };
  await deliverReport(resumed, options);
}

/** What the user can do in place of resuming. */
function alternatives(
  { workspace, request: { invocation }, path }: PacketFile,
  { report, handoffs: [handoff] }: Verdict,
): string[] {
  const brief = `  ${invocation.program} brief ${shellPath(invocation.pathFor(path))}`;
  if (report.files[0]?.kind === 'freeform')
    return ['It is a free-form handoff, which has no token. To read it:', brief];
  if (!handoff?.seal?.isAsResumed) return [];
  const toRead = ['To read it without resuming it:', brief];
  const claim = readClaim(workspace, handoff.seal.token);
  if (!claim) return toRead;
  const where = !workspace.repository || claim.worktree === workspace.directory.root ? 'worktree' : 'clone';
  const place = mention(relativePath(process.cwd(), claimFile(workspace, handoff.seal.token)));
  return [`It was resumed in this ${where}, and the claim is kept in ${place}.`, ...toRead];
}

async function announceRefusal(file: PacketFile, verdict: Verdict, options: Options): Promise<void> {
  const lines = alternatives(file, verdict);
  await deliverReport(verdict.report, options);
  const isUnexplained = verdict.report.classification === 'CLEAN' && lines.length === 0;
  const reason = isUnexplained ? ': it needs a token that has not been consumed' : '';
  await warn(`\n${mention(file.path)} was not resumed${reason}.`, ...lines);
}

export async function resume({ options, operands: [operand] }: Args): Promise<number> {
  return withPacket(operand ?? (await packetToResume(options)), options, 'resume', async (file) => {
    // The token must not be used up if the output cannot be written.
    if (options.output !== undefined) await deliver('', options);
    const { verdict, won } = await consume(file, options);
    await (won ? announceResumed(file, verdict, won, options) : announceRefusal(file, verdict, options));
    return won ? 0 : 1;
  });
}
