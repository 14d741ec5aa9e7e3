import type { Fault } from '../../../model/rule.js';
import { conflictOutsideFences } from '../../../parse/conflicts.js';
import { unreadable } from '../../../parse/faults.js';
import { findFrontMatter } from '../../../parse/front-matter.js';
import { codeFenceAround } from '../../../parse/mishaps.js';
import { loadMarkdown } from '../../../parse/on-demand.js';
import type { Opened } from '../../../parse/open.js';
import { formOf, type Parsed } from './document.js';
import { FIELDS } from './fields.js';
import { readJson } from './json.js';
import { keysByLine } from './markdown/front-matter.js';
import { rowsOf } from './markdown/rows.js';
import { sectionsOf } from './markdown/sections.js';
import { type Packet, toPacket } from './packet.js';

export type PacketReading = { readonly packet: Packet } | { readonly problem: Fault; readonly wellFormed?: boolean };

const readYaml = async (text: string): Promise<Parsed> => (await import('./yaml.js')).readYaml(text);

async function readMarkdown(text: string): Promise<Parsed> {
  // Any text is valid Markdown, so no parser reports a conflict or a fence around it all.
  const conflict = await conflictOutsideFences(text);
  if (conflict) return { problem: conflict };

  const block = findFrontMatter(text);
  const hasKeys = block?.bodyStart !== undefined && /^["']?\w[\w -]*["']?:/m.test(text.slice(block.start, block.end));
  // The opening --- is YAML too, so reading from the start keeps the positions.
  const head = hasKeys ? await readYaml(text.slice(0, block.end)) : { entries: [] };
  const frontMatterSlip = 'problem' in head ? head.problem : undefined;
  const keys = 'problem' in head ? keysByLine(text.slice(0, block?.end)) : (head.entries ?? []);

  const markdown = (await loadMarkdown()).parseMarkdown(text, hasKeys ? block.bodyStart : 0);
  const entries = [...keys, ...sectionsOf(rowsOf(markdown, text), keys)];
  const fence = entries.length === 0 && codeFenceAround(text);
  return fence ? { problem: fence } : { form: 'markdown', entries, frontMatterSlip };
}

const READERS = { json: readJson, yaml: readYaml, markdown: readMarkdown };

/** Reads a file as a packet, whether or not it is one. */
export async function readPacket(
  path: string,
  { text, fault }: Pick<Opened, 'text' | 'fault'>,
): Promise<PacketReading> {
  if (fault) return { problem: fault };
  const parsed = await READERS[formOf(path, text)](text);
  if ('problem' in parsed) return parsed;
  if (parsed.entries) return { packet: toPacket(text, parsed) };
  const recovery = `Write {file} as one object with the keys ${FIELDS.join(', ')}.`;
  const message = 'the top level is a list or a single value, not a set of fields';
  return { problem: unreadable(message, recovery), wellFormed: true };
}
