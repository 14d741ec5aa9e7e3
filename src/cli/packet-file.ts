import { randomBytes } from 'node:crypto';
import { type Decoded, decode } from '../core/encoding.js';
import { GateError } from '../core/errors.js';
import { MAX_PACKET_BYTES } from '../core/limits.js';
import { lineNumberAt } from '../core/lines.js';
import { openText } from '../core/open.js';
import { type Content, isBlob } from '../core/snapshot.js';
import { mention } from '../core/text.js';
import type { Packet } from '../handoff/packet.js';
import { readPacket } from '../handoff/recognise.js';

/** For a command that cannot go on without the packet. */
export async function requirePacket(path: string, content: Content): Promise<{ packet: Packet; decoded: Decoded }> {
  const reading = await readPacket(path, openText(content, MAX_PACKET_BYTES));
  if ('packet' in reading)
    return { packet: reading.packet, decoded: decode(isBlob(content) ? content.bytes : new Uint8Array()) };
  const { at, message } = reading.problem;
  throw new GateError(`${mention(path)}${at ? `:${lineNumberAt(reading.text ?? '', at.start)}` : ''}: ${message}`);
}

export const freshToken = (now: Date): string =>
  `handoff-${now.toISOString().slice(0, 10).replaceAll('-', '')}-${randomBytes(6).toString('hex')}`;
