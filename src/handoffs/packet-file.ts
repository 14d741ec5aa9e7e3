import { randomBytes } from 'node:crypto';
import type { Packet } from '../formats/handoff/read/packet.js';
import { readPacket } from '../formats/handoff/read/read-packet.js';
import { GateError } from '../model/errors.js';
import { MAX_PACKET_BYTES } from '../model/limits.js';
import type { Fault } from '../model/rule.js';
import type { Content } from '../model/snapshot.js';
import { openText } from '../parse/open.js';
import { lineNumberAt } from '../text/lines.js';
import { mention } from '../text/phrases.js';

export const cannotRead = (path: string, text: string, { at, message }: Fault): GateError =>
  new GateError(`${mention(path)}${at ? `:${lineNumberAt(text, at.start)}` : ''}: ${message}`);

/** For a command that cannot go on without the packet. */
export async function requirePacket(path: string, content: Content): Promise<{ packet: Packet; bytes: Uint8Array }> {
  const opened = openText(content, MAX_PACKET_BYTES);
  const reading = await readPacket(path, opened);
  if ('packet' in reading) return { packet: reading.packet, bytes: opened.bytes };
  throw cannotRead(path, opened.text, reading.problem);
}

export const freshToken = (now: Date): string =>
  `handoff-${now.toISOString().slice(0, 10).replaceAll('-', '')}-${randomBytes(6).toString('hex')}`;
