import { singleItem } from '../../formats/handoff/read/packet.js';
import { readPacket } from '../../formats/handoff/read/recognise.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { findConsumed } from '../../formats/handoff/receipts/consumption.js';
import { type Stamps, stampText } from '../../formats/handoff/write/stamp.js';
import { GateError } from '../../model/errors.js';
import { MAX_PACKET_BYTES } from '../../model/limits.js';
import type { GateRequest } from '../../model/run.js';
import { encodeLike } from '../../parse/decode.js';
import { replaceFile } from '../../sources/disk/write.js';
import { mention } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { say } from '../output.js';
import { freshToken, requestForFiles, requirePacket } from '../packets/packet-file.js';
import { openWorkspace } from '../runs/workspace.js';

interface Stamped {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly stamps: Stamps;
}

async function readsBack(path: string, text: string, stamps: Stamps): Promise<boolean> {
  const reading = await readPacket(path, { text });
  const fields = ['updated_at', 'resume_token'] as const;
  return (
    'packet' in reading &&
    fields.every((field) => !stamps[field] || singleItem(reading.packet, field)?.text === stamps[field])
  );
}

async function prepare(run: GateRequest, path: string, forceNewToken: boolean): Promise<Stamped> {
  const [content] = await run.snapshot.read([{ path, maxBytes: MAX_PACKET_BYTES, follow: true }]);
  const { packet, bytes: original } = await requirePacket(path, content);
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
  const bytes = encodeLike(original, text);
  if (!bytes)
    throw new GateError(`${mention(path)} has bytes that are not UTF-8, and stamp would lose them; save it as UTF-8`);
  return { path, bytes, stamps };
}

export async function stamp(args: Args): Promise<number> {
  const { options } = args;
  const workspace = await openWorkspace();
  const run = await requestForFiles(workspace, args, 'stamp');
  const { targets } = run.snapshot;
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
