import { startRun } from '../../engine/examine.js';
import { tokenOf } from '../../formats/handoff/packet/packet.js';
import { formatTime } from '../../formats/handoff/read/time.js';
import { consumptionOf } from '../../formats/handoff/receipts/token-use.js';
import { type Stamps, stampText } from '../../formats/handoff/write/stamp.js';
import { cannotRead, freshToken, isMeantAsPacket, type PacketFile, withPacket } from '../../handoffs/packet-file.js';
import { GateError } from '../../model/errors.js';
import { encodeLike } from '../../parse/decode.js';
import { replaceFile } from '../../sources/disk/write.js';
import { mention } from '../../text/phrases.js';
import type { Args, Options } from '../args.js';
import { say } from '../output.js';

interface Stamped {
  readonly path: string;
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly stamps: Stamps;
}

async function prepare(file: PacketFile, options: Options): Promise<Stamped> {
  const { workspace, request, path, opened, reading } = file;
  const refusal = (reason: string): GateError => new GateError(`${mention(path)} ${reason}`);
  if ('problem' in reading) throw cannotRead(path, opened.text, reading.problem);
  const [{ packet }, original] = [reading, opened.bytes];
  if (!isMeantAsPacket(file) || Object.keys(packet.fields).length === 0)
    throw refusal('is not a handoff packet; new --from converts other formats');
  if (packet.frontMatterSlip) throw refusal('has front matter that is not valid YAML; fix that first');

  const token = tokenOf(packet);
  const keepsToken =
    !options['new-token'] && token !== undefined && !(await consumptionOf(startRun(request), path, packet, original));
  const stamps = {
    updated_at: formatTime(request.now),
    resume_token: keepsToken ? undefined : freshToken(request.now),
  };
  const text = await stampText(path, packet, stamps);
  if (text === undefined) {
    const values = `updated_at to ${stamps.updated_at}${stamps.resume_token ? ` and resume_token to ${stamps.resume_token}` : ''}`;
    throw refusal(`is unchanged, because stamp cannot tell which text to replace; set ${values} by hand`);
  }
  const bytes = encodeLike(original, text);
  if (!bytes) throw refusal('has bytes that are not UTF-8, and stamp would lose them; save it as UTF-8');
  return { path, file: workspace.directory.absolute(path), bytes, stamps };
}

export async function stamp({ options, operands }: Args): Promise<number> {
  // Nothing is written unless every file can be stamped.
  const prepared = new Map<string, Stamped>();
  for (const operand of operands) {
    const stamped = await withPacket(operand, options, 'stamp', (file) => prepare(file, options));
    prepared.set(stamped.file, stamped);
  }
  for (const { path, file, bytes, stamps } of prepared.values()) {
    replaceFile(file, bytes);
    const more = stamps.resume_token ? ', with a new resume_token' : '';
    await say(`Stamped ${mention(path)}: updated_at is ${stamps.updated_at ?? ''}${more}.`);
  }
  return 0;
}
