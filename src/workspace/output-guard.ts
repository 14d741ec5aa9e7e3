// Keeps a report from being written over a file that matters. It looks at that one file, before any work is done.
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { runGate } from '../engine/run-gate.js';
import { hasContextName } from '../formats/context/context-paths.js';
import { scanContext } from '../formats/context/read/scan.js';
import { freeformPaths, hasPacketName, hasPacketSuffix, RECEIPT_DIRECTORY } from '../formats/handoff/paths.js';
import { suffixOf } from '../formats/tasker/recognise.js';
import { CONFIG_PATH } from '../model/config.js';
import { GateError } from '../model/errors.js';
import { isBlob } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { nearestWith, readFile } from '../sources/disk/directory.js';
import { pathInRoot } from '../sources/disk/working-tree.js';
import { mention } from '../text/phrases.js';
import { discoveredPaths } from './disk.js';
import { requestFor, withWorkspace, type Workspace, type WorkspaceOptions } from './workspace.js';

/** How the gate's own outputs start. Without this, last run's `handoff-report.md` would pass for a handoff. */
const OWN_OUTPUTS = [
  /^(?:Check summary\n|Skipped\n {2}|Classification: [A-Z]+[ ,].*checked|Classification: CLEAN \(nothing)/,
  /^(?:## handoff-gate: |(?:### )?Context files: [\d,]+\n|tessl scenario generate )/,
  /^(?:```+text\n)?(?:Handoff: .+ \(.+\) is [A-Z]{5}|Resumed .+: it is CLEAN|There is no (?:current handoff|handoff here)\.)/,
  /^[ |]*Path[ |]+Kind[ |]+Branch /,
  /^\{\s*"version": 1,\s*"classification": /,
  /^\{\s*"\$schema": "[^"]*sarif/,
  /^\{\s*"handoffs": \[(?:\]|\s*\{\s*"path": .*\s*"kind": )/,
  /^\{\s*"path": .*\s*"kind": .*\s*"classification": /,
  /^\[(?:\]\n$|\s*\{\s*"check_name": )/,
];

/** The same for every name of one file, so that a link or another letter case does not get past it. */
function identityOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined; // Reading or writing it reports the cause.
  }
}

/** The names that are never a report's, whatever the file holds. */
function kindByName(file: string): string | undefined {
  const path = file.replaceAll('\\', '/');
  if (hasPacketName(path) || hasPacketSuffix(path)) return 'a packet';
  if (/\/hand-?o(?:ff|ver)\.(?:md|txt)$/i.test(path)) return 'a handoff';
  if (hasContextName(path)) return 'a context file';
  if (suffixOf(path)) return 'a Tasker export';
  if (basename(path) === CONFIG_PATH) return 'the config';
  return path.includes(`/${RECEIPT_DIRECTORY}/`) ? 'a receipt' : undefined;
}

function isEmptyOrOwn(file: string): boolean {
  const content = readFile(file, 0);
  return isBlob(content) && (content.size === 0 || OWN_OUTPUTS.some((start) => start.test(decode(content.bytes))));
}

/** What the conventions, the config, the content or another file make of it. A file that is ignored counts too. */
async function kindIn(workspace: Workspace, file: string, options: WorkspaceOptions): Promise<string | undefined> {
  const path = pathInRoot(workspace.directory, file);
  const request = await requestFor(workspace, await discoveredPaths(workspace, [file]), options);
  const { consumed } = request.config.handoff;
  if (consumed !== undefined && identityOf(workspace.directory.absolute(consumed)) === identityOf(file))
    return 'the list of consumed tokens';
  if (scanContext([{ path, kind: 'file' }], request, new Set([path])).length > 0) return 'a context file';
  if (freeformPaths(request)(path)) return 'named as a handoff';
  const { report } = await runGate({ ...request, selection: { ...request.selection, whyIgnored: () => undefined } });
  const isChecked = [...report.files, ...report.skipped].some((each) => each.path === path) || report.context.passed;
  return isChecked ? 'a file that the gate checks' : undefined;
}

/** `option` names the setting in the message, and `inputs` are the files that the run was given. */
export async function guardOutput(
  option: string,
  output: string,
  inputs: readonly string[] = [],
  options: WorkspaceOptions = {},
): Promise<void> {
  const identity = identityOf(output);
  if (identity === undefined) return;
  const refuseIf = (kind: string | undefined): void => {
    if (kind)
      throw new GateError(`${option} would overwrite ${mention(output)}, which is ${kind}; choose another file`);
  };
  if (inputs.some((input) => identityOf(input) === identity)) refuseIf('a file that this run reads');
  // A write goes through a link, so both names count.
  const names = new Set([resolve(output), realpathSync.native(output)]);
  for (const file of names) refuseIf(kindByName(file));
  if (isEmptyOrOwn(output)) return;
  for (const file of names) {
    const root = nearestWith('.git', dirname(file)) ?? nearestWith(CONFIG_PATH, dirname(file));
    refuseIf(await withWorkspace((workspace) => kindIn(workspace, file, options), root));
  }
}
