import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { runGate } from '../../engine/run-gate.js';
import { driftWarnings } from '../../formats/handoff/drift.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { type Consumption, findConsumed } from '../../formats/handoff/receipts/consumption.js';
import { type Receipt, receiptPath } from '../../formats/handoff/receipts/receipt.js';
import { GateError } from '../../model/errors.js';
import type { Handoff } from '../../model/handoff.js';
import type { Report } from '../../model/report.js';
import type { GateRequest } from '../../model/run.js';
import { inert, oneLine } from '../../report/escape.js';
import { questions } from '../../report/wording.js';
import { driftSince } from '../../sources/git/history.js';
import { askGit } from '../../sources/git/process.js';
import { sha256 } from '../../text/hash.js';
import { ancestorsOf } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { shellPath } from '../../text/shell.js';
import type { Args, Options } from '../args.js';
import { deliver, warn } from '../output.js';
import { claimToken, writeReceipt } from '../packets/claim.js';
import { requestForFiles } from '../packets/packet-file.js';
import { deliverReport, isText } from '../render.js';
import { invocationFor } from '../runs/invocation.js';
import { asking, openWorkspace, type Workspace } from '../runs/workspace.js';

async function draftReceipt(
  { repository }: Workspace,
  run: GateRequest,
  path: string,
  seal: NonNullable<Handoff['seal']>,
  options: Options,
): Promise<Receipt> {
  const key = options['idempotency-key'];
  const user = options.by ?? (repository && (await askGit(repository, ['config', 'user.name'])));
  return {
    version: 1,
    packet: path,
    content_sha256: seal.contentHash,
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
  text: string,
  receipt: string,
  options: Options,
): Promise<void> {
  const { directory, repository } = workspace;
  const { path = '', findings = [], answers } = report.files[0] ?? {};
  const drift = repository && (await driftSince(repository, path));
  const warnings = drift ? driftWarnings(text, drift) : [];
  const command = repository ? `git add ${shellPath(invocationFor(directory.root, false).pathFor(receipt))}` : null;
  if (!isText(options)) {
    const resumed = {
      ...report,
      notes: [...warnings, `The token is consumed. Its receipt is ${receipt}`],
      resume: { answers, receipt, command, warnings },
    };
    await deliverReport(resumed, workspace, options);
    return;
  }
  const cautions = [
    ...warnings,
    ...findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message),
  ];
  const lines = [
    `Resumed ${mention(path)}: it is CLEAN, and its token is now consumed.\n`,
    ...(answers ? questions(answers) : []).map(
      ([question, answer]) => `  ${question.padEnd(22)}  ${answer.replace(/\r?\n/g, '\n'.padEnd(27))}`,
    ),
    ...cautions.map((caution, index) => `${index === 0 ? '\n' : ''}Warning: ${oneLine(caution)}`),
    command ? `\nCommit the receipt with your work:\n  ${command}` : `\nThe receipt is ${receipt}`,
  ];
  await deliver(`${inert(lines.join('\n'))}\n`, options);
}

export async function resume(args: Args): Promise<number> {
  const { options } = args;
  const workspace = await openWorkspace();
  const { directory, repository } = workspace;
  const request = asking(await requestForFiles(workspace, args, 'resume'), {
    formats: ['packet'],
    wantsContextList: true,
    wantsHandoffs: true,
  });
  const path = request.snapshot.targets[0]?.path ?? '';
  const refuse = async (report: Report): Promise<number> => {
    await deliverReport(report, workspace, options);
    await warn(
      `\n${mention(path)} was not resumed${report.classification === 'CLEAN' ? ': it needs a token that has not been consumed' : ''}.`,
    );
    return 1;
  };

  const {
    report,
    handoffs: [handoff],
  } = await runGate(request);
  if (!handoff?.seal) return refuse(report);
  const { token } = handoff.seal;
  const draft = await draftReceipt(workspace, request, path, handoff.seal, options);
  requireContained(workspace, receiptPath(token));
  if (options.output !== undefined) await deliver('', options); // Nor may an output that cannot be written.
  let holder = (await findConsumed(request, [token])).get(token);
  if (holder === undefined && report.classification === 'CLEAN')
    holder = claimToken(directory, repository, token, draft);
  if (!isOurs(holder, draft)) return refuse((await runGate(request)).report);

  writeReceipt(directory, token, holder);
  // A retry is judged at the time of the call that it repeats.
  const retry = { ...asking(request, { ownReceipt: holder.nonce }), now: new Date(holder.consumed_at) };
  await announce(
    workspace,
    holder === draft ? report : (await runGate(retry)).report,
    handoff.text,
    receiptPath(token),
    options,
  );
  return 0;
}
