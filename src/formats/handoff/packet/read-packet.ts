// Takes the strict view of an outline: what a free-form handoff gets away with is a fault here.
import type { Fault } from '../../../model/rule.js';
import { conflictOutsideFences } from '../../../parse/conflicts.js';
import { codeFenceAround, syntaxFault, unreadable } from '../../../parse/faults.js';
import type { Opened } from '../../../parse/open.js';
import { type Span, textAt } from '../../../text/lines.js';
import { isRecord, tryParseJson } from '../../../text/values.js';
import { type Form, formByName } from '../paths.js';
import { allNodes, type DataNode } from '../read/data-nodes.js';
import { readOutline } from '../read/read-outline.js';
import { fieldOf, FIELDS, isSingleValue } from './fields.js';
import { entriesAmong } from './markdown-fields.js';
import { fieldsAmong, type KeyedValue, type Packet } from './packet.js';

export type PacketReading = { readonly packet: Packet } | { readonly problem: Fault; readonly wellFormed?: boolean };

export function formOf(path: string, text: string): Form {
  const byContent = (): Form => {
    if (/^\s*(?:[{[]|\/[/*])/.test(text)) return 'json';
    return /^(?:#+ |(?:- )?\*\*)objective\b/im.test(text) || /\.markdown$/i.test(path) ? 'markdown' : 'yaml';
  };
  // A parsed packet that is given to the library arrives as JSON, whatever its name.
  if (/\.md$/i.test(path) && isRecord(tryParseJson(text))) return 'json';
  return formByName(path) ?? byContent();
}

/** A comment that is meant as one follows a value, and has a space after its #. */
function cutShortIn(node: DataNode, text: string): Span[] {
  const isCutShort = (each: DataNode): boolean =>
    each.kind === 'plain' &&
    (each.start === each.end && each !== node ? /^ *#/ : /^ *#[^\s#]/).test(text.slice(each.end, each.end + 10));
  return [...allNodes(node)].filter(isCutShort).map(({ start, end }) => ({ start, end }));
}

function entryOf(node: DataNode, text: string): KeyedValue | [] {
  const { key, kind, start, end, children } = node;
  if (!key) return [];
  // A token such as `true` is text, and to YAML an unfilled {{slot}} is a map in a map.
  const isText =
    (kind === 'plain' && typeof node.value === 'boolean' && isSingleValue(fieldOf(key.name))) ||
    (kind === 'map' && text.startsWith('{{', start));
  return {
    key: key.name,
    keySpan: { start: key.start, end: key.end },
    value: isText ? textAt(text, node) : node.value,
    span: { start, end },
    itemSpans: kind === 'list' ? children.map((child) => ({ start: child.start, end: child.end })) : undefined,
    cutShort: cutShortIn(node, text),
  };
}

/** The keys of front matter that is not valid YAML, so that one slip does not also make its fields missing. */
function keysByLine(text: string): KeyedValue[] {
  const keys = [...text.matchAll(/^["']?(\w[\w -]{0,60})["']?:[ \t]*/gm)];
  return keys.map(({ 0: whole, 1: key = '', index }, position) => {
    const start = index + whole.length;
    const written = text.slice(start, keys[position + 1]?.index).trimEnd();
    const value = written.replace(/^(["'])(.*)\1$/, '$2');
    return { key, keySpan: { start: index, end: start }, value, span: { start, end: start + written.length } };
  });
}

/** Reads a file as a packet, whether or not it is one. */
export async function readPacket(
  path: string,
  { text, fault }: Pick<Opened, 'text' | 'fault'>,
): Promise<PacketReading> {
  if (fault) return { problem: fault };
  const form = formOf(path, text);
  // Any text is valid Markdown, so no parser reports a conflict or a fence around it all.
  const conflict = form === 'markdown' && (await conflictOutsideFences(text));
  if (conflict) return { problem: conflict };
  const { root, rows, problem, brokenFrontMatter, secondDocument, extension } = await readOutline(text, form);
  if (form !== 'markdown') {
    if (problem) return { problem };
    if (secondDocument !== undefined)
      return { problem: syntaxFault('a second YAML document starts here; a packet is one', secondDocument) };
    if (root?.kind !== 'map') {
      const recovery = `Write {file} as one object with the keys ${FIELDS.join(', ')}.`;
      const message = 'the top level is a list or a single value, not a set of fields';
      return { problem: unreadable(message, recovery), wellFormed: true };
    }
  }
  const keys = brokenFrontMatter
    ? keysByLine(text.slice(0, brokenFrontMatter.end))
    : (root?.children ?? []).flatMap((node) => entryOf(node, text));
  const entries = [...keys, ...entriesAmong(rows, keys)];
  const fence = form === 'markdown' && entries.length === 0 && codeFenceAround(text);
  if (fence) return { problem: fence };
  return {
    packet: {
      text,
      form,
      entries,
      fields: fieldsAmong(entries),
      extension,
      frontMatterSlip: brokenFrontMatter && problem,
    },
  };
}
