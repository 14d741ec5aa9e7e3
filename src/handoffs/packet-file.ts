// The one file that `resume` or `stamp` acts on. Its repository, config and receipts are those of its own location.
import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { countFieldKeys } from '../formats/handoff/packet/fields.js';
import { type PacketReading, readPacket } from '../formats/handoff/packet/read-packet.js';
import {
  formByName,
  freeformPaths,
  hasPacketSuffix,
  mentionsHandoff,
  onlyShowsFields,
  RECEIPT_DIRECTORY,
} from '../formats/handoff/paths.js';
import { CONFIG_PATH } from '../model/config.js';
import { GateError } from '../model/errors.js';
import { MAX_PACKET_BYTES } from '../model/limits.js';
import type { Fault } from '../model/rule.js';
import type { GateRequest } from '../model/run.js';
import type { Content } from '../model/snapshot.js';
import { type Opened, openText } from '../parse/open.js';
import { Directory, nearestWith } from '../sources/disk/directory.js';
import { isDirectory, pathInRoot } from '../sources/disk/working-tree.js';
import { lineNumberAt } from '../text/lines.js';
import { mention } from '../text/phrases.js';
import { namedPaths } from '../workspace/disk.js';
import { requestFor, withWorkspace, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';

export interface PacketFile {
  readonly workspace: Workspace;
  readonly request: GateRequest;
  /** From the workspace's root. */
  readonly path: string;
  readonly opened: Opened;
  readonly reading: PacketReading;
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

/** Its name, the config or its fields say so. Whatever else is wrong with it is for the gate to report. */
export function isMeantAsPacket({ request: { config, selection }, path, opened, reading }: PacketFile): boolean {
  if (hasPacketSuffix(path) || selection.matcher([...config.handoff.include, ...config.handoff.require])(path))
    return true;
  if ('problem' in reading) {
    const isData = formByName(path) === 'json' || formByName(path) === 'yaml';
    return opened.fault !== undefined || (isData && !reading.wellFormed) || countFieldKeys(opened.text) > 1;
  }
  const { fields, form } = reading.packet;
  if (fields.resume_token) return true;
  const count = Object.keys(fields).length;
  if (form === 'markdown') return count >= 4;
  return countFieldKeys(opened.text) >= (mentionsHandoff(path) ? 1 : 2);
}

const hasHandoffName = ({ request, path }: PacketFile): boolean =>
  freeformPaths(request)(path) || (mentionsHandoff(path) && formByName(path) !== undefined && !onlyShowsFields(path));

/** Opens the file for `command`, and refuses what is plainly no handoff. */
export function withPacket<T>(
  operand: string,
  options: WorkspaceOptions,
  command: string,
  use: (file: PacketFile) => Promise<T>,
): Promise<T> {
  const absolute = placeOf(operand);
  return withWorkspace(async ({ repository, directory }) => {
    const path = pathInRoot(directory, absolute);
    if (isDirectory(directory, path)) throw new GateError(`${command} takes a file, not a directory`);
    const workspace = { repository, directory: new PinnedDirectory(directory.root, repository !== undefined, path) };
    const request = await requestFor(workspace, await namedPaths(workspace, [absolute]), options);
    const [content] = await request.snapshot.read([{ path, maxBytes: MAX_PACKET_BYTES, follow: true }]);
    const opened = openText(content, MAX_PACKET_BYTES);
    const file = { workspace, request, path, opened, reading: await readPacket(path, opened) };
    if (!isMeantAsPacket(file) && !hasHandoffName(file))
      throw new GateError(`${mention(path)} is not a handoff packet`);
    return use(file);
  }, rootOf(absolute));
}

export const cannotRead = (path: string, text: string, { at, message }: Fault): GateError =>
  new GateError(`${mention(path)}${at ? `:${lineNumberAt(text, at.start)}` : ''}: ${message}`);

export const freshToken = (now: Date): string =>
  `handoff-${now.toISOString().slice(0, 10).replaceAll('-', '')}-${randomBytes(6).toString('hex')}`;
