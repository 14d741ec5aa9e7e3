// The check on a pull request or merge request: a workflow for GitHub, or a job for GitLab.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { isSeq, parseDocument, stringify } from 'yaml';
import type { Directory } from '../../sources/disk/directory.js';
import { originOf } from '../../sources/git/remote.js';
import type { Repository } from '../../sources/git/repository.js';
import { shellPath } from '../../text/shell.js';
import { callsGate } from './hook-file.js';
import { dependencyIn, type Installation } from './installation.js';
import { projectFile, type SetupStep, textIfReadable } from './plan.js';

export const WORKFLOW_PATH = '.github/workflows/handoff-gate.yml';
export const ACTION_PLACEHOLDER = 'OWNER/handoff-gate@main';

export const workflowFor = (action: string): string => `name: handoff-gate

on:
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      commits:
        description: Commits for the tessl command (empty to have some suggested)
      workspace:
        description: Tessl workspace

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: handoff-gate-\${{ github.event.pull_request.number || github.run_id }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: ${action}
        with:
          commits: \${{ inputs.commits }}
          workspace: \${{ inputs.workspace }}
`;

/** Where the project's package.json installs the gate from, if that is GitHub. */
function actionFromManifest({ manifest }: Installation): string | undefined {
  const source = dependencyIn(manifest, 'handoff-gate') ?? '';
  const [, name, ref = 'main'] =
    /^(?:github:|[\w+:/@]*github\.com[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:#([\w./-]+))?$/.exec(source) ?? [];
  return name && !name.endsWith('.tgz') ? `${name}@${ref}` : undefined;
}

/** The placeholder as the value of `uses`, so not in a comment. */
const UNFILLED = new RegExp(`(?<=^[ \\t-]*uses:[ \\t]*["']?)${ACTION_PLACEHOLDER}(?![\\w./-])`, 'gm');

function askToFillIn(text: string): string[] {
  const at = text.search(UNFILLED);
  if (at < 0) return [];
  const line = text.slice(0, at).split('\n').length;
  return [`  On line ${line}, replace ${ACTION_PLACEHOLDER} with the repository and ref that host the Action.`];
}

/** Only the placeholder is ever replaced, since the rest may be the user's. */
function planForExisting(directory: Directory, action: string | undefined, isGiven: boolean): SetupStep {
  const text = textIfReadable(directory, WORKFLOW_PATH);
  const filled = action === undefined ? text : text.replace(UNFILLED, () => action);
  if (filled !== text) {
    const done = `Workflow: ${WORKFLOW_PATH} now uses ${action}`;
    return { change: projectFile(directory, WORKFLOW_PATH).changeTo(filled, done) };
  }
  const isUnused = isGiven && !text.split(/[\s"']+/).some((word) => word === action);
  const unused = isUnused ? [`  It was left alone. To use ${action}, edit its uses: line.`] : [];
  return { notes: [`Workflow: ${WORKFLOW_PATH} is already there.`, ...askToFillIn(text), ...unused] };
}

const GITLAB_PATH = '.gitlab-ci.yml';
const QUALITY_REPORT = 'gl-code-quality-report.json';
const SOURCE_PLACEHOLDER = 'github:OWNER/handoff-gate';

/** The commands that install the gate in Node's image, and the program that they give. */
function installInCi({ project, manifest, manager }: Installation): { commands: string[]; program: string } {
  if (!project && dependencyIn(manifest, 'handoff-gate') === undefined) {
    return { commands: [`npm install --global --allow-git=root ${SOURCE_PLACEHOLDER}`], program: 'handoff-gate' };
  }
  const enter = project && project.directory !== '.' ? [`cd ${shellPath(project.directory)}`] : [];
  const getManager = {
    npm: [],
    pnpm: ['corepack enable'],
    yarn: ['corepack enable'],
    bun: ['npm install --global bun'],
  };
  return {
    commands: [...enter, ...getManager[manager.name], manager.install],
    program: `${manager.exec} handoff-gate`,
  };
}

/** GitLab refuses a job whose stage the pipeline does not list. */
function stageIn(pipeline: string): string {
  const stages = parseDocument(pipeline).get('stages');
  const names = isSeq(stages) ? stages.items.map(String) : [];
  return names.includes('test') ? 'test' : (names[0] ?? 'test');
}

/** The job is printed, since a pipeline's stages, rules and includes are the user's. */
function adviceForGitlab(directory: Directory, installation: Installation): string[] {
  const pipeline = textIfReadable(directory, GITLAB_PATH);
  if (callsGate(pipeline)) return [`GitLab: ${GITLAB_PATH} already calls the gate.`];
  const { commands, program } = installInCi(installation);
  const check = `${program} check --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA"`;
  const job = {
    stage: stageIn(pipeline),
    image: 'node:24',
    // The pipeline's own defaults may need another image.
    inherit: { default: ['tags'] },
    needs: [],
    rules: [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }],
    variables: { GIT_DEPTH: '0' },
    // The first run is for the merge request's page, and the second for the log and the verdict.
    script: [...commands, `${check} --fail-on never --format gitlab --output ${QUALITY_REPORT}`, check],
    artifacts: {
      when: 'always',
      reports: { codequality: posix.join(installation.project?.directory ?? '', QUALITY_REPORT) },
    },
  };
  const lines = stringify({ 'handoff-gate': job }, { lineWidth: 0 });
  return [
    `GitLab: to check merge requests, paste this into ${GITLAB_PATH}, at the end:`,
    '',
    lines,
    ...(lines.includes(SOURCE_PLACEHOLDER) ? ['  Replace OWNER with the account that hosts handoff-gate.'] : []),
  ];
}

/** The host of origin, unless it is GitHub's. A local path says nothing of where the project is hosted. */
async function otherHost(repository: Repository): Promise<string | undefined> {
  const host = (await originOf(repository))?.host;
  return host === undefined || /github|\.ghe\.com$/.test(host) ? undefined : host;
}

export async function planCi(
  directory: Directory,
  repository: Repository,
  installation: Installation,
  givenAction: string | undefined,
): Promise<SetupStep[]> {
  const has = (path: string): boolean => existsSync(directory.absolute(path));
  const host = await otherHost(repository);
  const isGitlab = host !== undefined && (host.includes('gitlab') || has(GITLAB_PATH));
  const elsewhere = isGitlab
    ? adviceForGitlab(directory, installation)
    : [`  In another CI, run: ${installation.typed} check --base origin/TARGET-BRANCH`];
  const action = givenAction ?? actionFromManifest(installation);
  if (has(WORKFLOW_PATH)) {
    return [planForExisting(directory, action, givenAction !== undefined), { notes: isGitlab ? elsewhere : [] }];
  }
  // GitHub Enterprise and a mirror can have any host.
  if (host && givenAction === undefined && !has('.github/workflows')) {
    const reason = `Workflow: none is written, because origin is on ${host}, not GitHub. To write it anyway, pass --action.`;
    return [{ notes: isGitlab ? elsewhere : [reason, ...elsewhere] }];
  }
  const text = workflowFor(action ?? ACTION_PLACEHOLDER);
  const change = projectFile(directory, WORKFLOW_PATH).changeTo(text, `Workflow: wrote ${WORKFLOW_PATH}`);
  const caveat = host ? [`  origin is on ${host}, and the workflow runs only on GitHub.`, ...elsewhere] : [];
  return [{ change, notes: [...askToFillIn(text), ...caveat] }];
}
