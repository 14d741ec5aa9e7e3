import { existsSync } from 'node:fs';
import { GateError } from '../../model/errors.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { isBlob } from '../../model/snapshot.js';
import { decode } from '../../parse/decode.js';
import type { Directory } from '../../sources/disk/directory.js';
import { createFile } from '../../sources/disk/write.js';
import { quote } from '../../text/phrases.js';
import { isRecord, tryParseJson } from '../../text/values.js';
import type { Args } from '../args.js';
import { say } from '../output.js';
import { openWorkspace, requireRepository } from '../runs/workspace.js';
import { installHook } from '../setup/git-hook.js';
import { ACTION_PLACEHOLDER, WORKFLOW_PATH, workflowFor } from '../setup/templates.js';

/** Where the project's package.json installs the gate from, if that is GitHub. */
function actionFromManifest(directory: Directory): string | undefined {
  const content = directory.read('package.json', MAX_TEXT_BYTES);
  const manifest = isBlob(content) ? tryParseJson(decode(content.bytes)) : undefined;
  const lists = isRecord(manifest) ? [manifest.devDependencies, manifest.dependencies].filter(isRecord) : [];
  const source = lists.map((list) => list['handoff-gate']).find((spec) => typeof spec === 'string') ?? '';
  const [, name, ref = 'main'] =
    /^(?:github:|[\w+:/@]*github\.com[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:#([\w./-]+))?$/.exec(source) ?? [];
  return name && !name.endsWith('.tgz') ? `${name}@${ref}` : undefined;
}

function installWorkflow(directory: Directory, action: string | undefined): string[] {
  const [file, text] = [directory.absolute(WORKFLOW_PATH), workflowFor(action ?? ACTION_PLACEHOLDER)];
  if (existsSync(file) || !createFile(file, text)) return [`Workflow: ${WORKFLOW_PATH} is already there.`];
  const line = text.split('\n').findIndex((each) => each.includes(ACTION_PLACEHOLDER)) + 1;
  const advice = `  On line ${line}, replace ${ACTION_PLACEHOLDER} with the repository and ref that host the Action.`;
  return [`Workflow: wrote ${WORKFLOW_PATH}; commit it.`, ...(action ? [] : [advice])];
}

export async function init({ options: { action } }: Args): Promise<number> {
  if (action !== undefined && !/^\w[\w-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
    throw new GateError(`--action must be OWNER/REPO@REF, not ${quote(action)}`);
  }
  const workspace = await openWorkspace();
  const { directory } = workspace;
  const hook = await installHook(directory, requireRepository(workspace, 'run git init first'));
  await say(...hook, ...installWorkflow(directory, action ?? actionFromManifest(directory)));
  return 0;
}
