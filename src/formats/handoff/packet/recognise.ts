// Which files are packets. Thousands that are called "handoff" are something else, and none may block a commit.
import type { Candidate, Chosen, SourceFile } from '../../../model/format.js';
import { MAX_PACKET_BYTES } from '../../../model/limits.js';
import type { Run } from '../../../model/run.js';
import { openText } from '../../../parse/open.js';
import { formByName, hasPacketName, hasPacketSuffix, isReceipt, mayBePacket, mentionsHandoff } from '../paths.js';
import { isPlaceholder } from '../wording/words.js';
import { countFieldKeys, FIELDS, isSingleValue, TOKEN_PATTERN } from './fields.js';
import { type FieldValue, itemsIn, type Packet, timeOf, tokenOf } from './packet.js';
import { type PacketReading, readPacket } from './read-packet.js';

export interface Recognised {
  readonly reading: PacketReading;
  readonly isOverwritten: boolean;
  /** Only its fields made it a packet. */
  readonly isGuess: boolean;
}

export function choosePackets(candidates: readonly Candidate[], { config, selection }: Run): Chosen[] {
  const isIncluded = selection.matcher([...config.handoff.include, ...config.handoff.require]);
  return candidates.flatMap((file): Chosen | [] => {
    const { path } = file;
    const isNamed = file.isReliedOn && !file.isTaken;
    if (isIncluded(path) && !isReceipt(path)) return { ...file, certainty: 'certain', isIncluded: true };
    if (hasPacketSuffix(path) || (isNamed && /\.(?:json|ya?ml)$/i.test(path))) return { ...file, certainty: 'certain' };
    if (!isNamed && (file.isReliedOn || !mayBePacket(path))) return [];
    return { ...file, certainty: hasPacketName(path) ? 'likely' : 'possible' };
  });
}

const fieldCount = ({ fields }: Packet): number => Object.keys(fields).length;

const wordCount = (text: string): number => text.split(/\s+/, 10).length;

const hasTimeOrToken = (packet: Packet): boolean =>
  timeOf(packet) !== undefined || TOKEN_PATTERN.test(tokenOf(packet) ?? '');

/** Helm's or Jinja's marks where a line or a value starts. A packet may well mention them in a sentence. */
const isTemplate = (text: string): boolean => /^[ \t]*(?:- )?(?:"?[\w.-]+"?: *["']?)?\{[{%]/m.test(text);

/** Translations: each value is a caption. Longer ones count only where the time and the token are captions too. */
function holdsLabels(packet: Packet): boolean {
  const values = FIELDS.flatMap((field) => itemsIn(packet, field).map(({ text }) => ({ field, text })));
  const isAnswer = ({ field, text }: (typeof values)[number]): boolean =>
    Array.isArray(packet.fields[field]?.entry.value) ||
    (isSingleValue(field) && /\d\d/.test(text)) ||
    /^none\b/i.test(text) ||
    isPlaceholder(text);
  if (values.some(isAnswer)) return false;
  const areBothCaptions = values.filter(({ field }) => isSingleValue(field)).length === 2 && !hasTimeOrToken(packet);
  const [words, characters] = areBothCaptions ? [7, 60] : [3, 30];
  const long = values.filter(({ text }) => wordCount(text) > words || text.length > characters);
  return values.length >= Math.max(1, fieldCount(packet)) && long.length <= values.length / 5;
}

const WORDS_OF_A_MANUAL = /\b(?:iso[- ]?8601|rfc ?3339|timestamp|identifier|(?:stable|unique) id)\b/i;

/** Such a page explains the time and the token, where a packet gives them. */
function describesFormat(packet: Packet): boolean {
  const { updated_at: time, resume_token: token } = packet.fields;
  if (timeOf(packet) !== undefined) return false;
  const title = /^# .*/m.exec(packet.text)?.[0] ?? '';
  const isManual =
    /\b(?:hand-?offs?|packets?) (?:format|schema|spec|guide|reference|fields|protocol|template)|how to/i.test(title);
  const explains = (field: FieldValue | undefined): boolean =>
    field?.entry.isUnclear !== false || WORDS_OF_A_MANUAL.test(field.items[0]?.text ?? '');
  const isExplained = [time, token].every(explains);
  return isManual || (isExplained && (time ?? token) !== undefined);
}

function isDataPacket(path: string, packet: Packet): boolean {
  if (holdsLabels(packet) && fieldCount(packet) >= 3) return false;
  if (isTemplate(packet.text) && !hasTimeOrToken(packet)) return false;
  const count = fieldCount(packet);
  if (count >= 5 || (mentionsHandoff(path) && packet.fields.resume_token && count >= 3)) return true;
  const keys = new Set(packet.entries.map(({ key }) => key).filter((key) => key !== '$schema'));
  return hasPacketName(path) && keys.size === count;
}

/** Any text is Markdown, so it fails to parse only by a conflict or a fence, and its labels can still be counted. */
async function isBrokenPacket(path: string, text: string): Promise<boolean> {
  const form = formByName(path);
  // Agents write handoff.yaml by hand with keys of their own, and seldom quote their values.
  const keysIfNamed = form === 'yaml' && (text.match(/^[\w-]+:/gm)?.length ?? 0) > 1 ? 2 : 0;
  if (form !== 'markdown') return !isTemplate(text) && countFieldKeys(text) >= (hasPacketName(path) ? keysIfNamed : 5);
  const resolved = await readPacket(path, { text: text.replace(/^[<=>]{7}.*/gm, '') });
  return 'packet' in resolved && fieldCount(resolved.packet) >= 6;
}

/** Whether the content makes it a packet, for a file that its name or the config does not. */
async function readsAsPacket(
  { path, text, isReliedOn }: Pick<SourceFile, 'path' | 'text' | 'isReliedOn'>,
  reading: PacketReading,
): Promise<boolean> {
  if ('problem' in reading) return !reading.wellFormed && isBrokenPacket(path, text);
  const { packet } = reading;
  if (isReliedOn) return packet.fields.resume_token !== undefined || fieldCount(packet) >= 4;
  if (packet.form !== 'markdown') return isDataPacket(path, packet);
  return fieldCount(packet) >= 6 && !describesFormat(packet);
}

/** The packet that the file was before the change, if it was one. */
export async function earlierPacket(
  file: SourceFile,
  { repo }: Run,
): Promise<{ packet: Packet; bytes: Uint8Array } | undefined> {
  if (file.status !== 'modified') return undefined;
  const [content] = await repo.before.readBytes([{ path: file.path, maxBytes: MAX_PACKET_BYTES }]);
  const opened = openText(content, MAX_PACKET_BYTES);
  const reading = await readPacket(file.path, opened);
  const wasPacket = 'packet' in reading && (await readsAsPacket({ ...file, ...opened }, reading));
  return wasPacket ? { packet: reading.packet, bytes: opened.bytes } : undefined;
}

/** Undefined for a chosen file that is no packet after all. */
export async function recognise(file: SourceFile, run: Run): Promise<Recognised | undefined> {
  const { path, text, status } = file;
  const isCertain = file.certainty === 'certain';
  if (!isCertain && !file.isReliedOn && !mentionsHandoff(path) && countFieldKeys(text) < 5) return undefined;
  const reading = await readPacket(path, file);
  const isPacket = await readsAsPacket(file, reading);
  // A packet that this change empties or breaks is still reported as a packet.
  const hasLostFields = 'packet' in reading && fieldCount(reading.packet) < 4 && countFieldKeys(text) < 5;
  const mayHaveBeen = (isCertain || mentionsHandoff(path)) && (hasLostFields || !isPacket);
  const earlier = mayHaveBeen ? await earlierPacket(file, run) : undefined;
  if (!isCertain && !isPacket && !earlier) return undefined;
  const hasToken = 'packet' in reading && tokenOf(reading.packet) !== undefined;
  return {
    reading,
    isOverwritten: hasLostFields && earlier !== undefined && fieldCount(earlier.packet) >= 6,
    isGuess: !isCertain && !file.isReliedOn && !hasPacketName(path) && !hasToken && status !== 'modified',
  };
}
