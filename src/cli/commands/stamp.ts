import type { Run } from '../../model/format.js';
import { GateError } from '../../model/errors.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import { readOne } from '../../model/snapshot.js';
import { mention } from '../../text/phrases.js';
import { findConsumed } from '../../formats/handoff/receipts/consumption.js';
import { singleItem } from '../../formats/handoff/read/packet.js';
import { readPacket } from '../../formats/handoff/read/recognise.js';
import { type Stamps, stampText } from '../../formats/handoff/write/stamp.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { replaceFile } from '../../sources/disk/write.js';
import type { Args } from '../args.js';
import { startDiskRun } from '../runs/disk.js';
import { say } from '../output.js';
import { freshToken, requirePacket } from '../packets/packet-file.js';
import { openWorkspace } from '../runs/workspace.js';

interface Stamped {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly stamps: Stamps;
}

async function readsBack(path: string, text: string, stamps: Stamps): Promise<boolean> {
  const reading = await readPacket(path, { text, warnings: [] });
  const fields = ['updated_at', 'resume_token'] as const;
  return (
    'packet' in reading &&
    fields.every((field) => !stamps[field] || singleItem(reading.packet, field)?.text === stamps[field])
  );
}

async function prepare(run: Run, path: string, forceNewToken: boolean): Promise<Stamped> {
  const { packet, decoded } = await requirePacket(path, await readOne(run.snapshot, path, MAX_PACKET_BYTES));
  if (Object.keys(packet.fields).length === 0)
    throw new GateError(`${mention(path)} has none of a packet's fields; new --from converts other formats`);
  const token = singleItem(packet, 'resume_token')?.text;
  const needsToken = forceNewToken || token === undefined || (await findConsumed(run, [token])).size > 0;
  const stamps = { updated_at: formatTime(run.now), resume_token: needsToken ? freshToken(run.now) : undefined };
  const text = stampText(packet, stamps);
  if (!(await readsBack(path, text, stamps))) {
    throw new GateError(
      `${mention(path)} is laid out in a way that stamp cannot edit safely; set updated_at to ${stamps.updated_at} by hand`,
    );
  }
  return { path, bytes: decoded.encode(text), stamps };
}

export async function stamp({ options, operands }: Args): Promise<number> {
  const workspace = await openWorkspace();
  const run = await startDiskRun(workspace, operands, options);
  const { targets } = run.snapshot;
  if (targets.length === 0 || targets.some(({ status }) => status !== 'named'))
    throw new GateError('stamp takes files, not a directory');
  // Nothing is written unless every file can be stamped.
  const prepared = await Promise.all(targets.map(({ path }) => prepare(run, path, options['new-token'] === true)));
  for (const { path, bytes, stamps } of prepared) {
    replaceFile(workspace.directory.absolute(path), bytes);
    await say(
      `Stamped ${mention(path)}: updated_at is ${stamps.updated_at ?? ''}${stamps.resume_token ? ', with a new resume_token' : ''}.`,
    );
  }
  return 0;
}
