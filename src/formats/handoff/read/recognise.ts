import type { LegacyProblem } from '../../../model/legacy.js';
import type { Fault } from '../../../model/rule.js';
import { unreadable } from '../../../parse/faults.js';
import { codeFenceAround, mergeConflictIn } from '../../../parse/mishaps.js';
import type { Opened } from '../../../parse/open.js';
import { baseName } from '../../../text/paths.js';
import { isRecord } from '../../../text/values.js';
import { type Form, hasPacketName, mentionsHandoff } from '../names.js';
import { type Document, formOf, type Parsed } from './document.js';
import { countFieldKeys, FIELDS } from './fields.js';
import { readJson } from './json.js';
import { type Packet, singleItem, toPacket } from './packet.js';
import { meaningOf } from './synonyms.js';

export type PacketReading =
  | { readonly packet: Packet; readonly warnings: readonly LegacyProblem[] }
  | { readonly problem: Fault; readonly text?: string; readonly wellFormed?: boolean };

/** Any text is valid Markdown, so no parser reports these. */
function mishapInMarkdown(text: string, { entries = [] }: Document): Fault | undefined {
  if (/^>{7} /m.test(text)) return mergeConflictIn(text);
  return entries.length === 0 ? codeFenceAround(text) : undefined;
}

/** Reads a file as a packet, whether or not it is one. */
export async function readPacket(path: string, opened: Pick<Opened, 'text' | 'fault'>): Promise<PacketReading> {
  if (opened.fault) return { problem: opened.fault };
  const { text } = opened;
  const parsed = await parseDocument(text, formOf(path, text));
  if ('problem' in parsed) return { problem: parsed.problem, text };
  const mishap = parsed.form === 'markdown' && mishapInMarkdown(text, parsed);
  if (mishap) return { problem: mishap, text };
  if (parsed.entries) return { packet: toPacket(text, parsed), warnings: parsed.problems };
  const recovery = `Write {file} as one object with the keys ${FIELDS.join(', ')}.`;
  const message = 'the top level is a list or a single value, not a set of fields';
  return { problem: unreadable(message, recovery), text, wellFormed: true };
}

export const tokenIn = (reading: PacketReading): string | undefined =>
  'packet' in reading ? singleItem(reading.packet, 'resume_token')?.text : undefined;

/** Whether the content makes it a packet, for a file that its name or the config does not. */
export function isPacket(path: string, reading: PacketReading): boolean {
  if ('problem' in reading) {
    if (reading.wellFormed || /\.md$/i.test(path)) return false;
    return hasPacketName(path) || countFieldKeys(reading.text ?? '') >= 5;
  }
  const { document, entries, fields } = reading.packet;
  const count = Object.keys(fields).length;
  if (document.form === 'markdown') return mentionsHandoff(path) && count >= 6;
  if (count >= 5) return true;
  if (!mentionsHandoff(path)) return false;
  const keys = new Set(entries.map(({ key }) => key).filter((key) => key !== '$schema'));
  if (keys.size === 0) return hasPacketName(path);
  return (fields.resume_token !== undefined && count >= 3) || keys.size === count;
}

/** Whether a file that is no packet is a handoff in another tool's format. */
export function isForeignHandoff(path: string, reading: PacketReading): boolean {
  if (!mentionsHandoff(path) || 'problem' in reading) return false;
  if (baseName(path) === 'HANDOFF.md') return true;
  const { entries } = reading.packet;
  const isSchema = entries.some(({ key }) => key === 'properties' || key === 'definitions' || key === '$defs');
  const keys = entries.flatMap(({ key, value }) => [key, ...(isRecord(value) ? Object.keys(value) : [])]);
  return !isSchema && new Set(keys.flatMap((key) => meaningOf(key)?.field ?? [])).size >= 2;
}

async function parseDocument(text: string, form: Form): Promise<Parsed> {
  if (form === 'json') return readJson(text);
  if (form === 'yaml') return (await import('./yaml.js')).readYaml(text);
  return (await import('./markdown.js')).readMarkdown(text);
}
