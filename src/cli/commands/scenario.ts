import { runGate } from '../../engine/run-gate.js';
import { GateError } from '../../model/errors.js';
import { renderScenarioMarkdown } from '../../report/markdown-context.js';
import { renderScenarioAdvice } from '../../report/text-context.js';
import { quote } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { warn } from '../output.js';
import { deliverReport, isText } from '../render.js';
import { namedPaths } from '../../workspace/disk.js';
import { NO_ORIGIN, scenarioRequest } from '../scenario-request.js';
import { asking, withWorkspace, requestFor } from '../../workspace/workspace.js';

export async function scenario({ options }: Args): Promise<number> {
  const { commits, prs, suggest } = options;
  if ([commits, prs, suggest].filter((given) => given !== undefined).length > 1)
    throw new GateError('give only one of --commits, --prs and --suggest');
  if (suggest !== undefined && !/^[1-9]\d*$/.test(suggest))
    throw new GateError(`--suggest must be a number from 1, not ${quote(suggest)}`);
  return withWorkspace(async (workspace) => {
    const named = await scenarioRequest(workspace.repository, options);
    if (!named) throw new GateError(NO_ORIGIN);

    const request = await requestFor(workspace, await namedPaths(workspace, []), options);
    const wanted = { ...named, commits: commits?.join(), prs: prs?.join(), suggest: Number(suggest) || undefined };
    const { report } = await runGate(asking(request, { formats: [], scenario: wanted }));
    await deliverReport(report, options, {
      text: () => `${report.scenario?.command ?? ''}\n`,
      markdown: renderScenarioMarkdown,
    });
    if (isText(options)) await warn('', renderScenarioAdvice(report).trimEnd());
    return 0;
  });
}
