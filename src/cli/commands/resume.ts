import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Run } from '../../model/format.js';
import { GateError } from '../../model/errors.js';
import { sha256 } from '../../text/hash.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import { openText } from '../../parse/open.js';
import { ancestorsOf } from '../../text/paths.js';
import type { Report } from '../../model/report.js';
import { buildReport, judge } from '../../engine/run-gate.js';
import { shellPath } from '../../text/shell.js';
import { readOne } from '../../model/snapshot.js';
import { mention } from '../../text/phrases.js';
import { contextInPassing } from '../../gate.js';
import { answersOf } from '../../formats/handoff/rules/replay.js';
import { type Consumption, findConsumed } from '../../formats/handoff/receipts/consumption.js';
import { driftWarnings } from '../../formats/handoff/drift.js';
import type { Packet } from '../../formats/handoff/read/packet.js';
import { contentHash, type Receipt, receiptPath } from '../../formats/handoff/receipts/receipt.js';
import { type Reading, readPacket, tokenIn } from '../../formats/handoff/read/recognise.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { validatePacket } from '../../formats/handoff/validate.js';
import { inert, oneLine } from '../../report/escape.js';
import { questions } from '../../report/wording.js';
import { askGit } from '../../sources/git/process.js';
import { driftSince } from '../../sources/git/history.js';
import { claimToken, writeReceipt } from '../packets/claim.js';
import type { Args, Options } from '../args.js';
import { startDiskRun } from '../runs/disk.js';
import { invocationFor } from '../runs/invocation.js';
import { deliver, warn } from '../output.js';
import { deliverReport, isText } from '../render.js';
import { openWorkspace, type Workspace } from '../runs/workspace.js';

async function draftReceipt(
  { repository }: Workspace,
  run: Run,
  path: string,
  packet: Packet,
  options: Options,
): Promise<Receipt> {
  const key = options['idempotency-key'];
  const user = options.by ?? (repository && (await askGit(repository, ['config', 'user.name'])));
  return {
    version: 1,
    packet: path,
    content_sha256: contentHash(packet),
    consumed_at: formatTime(run.now),
    consumed_by: user ?? process.env.GIT_AUTHOR_NAME ?? process.env.USER ?? process.env.USERNAME ?? 'unknown',
    key_sha256: key ? sha256(key) : null,
    nonce: randomUUID(),
  };
}

/** Whether the token is held by this call, or by an earlier one with the same key and the same packet. */
function isOurs(holder: Consumption | undefined, draft: Receipt): holder is Receipt {
  if (typeof holder !== 'object') return false;
  return (
    holder === draft ||
    (draft.key_sha256 !== null &&
      holder.key_sha256 === draft.key_sha256 &&
      holder.content_sha256 === draft.content_sha256)
  );
}

/** Checked before the claim, so that a receipt that cannot be written safely spends no token. */
function requireContained({ directory }: Workspace, path: string): void {
  const stray = ancestorsOf(path).find(
    (above) => existsSync(directory.absolute(above)) && !directory.contains(directory.absolute(above)),
  );
  if (stray !== undefined)
    throw new GateError(`cannot write the receipt: ${stray} is a symbolic link that leads out of the repository`);
}

async function announce(
  workspace: Workspace,
  report: Report,
  packet: Packet,
  receipt: string,
  options: Options,
): Promise<void> {
  const { directory, repository } = workspace;
  const { path = '', findings = [] } = report.files[0] ?? {};
  const drift = repository && (await driftSince(repository, path));
  const warnings = drift ? driftWarnings(packet.text, drift) : [];
  const answers = answersOf(packet);
  const command = repository ? `git add ${shellPath(invocationFor(directory.root, false).pathFor(receipt))}` : null;
  if (!isText(options)) {
    const resumed = {
      ...report,
      notes: [...warnings, `The token is consumed. Its receipt is ${receipt}`],
      resume: { answers, receipt, command, warnings },
    };
    await deliverReport(resumed, options);
    return;
  }
  const cautions = [
    ...warnings,
    ...findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message),
  ];
  const lines = [
    `Resumed ${mention(path)}: it is CLEAN, and its token is now consumed.\n`,
    ...questions(answers).map(
      ([question, answer]) => `  ${question.padEnd(22)}  ${answer.replace(/\r?\n/g, '\n'.padEnd(27))}`,
    ),
    ...cautions.map((caution, index) => `${index === 0 ? '\n' : ''}Warning: ${oneLine(caution)}`),
    command ? `\nCommit the receipt with your work:\n  ${command}` : `\nThe receipt is ${receipt}`,
  ];
  await deliver(`${inert(lines.join('\n'))}\n`, options);
}

export async function resume({ options, operands }: Args): Promise<number> {
  const workspace = await openWorkspace();
  const { directory, repository } = workspace;
  const run = await startDiskRun(workspace, operands, options);
  const path = run.snapshot.targets.find(({ status }) => status === 'named')?.path;
  if (path === undefined) throw new GateError('resume takes a file, not a directory');

  // The file is read once, so that what is consumed is what was checked.
  const reading: Reading = await readPacket(
    path,
    openText(await readOne(run.snapshot, path, MAX_PACKET_BYTES), MAX_PACKET_BYTES),
  );
  const context = await contextInPassing(run);
  const reportAt = (now: Date, consumption?: Consumption): Report => {
    const outcome = validatePacket(reading, {
      path,
      named: true,
      consumption,
      now,
      maxAgeHours: run.config.handoff.maxAgeHours,
    });
    return buildReport(judge([outcome], run, invocationFor(directory.root, false)), context);
  };
  const refuse = async (report: Report): Promise<number> => {
    await deliverReport(report, options);
    await warn(
      `\n${mention(path)} was not resumed${report.classification === 'CLEAN' ? ': it needs a token that has not been consumed' : ''}.`,
    );
    return 1;
  };

  const token = tokenIn(reading);
  if (token === undefined || !('packet' in reading)) return refuse(reportAt(run.now));
  const draft = await draftReceipt(workspace, run, path, reading.packet, options);
  requireContained(workspace, receiptPath(token));
  if (options.output !== undefined) await deliver('', options); // Nor may an output that cannot be written.
  let holder = (await findConsumed(run, [token])).get(token);
  if (holder === undefined && reportAt(run.now).classification === 'CLEAN') {
    holder = claimToken(directory, repository, token, draft) ?? 'unreadable receipt';
  }
  if (!isOurs(holder, draft)) return refuse(reportAt(run.now, holder));

  writeReceipt(directory, token, holder);
  // A retry is judged at the time of the call that it repeats.
  await announce(
    workspace,
    reportAt(holder === draft ? run.now : new Date(holder.consumed_at)),
    reading.packet,
    receiptPath(token),
    options,
  );
  return 0;
}
