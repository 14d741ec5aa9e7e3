// What each event asks the gate to check.
import type { History } from '../model/history.js';
import type { Snapshot } from '../model/snapshot.js';
import { alsoIn, everythingIn } from '../sources/changes.js';
import { gitHistory } from '../sources/git/history.js';
import { apiHistory } from '../sources/github/history.js';
import { Commits, ifExists } from './commits.js';
import type { Inputs } from './inputs.js';
import { type Job, type PullRequest, pullRequestOf } from './job.js';
import { mergeOf } from './pull-request.js';

export interface EventSubject {
  readonly snapshot: Snapshot;
  readonly history: History;
  /** The commit that findings link to. */
  readonly head: string;
  /** If a merge is checked, how it differs from the head. */
  readonly sinceHead?: () => Promise<Snapshot>;
  /** Where the config comes from, if the pull request may not choose it. */
  readonly trusted?: Snapshot;
  readonly alreadyReviewed?: string;
  /** The run is for the tessl command. */
  readonly isDispatch?: boolean;
  /** Every file is checked, and not a change. */
  readonly isWhole?: boolean;
  readonly note?: string;
}

const SUGGESTION_DEPTH = 101;

async function pullRequest(own: Commits, job: Job, pull: PullRequest): Promise<EventSubject> {
  const head = pull.head.sha;
  // That event's token can write, so nothing of the pull request is fetched to the disk.
  const isTarget = job.event === 'pull_request_target';
  const commits = isTarget ? new Commits(own.api, own.blobs, undefined) : own;
  return {
    ...(await mergeOf(commits, job, pull)),
    history: await commits.history(head),
    trusted: isTarget ? await commits.at(pull.base.sha) : undefined,
    head,
  };
}

async function push(commits: Commits, { sha: head, ref, payload }: Job): Promise<EventSubject> {
  const subject = { head, history: await commits.history(head) };
  if (payload.deleted)
    return {
      ...subject,
      snapshot: await commits.at(head),
      note: 'The push deleted a ref, so there is nothing to check.',
    };
  const { before = '', repository: { default_branch: defaultBranch } = {} } = payload;
  const isDefault = defaultBranch === undefined || ref === `refs/heads/${defaultBranch}`;
  const alreadyReviewed = isDefault ? 'in a push to the default branch' : undefined;

  // The tip that a force-push replaced may have had the same fault.
  const pushed = !payload.forced && /[^0]/.test(before) ? await ifExists(commits.difference(before, head)) : undefined;
  // Without the branch's base, a push that has one of its own is still checked, only more widely.
  const mergeBase = isDefault
    ? undefined
    : await commits.mergeBase(defaultBranch, head).catch((error: unknown) => {
        if (!pushed) throw error;
        return undefined;
      });
  const branch = mergeBase === undefined ? undefined : await commits.difference(mergeBase, head);
  const difference = pushed ?? branch;
  if (!difference) {
    const note = 'The push has no usable base, so every file was checked.';
    return { ...subject, alreadyReviewed, note, isWhole: true, snapshot: await everythingIn(await commits.at(head)) };
  }
  // What a merge or a rebase brought in from the default branch is not this branch's change.
  return {
    ...subject,
    alreadyReviewed,
    snapshot: difference.snapshot(alsoIn(difference.changes, (branch ?? difference).changes)),
  };
}

async function dispatch(commits: Commits, job: Job, inputs: Inputs): Promise<EventSubject> {
  const { checkout, api } = commits;
  const head = checkout?.head ?? job.sha;
  const needsHistory = inputs.scope === 'all' || (inputs.commits ?? inputs.prs) === undefined;
  const isDeep = checkout && (!needsHistory || (await checkout.deepen(SUGGESTION_DEPTH)));
  const recent = isDeep ? gitHistory(checkout.repository, head) : apiHistory(api, head);
  const dated = await commits.history(head);
  return {
    snapshot: await commits.at(head),
    history: { ...recent, committedAt: (path) => dated.committedAt(path) },
    head,
    isDispatch: true,
  };
}

async function followEvent(commits: Commits, job: Job, inputs: Inputs): Promise<EventSubject> {
  const [pull, group] = [pullRequestOf(job), job.payload.merge_group];
  if (pull) return pullRequest(commits, job, pull);
  if (job.event === 'push') return push(commits, job);
  if (job.event !== 'merge_group' || !group) return dispatch(commits, job, inputs);
  const head = group.head_sha;
  return {
    snapshot: await commits.between(group.base_sha, head),
    history: await commits.history(head),
    head,
    alreadyReviewed: 'in a merge queue',
  };
}

export async function subjectOf(commits: Commits, job: Job, inputs: Inputs): Promise<EventSubject> {
  const subject = await followEvent(commits, job, inputs);
  return inputs.scope === 'all'
    ? { ...subject, isWhole: true, snapshot: await everythingIn(subject.snapshot) }
    : subject;
}
