import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { info, setFailed, warning } from '@actions/core';
import { loadSettings } from '../config/load.js';
import { ruleIds } from '../engine/formats.js';
import { runGate } from '../engine/run-gate.js';
import type { Settings } from '../model/config.js';
import { describeFailure } from '../model/errors.js';
import type { Intent, ScenarioRequest } from '../model/intent.js';
import { invocationAtRoot } from '../model/invocation.js';
import type { LastChanges } from '../model/last-change.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { Report } from '../model/report.js';
import { isFailure } from '../model/severity.js';
import { type Clone, readOne } from '../model/snapshot.js';
import type { Linker } from '../report/comment-findings.js';
import { inert, prose } from '../report/escape.js';
import { uriOf } from '../report/sarif.js';
import { painter, renderText } from '../report/text.js';
import { hasAny, meaningOf } from '../report/wording.js';
import { localClone } from '../sources/disk/clone.js';
import { Directory } from '../sources/disk/directory.js';
import { lastChangesOf } from '../sources/git/last-change.js';
import { Api, ApiError } from '../sources/github/api.js';
import { BlobStore } from '../sources/github/blobs.js';
import { fetchPullCommits } from '../sources/github/history.js';
import { octokitTransport } from '../sources/github/transport.js';
import { guardOutput } from '../workspace/output-guard.js';
import { packageManagerOf } from '../workspace/package-manager.js';
import { Checkout } from './checkout.js';
import { commentText, postComment } from './comment/post.js';
import { Commits } from './commits.js';
import { type EventSubject, subjectOf } from './events.js';
import { type AtHead, atHeadLines } from './head-lines.js';
import { type Inputs, readInputs } from './inputs.js';
import { type Job, pullRequestOf, readJob } from './job.js';
import { annotate, recordReport, setCommentOutputs, summaryOf, writeSummary } from './results.js';

async function settingsFor(
  { snapshot, trusted }: EventSubject,
  clone: Clone | undefined,
  { config: path }: Inputs,
): Promise<Settings> {
  const source = trusted ?? snapshot;
  const configFile =
    path === undefined
      ? undefined
      : { path, content: (await readOne(source.read, path, MAX_TEXT_BYTES)) ?? clone?.readFile(path, MAX_TEXT_BYTES) };
  return loadSettings({ snapshot: source, clone, configFile, ruleIds });
}

async function scenarioFor(
  api: Api,
  job: Job,
  inputs: Inputs,
  subject: EventSubject,
): Promise<ScenarioRequest | undefined> {
  const { workspace, commits, prs } = inputs;
  const pull = pullRequestOf(job);
  const request = { repo: job.repository, workspace, defaultWorkspace: process.env.TESSL_WORKSPACE, commits, prs };
  if (subject.isDispatch ?? commits ?? prs) return request;
  if (!pull) return undefined;
  try {
    return { ...request, changeCommits: await fetchPullCommits(api, pull.number, pull.head.sha) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { ...request, prs: String(pull.number) }; // Tessl can find the commits itself.
  }
}

/** The checkout can date the files only if they are the ones that are checked. */
function lastChangesFor(subject: EventSubject, job: Job, checkout: Checkout | undefined): LastChanges | undefined {
  if (!subject.isWhole || subject.trusted || !checkout || ![job.sha, subject.head].includes(checkout.head))
    return undefined;
  return lastChangesOf(checkout.repository.root, checkout.repository);
}

const failureOf = (report: Report): string =>
  `handoff-gate: ${report.classification}: ${meaningOf(report)}. The recovery steps are in the log above and in the job summary.`;

function linker(job: Job, head: string, { onlyInBase }: AtHead): Linker {
  const base = pullRequestOf(job)?.base;
  return (path, line) => {
    const revision = base && onlyInBase?.has(path) ? (base.ref ?? base.sha) : head;
    // Rendered Markdown has no line numbers.
    const place = line === undefined ? '' : `${/\.mdc?$/i.test(path) ? '?plain=1' : ''}#L${line}`;
    return `${job.repositoryUrl}/blob/${uriOf(`${revision}/${path}`)}${place}`;
  };
}

async function gate(api: Api, job: Job, inputs: Inputs, checkout: Checkout | undefined): Promise<void> {
  if (inputs.sarifFile !== undefined) await guardOutput('sarif-file', resolve(job.workspace, inputs.sarifFile));
  const commits = new Commits(api, new BlobStore(api, job.repository, checkout?.repository.blobs), checkout);
  const subject = await subjectOf(commits, job, inputs);
  const { snapshot, history, alreadyReviewed, trusted, note, sinceHead } = subject;
  // An earlier step may have written the config or the token list. On pull_request_target the disk is not trusted.
  const clone =
    checkout && !trusted ? localClone(new Directory(checkout.repository.root, true), checkout.repository) : undefined;
  const settings = await settingsFor(subject, clone, inputs);
  const intent: Intent = {
    subject: subject.isWhole ? 'repository' : 'change',
    alreadyReviewed,
    notes: note === undefined ? [] : [note],
    wantsDiffs: true,
    wantsContextList: true,
    scenario: await scenarioFor(api, job, inputs, subject),
  };
  const verdict = await runGate({
    ...settings,
    snapshot,
    otherSide: sinceHead,
    history,
    lastChanges: lastChangesFor(subject, job, checkout),
    clone,
    intent,
    now: new Date(),
    invocation: invocationAtRoot(checkout && packageManagerOf(checkout.repository.root).exec),
  });

  const failOn = inputs.failOn ?? settings.config.failOn;
  const checked = { ...verdict.report, failOn };

  // If the head's line numbers cannot be had, those of the merge will do.
  const atHead = (sinceHead && (await atHeadLines(checked, sinceHead).catch(() => undefined))) ?? { report: checked };
  const { report } = atHead;
  const links = { link: linker(job, subject.head, atHead), runUrl: job.runUrl };
  info(renderText(report, painter(false)));
  // The JSON and SARIF keep the merge's line numbers: the workspace has the merge, and code scanning expects it.
  await recordReport(checked, job, inputs);
  if (inputs.sarifFile !== undefined && !subject.isWhole && !pullRequestOf(job))
    warning(
      "The SARIF file does not cover every file. Uploading it would close the branch's other alerts, so set scope: all.",
    );
  annotate(report);
  await writeSummary(summaryOf(report, subject.isDispatch === true, links));
  const fails = isFailure(report, failOn);
  const mayCreate = inputs.comment === 'always' || fails || hasAny(report.files, 'blocking', 'untrue');
  setCommentOutputs(await postComment(api, job, inputs, commentText(report, subject.head, links), mayCreate));
  if (fails) setFailed(failureOf(report));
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
    checkout?.repository.close();
  }
}

export async function runAction(): Promise<void> {
  try {
    await runJob(readJob(), readInputs());
  } catch (error) {
    await couldNotCheck(error);
  }
}
