import { existsSync } from 'node:fs';
import type { Directory } from '../../sources/disk/directory.js';
import type { Repository } from '../../sources/git/repository.js';
import { originOf } from '../../sources/git/remote.js';
import type { Installation } from './installation.js';
import { projectFile, type Step, textIfReadable } from './step.js';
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

/** The placeholder as the value of `uses`, so not in a comment. */
const UNFILLED = new RegExp(`(?<=^[ \\t-]*uses:[ \\t]*["']?)${ACTION_PLACEHOLDER}(?![\\w./-])`, 'gm');

function askToFillIn(text: string): string[] {
  const at = text.search(UNFILLED);
  if (at < 0) return [];
  const line = text.slice(0, at).split('\n').length;
  return [`  On line ${line}, replace ${ACTION_PLACEHOLDER} with the repository and ref that host the Action.`];
}

/** Only the placeholder is ever replaced, since the rest may be the user's. */
function planForExisting(directory: Directory, action: string | undefined, isGiven: boolean): Step {
  const text = textIfReadable(directory, WORKFLOW_PATH);
  const filled = action === undefined ? text : text.replace(UNFILLED, () => action);
  if (filled !== text) {
    const done = `Workflow: ${WORKFLOW_PATH} now uses ${action}; commit it.`;
    return { change: projectFile(directory, WORKFLOW_PATH).changeTo(filled, done) };
  }
  const isUnused = isGiven && !text.split(/[\s"']+/).some((word) => word === action);
  const unused = isUnused ? [`  It was left alone. To use ${action}, edit its uses: line.`] : [];
  return { notes: [`Workflow: ${WORKFLOW_PATH} is already there.`, ...askToFillIn(text), ...unused] };
}

export async function planWorkflow(
  directory: Directory,
  repository: Repository,
  installation: Installation,
  givenAction: string | undefined,
): Promise<Step> {
  const action = givenAction ?? actionFromManifest(directory, installation);
  if (existsSync(directory.absolute(WORKFLOW_PATH)))
    return planForExisting(directory, action, givenAction !== undefined);
  const host = await otherHost(repository);
  const otherCi = '  In another CI, run: handoff-gate check --base origin/TARGET-BRANCH';
  // GitHub Enterprise and a mirror can have any host.
  if (host && givenAction === undefined && !existsSync(directory.absolute('.github/workflows'))) {
    const reason = `Workflow: none is written, because origin is on ${host}, not GitHub. To write it anyway, pass --action.`;
    return { notes: [reason, otherCi] };
  }
  const text = workflowFor(action ?? ACTION_PLACEHOLDER);
  return {
    change: projectFile(directory, WORKFLOW_PATH).changeTo(text, `Workflow: wrote ${WORKFLOW_PATH}; commit it.`),
    notes: [
      ...askToFillIn(text),
      ...(host ? [`  origin is on ${host}, and the workflow runs only on GitHub.`, otherCi] : []),
    ],
  };
}
