import { warning } from '@actions/core';
import { messageOf } from '../../model/errors.js';
import type { Report } from '../../model/report.js';
import { type Links, renderComment } from '../../report/comment.js';
import { inert } from '../../report/escape.js';
import { type Api, ApiError } from '../../sources/github/api.js';
import type { Inputs } from '../inputs.js';
import { type Job, type PullRequest, pullRequestOf } from '../job.js';
import { type Publication, publishComment } from './publisher.js';

/** GitHub allows 65,536 characters. Counting bytes leaves room for the marker and the footer. */
const MAX_REPORT_BYTES = 60_000;

function adviceFor({ status, error }: Publication, job: Job, pull: PullRequest): string {
  if (status === '409') return 'another run kept it locked. Re-run this job if the comment is out of date.';
  const cause = error === undefined ? 'it kept changing' : messageOf(error);
  if (!(error instanceof ApiError) || error.retryAfterMs !== undefined)
    return `${cause}. Re-run this job to try again.`;
  if (error.status === 401) return `${cause}. Check the github-token input.`;
  if ((error.status !== 403 && error.status !== 404) || /locked/i.test(cause)) return `${cause}.`;
  if (pull.head.repo?.full_name !== job.repository && job.event === 'pull_request') {
    return 'a pull request from a fork gets a read-only token, whatever its permissions say. To silence this, set comment: never for forks.';
  }
  const lead = job.actor.startsWith('dependabot') ? "Dependabot's token is read-only by default" : cause;
  return `${lead}. Give the job "permissions:" with "pull-requests: write", or set comment: never.`;
}

/** Posts `text`. With `mayCreate` false, it only replaces an earlier report. */
export async function postComment(
  api: Api,
  job: Job,
  inputs: Inputs,
  text: string,
  mayCreate: boolean,
): Promise<Publication> {
  const pull = pullRequestOf(job);
  if (!pull || inputs.comment === 'never') return { status: 'skipped' };
  const { commentKey, idempotencyKey } = inputs;
  const publication = await publishComment(api, {
    pull: pull.number,
    head: pull.head.sha,
    commentKey,
    idempotencyKey,
    text,
    mayCreate,
  });
  if (publication.status === 'failed' || publication.status === '409') {
    warning(
      inert(
        `The comment was not posted: ${adviceFor(publication, job, pull)} The verdict stands, and the report is in the job summary.`,
      ),
    );
  }
  return publication;
}

export function commentText(report: Report, head: string, options: Links): string {
  const footer =
    report.files.length > 0 ? `\n<sub>Checked at ${head.slice(0, 7)} · [Run](${options.runUrl})</sub>\n` : '';
  return renderComment(report, { ...options, maxBytes: MAX_REPORT_BYTES }) + footer;
}
