import { existsSync } from 'node:fs';
import type { Directory } from '../../sources/disk/directory.js';
import type { Repository } from '../../sources/git/process.js';
import { originOf } from '../../sources/git/remote.js';
import type { Installation } from './installation.js';
import { projectFile, type Step } from './step.js';
import { dependencyIn } from './teammates.js';
import { ACTION_PLACEHOLDER, WORKFLOW_PATH, workflowFor } from './templates.js';

/** Where the project's package.json installs the gate from, if that is GitHub. */
function actionFromManifest(directory: Directory, { project }: Installation): string | undefined {
  const source = dependencyIn(projectFile(directory, project?.manifest ?? 'package.json'), 'handoff-gate') ?? '';
  const [, name, ref = 'main'] =
    /^(?:github:|[\w+:/@]*github\.com[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:#([\w./-]+))?$/.exec(source) ?? [];
  return name && !name.endsWith('.tgz') ? `${name}@${ref}` : undefined;
}

/** The host of origin, unless it is GitHub's. A local path says nothing of where the project is hosted. */
async function otherHost(repository: Repository): Promise<string | undefined> {
  const host = (await originOf(repository))?.host;
  return host === undefined || /github|\.ghe\.com$/.test(host) ? undefined : host;
}

export async function planWorkflow(
  directory: Directory,
  repository: Repository,
  installation: Installation,
  givenAction: string | undefined,
): Promise<Step> {
  if (existsSync(directory.absolute(WORKFLOW_PATH))) return { notes: [`Workflow: ${WORKFLOW_PATH} is already there.`] };
  const host = await otherHost(repository);
  const otherCi = '  In another CI, run: handoff-gate check --base origin/TARGET-BRANCH';
  // GitHub Enterprise and a mirror can have any host.
  if (host && givenAction === undefined && !existsSync(directory.absolute('.github/workflows'))) {
    const reason = `Workflow: none is written, because origin is on ${host}, not GitHub. To write it anyway, pass --action.`;
    return { notes: [reason, otherCi] };
  }
  const action = givenAction ?? actionFromManifest(directory, installation);
  const text = workflowFor(action ?? ACTION_PLACEHOLDER);
  const line = text.split('\n').findIndex((each) => each.includes(ACTION_PLACEHOLDER)) + 1;
  const fillIn = `  On line ${line}, replace ${ACTION_PLACEHOLDER} with the repository and ref that host the Action.`;
  return {
    change: projectFile(directory, WORKFLOW_PATH).changeTo(text, `Workflow: wrote ${WORKFLOW_PATH}; commit it.`),
    notes: [
      ...(action ? [] : [fillIn]),
      ...(host ? [`  origin is on ${host}, and the workflow runs only on GitHub.`, otherCi] : []),
    ],
  };
}
