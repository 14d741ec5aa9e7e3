import { driftWarnings } from '../../formats/handoff/drift.js';
import { CONFIG_PATH } from '../../model/config.js';
import type { Report } from '../../model/report.js';
import { inert, oneLine } from '../../report/escape.js';
import { questions } from '../../report/wording.js';
import { driftSince } from '../../sources/git/history.js';
import { mention } from '../../text/phrases.js';
import { shellPath } from '../../text/shell.js';
import type { Args, Options } from '../args.js';
import { deliver, refuseToOverwrite, warn } from '../output.js';
import { consume } from '../packets/claim.js';
import { locatePacket } from '../packets/location.js';
import { deliverReport, isText } from '../render.js';
import { invocationFor } from '../runs/invocation.js';
import { asking, type Workspace } from '../runs/workspace.js';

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

export async function resume({ options, operands: [operand = 'handoff.json'] }: Args): Promise<number> {
  const located = await locatePacket(operand, options, 'resume');
  const { workspace, path } = located;
  const request = asking(located.request, { formats: ['packet'], wantsContextList: true, wantsHandoffs: true });
  // An output that cannot be written must use no token.
  refuseToOverwrite(
    options,
    [path, CONFIG_PATH].map((each) => workspace.directory.absolute(each)),
  );
  if (options.output !== undefined) await deliver('', options);

  const {
    verdict: { report, handoffs },
    receipt,
  } = await consume({ ...located, request }, options);
  if (receipt !== undefined) {
    await announce(workspace, report, handoffs[0]?.text ?? '', receipt, options);
    return 0;
  }
  await deliverReport(report, workspace, options);
  await warn(
    `\n${mention(path)} was not resumed${report.classification === 'CLEAN' ? ': it needs a token that has not been consumed' : ''}.`,
  );
  return 1;
}
