import { formatListing, listExport } from '../../formats/tasker/listing/listing.js';
import { readExport } from '../../formats/tasker/read/export.js';
import { GateError } from '../../model/errors.js';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import { isBlob } from '../../model/snapshot.js';
import { openText } from '../../parse/open.js';
import { inert } from '../../report/escape.js';
import { readFile } from '../../sources/disk/directory.js';
import { maskCredentials } from '../../text/credentials.js';
import { lineNumberAt } from '../../text/lines.js';
import { mention } from '../../text/phrases.js';
import type { Args } from '../args.js';
import { deliver, warn } from '../output.js';

async function listingOf(path: string): Promise<string> {
  const content = readFile(path, MAX_EXPORT_BYTES);
  const opened = openText(content, MAX_EXPORT_BYTES);
  const data = readExport(opened);
  if (!('problem' in data)) return formatListing(listExport(data));
  const { ruleId, message, at } = data.problem;
  if (!isBlob(content) || ruleId === 'file/too-large') throw new GateError(`${mention(path)}: ${message}`);
  // As a textconv, failing would stop the whole of git diff, so a broken file is shown as it is.
  const { text } = opened;
  await warn(`handoff-gate: ${mention(path)}:${lineNumberAt(text, at?.start)}: ${message}; showing it as plain text`);
  return maskCredentials(text).replace(/\r\n?/g, '\n');
}

export async function show({ options, operands: paths }: Args): Promise<number> {
  const listings: string[] = [];
  for (const path of paths) {
    // A textconv gets one file, under a temporary name that would show in every diff.
    const heading = paths.length > 1 ? `==> ${mention(path)} <==\n` : '';
    listings.push(heading + (await listingOf(path)));
  }
  await deliver(inert(listings.join('\n')), options);
  return 0;
}
