import { setTimeout as sleep } from 'node:timers/promises';
import { setFailed } from '@actions/core';
import type { Plan } from '../context/scenario.js';
import type { Run } from '../core/checker.js';
import { GateError, messageOf } from '../core/errors.js';
import { MAX_TEXT_BYTES } from '../core/limits.js';
import { PROJECT_INVOCATION } from '../core/recovery.js';
import type { ContextFile, Report } from '../core/report.js';
import { buildReport } from '../core/run.js';
import { failsGate } from '../core/severity.js';
import { readOne } from '../core/snapshot.js';
import { brief, plural } from '../core/text.js';
import { checkFiles, listContext, planFor, startRun } from '../gate.js';
import { inert, prose } from '../report/escape.js';
import { uriOf } from '../report/sarif.js';
import { localClone } from '../sources/clone.js';
import { Directory } from '../sources/disk.js';
import { Api, ApiError } from '../sources/github/api.js';
import { fetchPullCommits } from '../sources/github/history.js';
import { octokitTransport } from '../sources/github/transport.js';
import { annotate } from './annotations.js';
import { Checkout } from './checkout.js';
import { comment } from './comment.js';
import { Commits } from './commits.js';
import { type Subject, subjectOf } from './events.js';
import { type Inputs, readInputs } from './inputs.js';
import { type Job, readJob } from './job.js';
import { recordReport, setCommentOutputs, summaryOf, writeSummary } from './results.js';

async function startActionRun(
  subject: Subject,
  checkout: Checkout | undefined,
  { config: path }: Inputs,
): Promise<Run> {
  const { snapshot, trusted, history, alreadyReviewed } = subject;
  // An earlier step may have written the config or the token list. On pull_request_target the disk is not trusted.
  const clone =
    checkout && !trusted ? localClone(new Directory(checkout.repository.root, true), checkout.repository) : undefined;
  const configFile =
    path === undefined
      ? undefined
      : {
          path,
          content: (await readOne(trusted ?? snapshot, path, MAX_TEXT_BYTES)) ?? clone?.readFile(path, MAX_TEXT_BYTES),
        };
  return startRun({
    snapshot,
    trusted,
    history,
    alreadyReviewed,
    clone,
    configFile,
    now: new Date(),
    wantsDiffs: true,
  });
}

async function planCommand(
  api: Api,
  job: Job,
  inputs: Inputs,
  subject: Subject,
  run: Run,
  contextFiles: readonly ContextFile[],
): Promise<Plan> {
  const { workspace, commits, prs } = inputs;
  const { pull, isDispatch } = subject;
  const request = { repo: job.repository, workspace, commits, prs };
  if (isDispatch ?? commits ?? prs) return planFor(run, contextFiles, request);
  if (!pull) return { notes: [] };
  try {
    return await planFor(run, contextFiles, {
      ...request,
      changeCommits: await fetchPullCommits(api, pull.number, pull.head.sha),
    });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return planFor(run, contextFiles, { ...request, prs: String(pull.number) }); // Tessl can find the commits itself.
  }
}

function failureOf({ classification, files }: Report): string {
  const failing = files.filter((file) => file.classification !== 'CLEAN');
  return `handoff-gate: ${classification}. The recovery steps for ${plural(failing.length, 'file')} are in the log above and in the job summary.`;
}

async function gate(job: Job, inputs: Inputs, checkout: Checkout | undefined): Promise<void> {
  const api = new Api(octokitTransport({ ...job, token: inputs.token }), { now: Date.now, sleep });
  const subject = await subjectOf(new Commits(api, checkout), job, inputs);
  const run = await startActionRun(subject, checkout, inputs);
  const verdicts = await checkFiles(run, PROJECT_INVOCATION, inputs.config);
  const contextFiles = await listContext(run);
  const { scenario, notes } = await planCommand(api, job, inputs, subject, run, contextFiles);
  const report = buildReport(verdicts, {
    contextFiles,
    scenario,
    notes: [...(subject.note ? [subject.note] : []), ...notes],
  });

  const link = (path: string, line?: number): string =>
    `${job.repositoryUrl}/blob/${subject.head}/${uriOf(path)}${line ? `${/\.mdc?$/i.test(path) ? '?plain=1' : ''}#L${line}` : ''}`;
  const markdown = { link, runUrl: job.runUrl };
  await recordReport(report, job, inputs);
  annotate(report);
  await writeSummary(summaryOf(report, subject.isDispatch === true, markdown));
  const pull = inputs.comment === 'never' ? undefined : subject.pull;
  setCommentOutputs(pull ? await comment(api, job, inputs, pull, report, markdown) : { status: 'skipped' });
  if (failsGate(report.classification, inputs.failOn ?? run.config.failOn)) setFailed(failureOf(report));
}

export async function runAction(): Promise<void> {
  let checkout: Checkout | undefined;
  try {
    const [job, inputs] = [readJob(), readInputs()];
    checkout = await Checkout.open(job.workspace);
    await gate(job, inputs, checkout);
  } catch (error) {
    const cause = `${error instanceof GateError ? '' : 'unexpected error: '}${brief(messageOf(error), 600)}`;
    setFailed(inert(`handoff-gate could not check: ${cause}`));
    setCommentOutputs({ status: 'skipped' });
    await writeSummary(`## handoff-gate could not check\n\n${prose(cause)}\n`);
  } finally {
    checkout?.blobs.close();
  }
}
