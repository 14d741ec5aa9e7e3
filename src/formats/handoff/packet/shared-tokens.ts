// Finds another packet with the same token.
import { type SourceFile, untouchedAmong } from '../../../model/format.js';
import { MAX_PACKET_BYTES } from '../../../model/limits.js';
import type { Run } from '../../../model/run.js';
import { readEach } from '../../../model/snapshot.js';
import { openText } from '../../../parse/open.js';
import { groupBy } from '../../../text/collections.js';
import { oncePer } from '../../../text/lazy.js';
import { packetPaths } from '../paths.js';
import { tokenOf } from './packet.js';
import { choosePackets, recognise } from './recognise.js';

/** The first packet of the run to have each token. */
const firstUses = oncePer<Run, Map<string, string>>(() => new Map());

/** The words that may be a file's token, found without parsing it. */
function wordsAfterTokenLabel(text: string): string[] {
  const stretches = text.replaceAll('\\_', '_').match(/resume[ _-]?token[^]{0,600}/gi) ?? [];
  return [...new Set(stretches.flatMap((stretch) => stretch.match(/[\w-]{8,128}/g) ?? []))];
}

const untouchedByWord = oncePer(async (run: Run) => {
  const { entries } = await run.repo.tree();
  const mayBePacket = packetPaths(run);
  const files = entries.filter(({ kind, path }) => kind === 'file' && mayBePacket(path));
  const packets = choosePackets(untouchedAmong(files, run), run).filter(
    (chosen) => chosen.isIncluded ?? !run.selection.whyIgnored(chosen),
  );
  const found: { word: string; file: SourceFile }[] = [];
  const requests = packets.map((chosen) => ({ ...chosen, maxBytes: MAX_PACKET_BYTES }));
  for await (const [chosen, content] of readEach(run.repo.readBytes, requests)) {
    const file = { ...chosen, ...openText(content, MAX_PACKET_BYTES) };
    for (const word of wordsAfterTokenLabel(file.text)) found.push({ word, file });
  }
  return groupBy(found, ({ word }) => word);
});

async function untouchedPacketWith(token: string, run: Run): Promise<string | undefined> {
  for (const { file } of (await untouchedByWord(run)).get(token) ?? []) {
    const reading = (await recognise(file, run))?.reading;
    if (reading && 'packet' in reading && tokenOf(reading.packet) === token) return file.path;
  }
  return undefined;
}

/** Every packet is compared with the run's earlier ones. One that is not yet committed is also compared with all others. */
export async function otherPacketWith(token: string, file: SourceFile, run: Run): Promise<string | undefined> {
  const earlier = firstUses(run).get(token);
  if (earlier !== undefined) return earlier;
  firstUses(run).set(token, file.path);
  if (file.status === 'added' || file.status === 'modified') return untouchedPacketWith(token, run);
  if (!file.isReliedOn || !run.repo.history) return undefined;
  // Resuming the newcomer would use up the committed packet's token.
  const other = await untouchedPacketWith(token, run);
  if (other === undefined) return undefined;
  const [ours, theirs] = await Promise.all([
    run.repo.history.committedAt(file.path),
    run.repo.history.committedAt(other),
  ]);
  return theirs && !ours ? other : undefined;
}
