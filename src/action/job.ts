import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { causeOf, GateError } from '../model/errors.js';

export interface PullRequest {
  readonly number: number;
  readonly head: { readonly sha: string; readonly repo?: { readonly full_name: string } | null };
  readonly base: { readonly sha: string; readonly ref?: string };
}

/** The parts of the event that the Action reads. */
interface Payload {
  readonly pull_request?: PullRequest;
  readonly merge_group?: { readonly base_sha: string; readonly head_sha: string };
  readonly before?: string;
  readonly deleted?: boolean;
  readonly forced?: boolean;
  readonly repository?: { readonly default_branch?: string };
}

/** What the runner says about this job. */
export interface Job {
  readonly event: string;
  readonly payload: Payload;
  /** `owner/name` */
  readonly repository: string;
  readonly sha: string;
  readonly ref: string;
  readonly actor: string;
  readonly workspace: string;
  readonly temporary: string;
  readonly repositoryUrl: string;
  readonly runUrl: string;
  readonly apiUrl: string;
  readonly graphqlUrl: string | undefined;
}

function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new GateError(`${name} is not set; the Action needs a runner's environment`);
  return value;
}

function readPayload(path: string): Payload {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as Payload;
  } catch (error) {
    throw new GateError(`cannot read the event at ${path}: ${causeOf(error)}`);
  }
}

export function readJob(): Job {
  const { env } = process;
  const repository = required('GITHUB_REPOSITORY');
  const repositoryUrl = `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${repository}`;
  return {
    event: required('GITHUB_EVENT_NAME'),
    payload: readPayload(required('GITHUB_EVENT_PATH')),
    repository,
    sha: required('GITHUB_SHA'),
    ref: env.GITHUB_REF ?? '',
    actor: env.GITHUB_ACTOR ?? '',
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    temporary: env.RUNNER_TEMP ?? tmpdir(),
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com',
    graphqlUrl: env.GITHUB_GRAPHQL_URL,
  };
}

/** Other events carry a pull request too, but are not about its files. */
export const pullRequestOf = ({ event, payload }: Job): PullRequest | undefined =>
  /^pull_request(?:_target)?$/.test(event) ? payload.pull_request : undefined;
