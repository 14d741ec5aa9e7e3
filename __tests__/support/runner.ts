// Starts the bundle as GitHub's runner starts an Action.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import type { Report } from '../../src/model/report.js';
import type { FakeGitHub } from './fake-github.js';
import { BUNDLE, type Env, folder, PROJECT, repository, type Scratch } from './scratch.js';

export const MANIFEST = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8')) as {
  inputs: Record<string, { default?: string; description: string }>;
  outputs: Record<string, { description: string }>;
};

export const TOKEN = 'token-of-this-test';

export interface Event {
  name: string;
  sha: string;
  ref: string;
  payload: object;
}

/** With a new test merge, as the pull request stands now. */
export function pullRequest({ origin }: FakeGitHub, from = 'acme/shop'): Event {
  const [sha = '', base, head] = origin
    .sh([
      'git switch --quiet --detach main',
      'git merge --quiet --no-ff --no-edit topic >&2',
      'git update-ref "refs/merges/$(git rev-parse HEAD)" HEAD',
      'git rev-parse HEAD main topic',
    ])
    .split('\n');
  // The payload's count of changed files is known to be wrong at times.
  const pull_request = {
    number: 5,
    changed_files: 0,
    base: { sha: base, ref: 'main' },
    head: { sha: head, repo: { full_name: from } },
  };
  return { name: 'pull_request', sha, ref: 'refs/pull/5/merge', payload: { pull_request } };
}

export const onBranch = ({ origin }: FakeGitHub, name: string, branch = 'main', payload: object = {}): Event => ({
  name,
  sha: origin.git('rev-parse', branch),
  ref: `refs/heads/${branch}`,
  payload,
});

export function checkOut({ origin }: FakeGitHub, sha: string, depth: number | 'full' = 1) {
  const workspace = repository();
  const fetch = `git fetch --quiet ${depth === 'full' ? '' : `--depth=${depth}`} origin "$2"`;
  workspace.sh(
    ['git remote add origin "$1"', fetch, 'git switch --quiet --detach "$2"'],
    pathToFileURL(origin.root).href,
    sha,
  );
  return workspace;
}

export interface Job {
  event?: Event;
  inputs?: Record<string, string>;
  workspace?: Scratch;
  env?: Env;
}

let runs = 0;

export async function runAction(github: FakeGitHub, job: Job = {}) {
  const { event = pullRequest(github), workspace = checkOut(github, event.sha) } = job;
  const temp = folder({
    event: { repository: { default_branch: 'main' }, ...event.payload },
    outputs: '',
    summary: '',
  });
  const inputs = Object.entries(MANIFEST.inputs).map(([name, input]) => {
    const fallback = name === 'github-token' ? TOKEN : (input.default ?? '');
    return [`INPUT_${name.toUpperCase()}`, job.inputs?.[name] ?? fallback] as const;
  });
  const result = await workspace.run(process.execPath, [BUNDLE], {
    ...Object.fromEntries(inputs),
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: 'https://github.test',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: String(++runs),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: temp.path('event'),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_WORKSPACE: workspace.root,
    GITHUB_OUTPUT: temp.path('outputs'),
    GITHUB_STEP_SUMMARY: temp.path('summary'),
    RUNNER_TEMP: temp.root,
    ...job.env,
  });
  const written = temp
    .read('outputs')
    .replaceAll('\r\n', '\n')
    .matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  const outputs: Partial<Record<string, string>> = Object.fromEntries(
    [...written].map(([, name = '', , value]) => [name, value]),
  );
  const report = () => JSON.parse(readFileSync(outputs['report-file'] ?? '', 'utf8')) as Report;
  return { ...result, outputs, report, summary: temp.read('summary'), workspace };
}
