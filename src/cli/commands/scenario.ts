import type { Plan } from '../../tessl/scenario.js';
import type { Run } from '../../model/format.js';
import { GateError } from '../../model/errors.js';
import type { ContextFile } from '../../model/report.js';
import { buildReport } from '../../engine/run-gate.js';
import { quote } from '../../text/phrases.js';
import { listContext, planFor } from '../../gate.js';
import { renderScenarioAdvice } from '../../report/text-context.js';
import { originName } from '../../sources/git/history.js';
import type { Args, Options } from '../args.js';
import { startDiskRun } from '../runs/disk.js';
import { deliver, warn } from '../output.js';
import { deliverReport, isText } from '../render.js';
import { openWorkspace, type Workspace } from '../runs/workspace.js';

const NO_REPOSITORY = 'no origin remote names the repository; pass --repo OWNER/NAME';

async function repositoryName({ repository }: Workspace, { repo }: Options): Promise<string | undefined> {
  return [repo, process.env.GITHUB_REPOSITORY].find(Boolean) ?? (repository && originName(repository));
}

export async function planForChange(
  workspace: Workspace,
  run: Run,
  contextFiles: readonly ContextFile[],
  changeCommits: readonly string[],
  options: Options,
): Promise<Plan> {
  const repo = await repositoryName(workspace, options);
  if (repo === undefined) return { notes: [`There is no tessl command, because ${NO_REPOSITORY}.`] };
  return planFor(run, contextFiles, { repo, workspace: options.workspace, changeCommits });
}

export async function scenario({ options }: Args): Promise<number> {
  const { commits, prs, suggest } = options;
  if ([commits, prs, suggest].filter((given) => given !== undefined).length > 1)
    throw new GateError('give only one of --commits, --prs and --suggest');
  if (suggest !== undefined && !/^[1-9]\d*$/.test(suggest))
    throw new GateError(`--suggest must be a number from 1, not ${quote(suggest)}`);
  const workspace = await openWorkspace();
  const repo = await repositoryName(workspace, options);
  if (repo === undefined) throw new GateError(NO_REPOSITORY);

  const run = await startDiskRun(workspace, [], options);
  const contextFiles = await listContext(run);
  const request = {
    repo,
    workspace: options.workspace,
    commits: commits?.join(),
    prs: prs?.join(),
    suggest: Number(suggest) || undefined,
  };
  const report = buildReport(
    { files: [], skipped: [] },
    { contextFiles, ...(await planFor(run, contextFiles, request)) },
  );
  if (isText(options)) {
    await deliver(`${report.scenario?.command ?? ''}\n`, options);
    await warn('', renderScenarioAdvice(report).trimEnd());
  } else if (options.format === 'markdown') {
    await deliver((await import('../../report/markdown-context.js')).renderScenarioMarkdown(report), options);
  } else {
    await deliverReport(report, options);
  }
  return 0;
}
