import { randomBytes } from 'node:crypto';
import type { Packet } from '../../formats/handoff/read/packet.js';
import { readPacket } from '../../formats/handoff/read/recognise.js';
import { GateError } from '../../model/errors.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import type { GateRequest } from '../../model/run.js';
import type { Content } from '../../model/snapshot.js';
import { openText } from '../../parse/open.js';
import { isDirectory, pathInRoot } from '../../sources/disk/working-tree.js';
import { lineNumberAt } from '../../text/lines.js';
import { mention } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { namedPaths } from '../runs/disk.js';
import { requestFor, type Workspace } from '../runs/workspace.js';

/** For a command that cannot go on without the packet. */
export async function requirePacket(path: string, content: Content): Promise<{ packet: Packet; bytes: Uint8Array }> {
  const opened = openText(content, MAX_PACKET_BYTES);
  const reading = await readPacket(path, opened);
  if ('packet' in reading) return { packet: reading.packet, bytes: opened.bytes };
  const { at, message } = reading.problem;
  throw new GateError(`${mention(path)}${at ? `:${lineNumberAt(reading.text ?? '', at.start)}` : ''}: ${message}`);
}

export const freshToken = (now: Date): string =>
  `handoff-${now.toISOString().slice(0, 10).replaceAll('-', '')}-${randomBytes(6).toString('hex')}`;

/** For a command that acts on files, and takes no directory. */
export async function requestForFiles(
  workspace: Workspace,
  { options, operands }: Args,
  command: string,
): Promise<GateRequest> {
  const source = await namedPaths(workspace, operands);
  if (operands.some((operand) => isDirectory(workspace.directory, pathInRoot(workspace.directory, operand)))) {
    throw new GateError(`${command} takes a file, not a directory`);
  }
  return requestFor(workspace, source, options);
}
