import type { ScenarioRequest } from '../model/intent.js';
import type { Repository } from '../sources/git/repository.js';
import { originOf } from '../sources/git/remote.js';
import type { Options } from './args.js';

export const NO_ORIGIN = 'no origin remote names the repository; pass --repo OWNER/NAME';

/** Undefined if nothing names the repository. */
export async function scenarioRequest(
  repository: Repository | undefined,
  options: Options,
): Promise<ScenarioRequest | undefined> {
  const repo =
    [options.repo, process.env.GITHUB_REPOSITORY].find(Boolean) ?? (repository && (await originOf(repository))?.name);
  return repo === undefined
    ? undefined
    : { repo, workspace: options.workspace, defaultWorkspace: process.env.TESSL_WORKSPACE };
}
