// A packet's repository, config and receipts are those of its own location, whatever the current directory.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { RECEIPT_DIRECTORY } from '../formats/handoff/names.js';
import { CONFIG_PATH } from '../model/config.js';
import { GateError } from '../model/errors.js';
import { MAX_PACKET_BYTES } from '../model/limits.js';
import type { GateRequest } from '../model/run.js';
import type { Content } from '../model/snapshot.js';
import { Directory, nearestWith } from '../sources/disk/directory.js';
import { isDirectory, pathInRoot } from '../sources/disk/working-tree.js';
import { namedPaths } from '../workspace/disk.js';
import { withWorkspace, requestFor, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';

export interface Located {
  readonly workspace: Workspace;
  readonly request: GateRequest;
  /** From the workspace's root. */
  readonly path: string;
}

/** Outside git, the root is where receipts or a config already are, or else the packet's own directory. */
function rootOutsideGit(directory: string): string {
  const own = basename(directory) === dirname(RECEIPT_DIRECTORY) ? dirname(directory) : directory;
  return nearestWith(RECEIPT_DIRECTORY, directory) ?? nearestWith(CONFIG_PATH, directory) ?? own;
}

/** A link inside a repository is that repository's to judge, unless it leads into a submodule. Any other is followed. */
function placeOf(operand: string): string {
  const file = resolve(operand);
  if (!existsSync(file)) return file;
  const [target, root] = [realpathSync.native(file), nearestWith('.git', dirname(file))];
  if (root === undefined) return target;
  return nearestWith('.git', dirname(target))?.startsWith(realpathSync.native(root) + sep) ? target : file;
}

/** Reads one file only once, so that what is checked, consumed and shown is the same, even if it is edited meanwhile. */
class PinnedDirectory extends Directory {
  private pinned: { readonly content: Content } | undefined;

  constructor(
    root: string,
    isRepository: boolean,
    private readonly packet: string,
  ) {
    super(root, isRepository);
  }

  override read(path: string, maxBytes: number, follow?: boolean): Content {
    if (path !== this.packet) return super.read(path, maxBytes, follow);
    this.pinned ??= { content: super.read(path, MAX_PACKET_BYTES, true) };
    return this.pinned.content;
  }
}

function rootOf(file: string): string {
  if (!existsSync(file)) return process.cwd();
  return realpathSync.native(nearestWith('.git', dirname(file)) ?? rootOutsideGit(dirname(file)));
}

/** For a command that acts on a file, and takes no directory. */
export function withPacket<T>(
  operand: string,
  options: WorkspaceOptions,
  command: string,
  use: (located: Located) => Promise<T>,
): Promise<T> {
  const file = placeOf(operand);
  return withWorkspace(async ({ repository, directory }) => {
    const path = pathInRoot(directory, file);
    if (isDirectory(directory, path)) throw new GateError(`${command} takes a file, not a directory`);
    const workspace = { repository, directory: new PinnedDirectory(directory.root, repository !== undefined, path) };
    return use({ workspace, path, request: await requestFor(workspace, await namedPaths(workspace, [file]), options) });
  }, rootOf(file));
}
