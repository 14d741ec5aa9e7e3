import { randomBytes } from 'node:crypto';
import { type Decoded, decode } from '../../parse/decode.js';
import { GateError } from '../../model/errors.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import { lineNumberAt } from '../../text/lines.js';
import { openText } from '../../parse/open.js';
import { type Content, isBlob } from '../../model/snapshot.js';
import { mention } from '../../text/phrases.js';
import type { Packet } from '../../formats/handoff/read/packet.js';
import { readPacket } from '../../formats/handoff/read/recognise.js';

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
