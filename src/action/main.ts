import { setTimeout as sleep } from 'node:timers/promises';
import { setFailed } from '@actions/core';
import type { Plan } from '../tessl/scenario.js';
import type { Run } from '../model/format.js';
import { describeFailure } from '../model/errors.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import { PROJECT_INVOCATION } from '../engine/recovery.js';
import type { ContextFile, Report } from '../model/report.js';
import { buildReport } from '../engine/run-gate.js';
import { failsGate } from '../model/severity.js';
import { readOne } from '../model/snapshot.js';
import { plural } from '../text/phrases.js';
import { checkFiles, listContext, planFor, startRun } from '../gate.js';
import { inert, prose } from '../report/escape.js';
import type { Linker } from '../report/markdown-parts.js';
import { uriOf } from '../report/sarif.js';
import { localClone } from '../sources/disk/clone.js';
import { Directory } from '../sources/disk/directory.js';
import { Api, ApiError } from '../sources/github/api.js';
import { fetchPullCommits } from '../sources/github/history.js';
import { octokitTransport } from '../sources/github/transport.js';
import { annotate } from './annotations.js';
import { Checkout } from './checkout.js';
import { commentText, postComment } from './comment/post.js';
import { Commits } from './commits.js';
import { type Subject, subjectOf } from './events.js';
import { type Inputs, readInputs } from './inputs.js';
import { type Job, pullRequestOf, readJob } from './job.js';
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
  const pull = pullRequestOf(job);
  const request = { repo: job.repository, workspace, commits, prs };
  if (subject.isDispatch ?? commits ?? prs) return planFor(run, contextFiles, request);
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

function linker({ repositoryUrl }: Job, head: string): Linker {
  return (path, line) => {
    // Rendered Markdown has no line numbers.
    const place = line === undefined ? '' : `${/\.mdc?$/i.test(path) ? '?plain=1' : ''}#L${line}`;
    return `${repositoryUrl}/blob/${head}/${uriOf(path)}${place}`;
  };
}

async function gate(api: Api, job: Job, inputs: Inputs, checkout: Checkout | undefined): Promise<void> {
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

  const markdown = { link: linker(job, subject.head), runUrl: job.runUrl };
  await recordReport(report, job, inputs);
  annotate(report);
  await writeSummary(summaryOf(report, subject.isDispatch === true, markdown));
  const mayCreate = inputs.comment === 'always' || report.classification !== 'CLEAN';
  setCommentOutputs(await postComment(api, job, inputs, commentText(report, subject.head, markdown), mayCreate));
  if (failsGate(report.classification, inputs.failOn ?? run.config.failOn)) setFailed(failureOf(report));
}

/** Fails the step, and returns the same words as Markdown. */
async function couldNotCheck(error: unknown): Promise<string> {
  const cause = describeFailure(error);
  const markdown = `## handoff-gate: ⚠️ could not check\n\n${prose(cause)}\n`;
  setFailed(inert(`handoff-gate could not check: ${cause}`));
  await writeSummary(markdown);
  return markdown;
}

async function runJob(job: Job, inputs: Inputs): Promise<void> {
  const api = new Api(octokitTransport({ ...job, token: inputs.token }), { now: Date.now, sleep });
  const checkout = await Checkout.open(job.workspace);
  try {
    await gate(api, job, inputs, checkout);
  } catch (error) {
    // An earlier CLEAN must not go on standing for a head that was not checked.
    setCommentOutputs(await postComment(api, job, inputs, await couldNotCheck(error), false));
  } finally {
    checkout?.blobs.close();
  }
}

export async function runAction(): Promise<void> {
  try {
    await runJob(readJob(), readInputs());
  } catch (error) {
    await couldNotCheck(error);
  }
}
